#pragma once

#include "editor/map_edits.hpp"
#include "support/pictures.hpp"

#include <gmock/gmock.h>

#include <string>

namespace marchland::editor {

using testing::ElementsAre;
using testing::IsEmpty;

inline MapHistory map_from(const std::vector<std::string_view>& rows) {
    return MapHistory(test::scenario_from(rows));
}

/// The tiles, with `a` and `u` for the two players' units and `F` for flags.
inline std::vector<std::string> drawn(const MapHistory& history) {
    const Scenario& map = history.value();
    std::vector<std::string> rows(map.tiles.height());
    for_each_cell(map.tiles.size(), [&](Cell cell) { rows[cell.y] += letter(map.tiles[cell]); });
    for (const Flag& flag : map.flags) {
        rows[flag.at.y][flag.at.x] = 'F';
    }
    for (const Placement& unit : map.units) {
        rows[unit.at.y][unit.at.x] = unit.player == Player::one ? 'a' : 'u';
    }
    return rows;
}

} // namespace marchland::editor
