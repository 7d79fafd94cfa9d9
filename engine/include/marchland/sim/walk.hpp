/// A walk that has not happened yet. A value that owns its cells.
/// Any number of threads may read one that none writes. There is nothing here that can fail.
#pragma once

#include <marchland/sim/unit.hpp>

#include <vector>

namespace marchland {

struct Walk {
    std::vector<Cell> path;          ///< the start first
    Tick ticks = 0;                  ///< from the first step to the end of the last
    int slow_steps = 0;              ///< onto ground that is not the walker's, or costs over 1
    Status status = Status::arrived; ///< or `partial`; `blocked` once enemies bar a running order
};

} // namespace marchland
