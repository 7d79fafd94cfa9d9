#pragma once

#include <marchland/sim/scenario.hpp>

#include <ostream>
#include <string_view>
#include <vector>

namespace marchland {

inline std::ostream& operator<<(std::ostream& out, Cell cell) {
    return out << cell.x << ',' << cell.y;
}

} // namespace marchland

namespace marchland::test {

/// Rows of tile letters. `a` to `f` are player one's units and `u` to `z` player two's, each
/// on its own ground and numbered in reading order. `G` is player one's ground.
Scenario scenario_from(const std::vector<std::string_view>& rows, Rules rules = {});

} // namespace marchland::test
