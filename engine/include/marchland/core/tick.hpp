/// Simulated time. Constants only.
#pragma once

#include <cstdint>

namespace marchland {

/// A moment, counted from 0, or a number of ticks.
using Tick = std::int64_t;

inline constexpr Tick ticks_per_second = 60;

} // namespace marchland
