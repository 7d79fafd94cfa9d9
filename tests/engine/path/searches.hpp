#pragma once

#include <marchland/core/random.hpp>
#include <marchland/path/searcher.hpp>

#include <functional>
#include <string_view>
#include <vector>

namespace marchland::test {

/// A digit is a cost, and `#` a wall.
CostGrid costs_from(const std::vector<std::string_view>& rows);

/// A slow fill that shares no code with the real ones: cells are corrected until none changes.
DistanceField reference_fill(const CostGrid& costs, const std::vector<Cell>& goals,
                             StepCosts steps);

/// Of any shape up to 70x70, from empty to walled in, with costs from even to extreme.
CostGrid random_costs(Random& random);
StepCosts random_steps(Random& random);
Cell random_cell(Random& random, Size size);

/// One corridor that winds through the whole map, from the top left.
CostGrid serpentine(Size size, Cost cost);

/// Calls `check` with the map prepared for each method, and for sweeps with each instruction set
/// that this processor has.
void for_each_method(const CostGrid& costs, StepCosts steps,
                     const std::function<void(const SearchMap&)>& check);

} // namespace marchland::test
