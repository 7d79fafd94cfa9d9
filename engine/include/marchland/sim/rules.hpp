/// Rule sets. Plain values.
/// Any number of threads may read one that none writes. There is nothing here that can fail.
#pragma once

#include <marchland/core/cell.hpp>

#include <cstdint>

namespace marchland {

/// `classic` is the tutorial, faults included; `modern` is what a player expects.
enum class Preset : std::uint8_t { classic, modern };

inline constexpr int max_slowdown = 255;

struct Rules {
    Preset preset = Preset::modern;
    Moves moves = Moves::eight;
    int slowdown = 3; ///< on ground that is not the unit's own: 1 to `max_slowdown`
    friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

} // namespace marchland
