/// One route, for a caller who needs no field.
///
/// It is a flood fill from the goal that leans towards the start and stops there, and it promises
/// what `flood_fill` does about threads, time and errors. The caller owns the route.
#pragma once

#include <marchland/path/flood_fill.hpp>

#include <optional>
#include <vector>

namespace marchland {

struct Route {
    std::vector<Cell> cells; ///< the start first, the goal last
    Distance distance = 0;
};

/// The quickest route, or nothing if there is no way, as when either end is a wall or off the map.
/// Of equally quick steps it takes the one nearest to the straight line, on every processor alike.
[[nodiscard]] std::optional<Route> find_route(const CostGrid& costs, Cell from, Cell to,
                                              StepCosts steps = modern_steps);

} // namespace marchland
