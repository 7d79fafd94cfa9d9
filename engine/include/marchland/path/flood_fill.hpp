/// Distance fields: costs in, distances out.
///
/// The functions keep nothing, so any number of threads may call them at once. They are exact
/// for every cost and every price of a step, give the same numbers on every processor, and take
/// time about linear in the cells. They throw only when memory runs out, or `std::length_error`
/// for a map of more than 2^28 cells. For many searches on one map see `Searcher`.
#pragma once

#include <marchland/path/costs.hpp>

#include <cstdint>
#include <limits>
#include <span>

namespace marchland {

using Distance = std::uint32_t;
inline constexpr Distance unreachable = std::numeric_limits<Distance>::max();

/// The cost of the quickest way from each cell to a goal; `unreachable` for walls, for cells
/// that are cut off, and for cells so far away that no smaller `Distance` can say how far.
using DistanceField = Grid<Distance>;

/// Ticks to walk from each cell to `goal`. Units are no obstacle, so every
/// unit of a player that heads for `goal` can share the result.
/// A goal on a wall or off the map is reached from nowhere, not even from itself.
[[nodiscard]] DistanceField flood_fill(const CostGrid& costs, Cell goal,
                                       StepCosts steps = modern_steps);

/// Ticks to walk from each cell to the nearest of `goals`.
[[nodiscard]] DistanceField flood_fill(const CostGrid& costs, std::span<const Cell> goals,
                                       StepCosts steps = modern_steps);

} // namespace marchland
