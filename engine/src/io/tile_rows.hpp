// A row of tiles as letters, as our JSON and plain text both have it.
#pragma once

#include <marchland/map/tile.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace marchland::io {

struct RowFault {
    std::size_t at; ///< in the row
    std::string cause;
};

/// Sets row `y` of `tiles`, which were made as wide as the first row.
std::optional<RowFault> read_row(std::string_view letters, Tiles& tiles, int y);
std::string row_letters(const Tiles& tiles, int y);

} // namespace marchland::io
