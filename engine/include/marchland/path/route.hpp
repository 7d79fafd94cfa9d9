/// One route, for a caller who needs no field.
#pragma once

#include <marchland/path/flood_fill.hpp>

#include <optional>
#include <vector>

namespace marchland {

struct Route {
    std::vector<Cell> cells; ///< the start first, the goal last
    Distance distance = 0;
};

/// The quickest route, or nothing if there is no way.
[[nodiscard]] std::optional<Route> find_route(const CostGrid& costs, Cell from, Cell to,
                                              StepCosts steps = modern_steps);

} // namespace marchland
