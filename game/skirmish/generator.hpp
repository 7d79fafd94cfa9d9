#pragma once

#include <marchland/sim/scenario.hpp>

namespace marchland::skirmish {

/// A map of seven flags that looks the same to both players: turned half round, it is itself
/// with the colours swapped. Every open cell can be reached. One seed always gives one map.
[[nodiscard]] Scenario generate_map(std::uint64_t seed);

} // namespace marchland::skirmish
