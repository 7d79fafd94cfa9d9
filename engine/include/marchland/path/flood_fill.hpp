/// Distance fields: costs in, distances out.
#pragma once

#include <marchland/path/costs.hpp>

#include <cstdint>
#include <limits>

namespace marchland {

using Distance = std::uint32_t;
inline constexpr Distance unreachable = std::numeric_limits<Distance>::max();

/// The cost of the quickest way from each cell to a goal; `unreachable` for walls and
/// for cells that are cut off.
using DistanceField = Grid<Distance>;

/// Ticks to walk from each cell to `goal`. Units are no obstacle, so every
/// unit of a player that heads for `goal` can share the result.
[[nodiscard]] DistanceField flood_fill(const CostGrid& costs, Cell goal,
                                       StepCosts steps = modern_steps);

} // namespace marchland
