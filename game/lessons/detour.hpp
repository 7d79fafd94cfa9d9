#pragma once

#include <marchland/sim/scenario.hpp>

#include <limits>

namespace marchland::lessons {

struct Detour {
    std::vector<Cell> walls;
    Tick ticks = 0;
    bool proven = false; ///< no other walls make the walk longer
};

struct DetourLimits {
    Tick enough = std::numeric_limits<Tick>::max(); ///< stop at the first detour this long
    std::size_t routes = 300'000;                   ///< give up after searching so many
};

/// Where at most `walls` new walls make the walk of unit 0 to `goal` longest, without cutting it
/// off. `goal` can be reached, and the map has no other unit.
[[nodiscard]] Detour longest_detour(const Scenario& map, Cell goal, int walls,
                                    DetourLimits limits = {});

} // namespace marchland::lessons
