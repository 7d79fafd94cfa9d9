/// All that a search knows of a map: a small cost for each cell, and the price of a step.
///
/// Values that own their data. Any number of threads may read one that none writes.
#pragma once

#include <marchland/core/grid.hpp>

#include <cstdint>
#include <limits>
#include <optional>

namespace marchland {

/// How many times longer than usual it takes to enter a cell: 1 to 255, or `wall`.
using Cost = std::uint8_t;
inline constexpr Cost wall = 0;

using CostGrid = Grid<Cost>;

/// Asks `cost_of(cell)` once for each cell. A cost above 255 counts as 255.
/// One below 1, or an infinite one, is a `wall`.
template <class CostOf> [[nodiscard]] CostGrid make_costs(Size size, CostOf cost_of) {
    CostGrid costs(size);
    for_each_cell(size, [&](Cell cell) {
        const auto cost = static_cast<double>(cost_of(cell));
        const bool open = cost >= 1 && cost < std::numeric_limits<double>::infinity();
        costs[cell] = open ? static_cast<Cost>(cost < 255 ? cost : 255) : wall;
    });
    return costs;
}

/// Whether a diagonal step may pass a wall that is beside it.
enum class Corners : std::uint8_t { cut, avoid };

/// A step costs `straight` or `diagonal`, times the cost of the cell entered.
struct StepCosts {
    std::uint16_t straight = 10;
    std::uint16_t diagonal = 14;
    Moves moves = Moves::eight;
    Corners corners = Corners::avoid;
    friend constexpr bool operator==(const StepCosts&, const StepCosts&) = default;
};

inline constexpr StepCosts modern_steps{10, 14, Moves::eight, Corners::avoid};
inline constexpr StepCosts classic_steps{1, 1, Moves::eight, Corners::cut};

/// What one step from `from` costs, or nothing if it is not allowed: into a wall, off the map,
/// round a corner that is to be avoided, or diagonal with four moves. `from` is on the map.
[[nodiscard]] inline std::optional<std::uint32_t> step_cost(const CostGrid& costs, Cell from,
                                                            Direction direction, StepCosts steps) {
    const Cell to = from + direction;
    if (!costs.contains(to) || costs[to] == wall) {
        return std::nullopt;
    }
    if (!is_diagonal(direction)) {
        return std::uint32_t{steps.straight} * costs[to];
    }
    const bool wall_beside = costs[{from.x, to.y}] == wall || costs[{to.x, from.y}] == wall;
    if (steps.moves == Moves::four || (wall_beside && steps.corners == Corners::avoid)) {
        return std::nullopt;
    }
    return std::uint32_t{steps.diagonal} * costs[to];
}

} // namespace marchland
