#pragma once

#include "cli/display.hpp"

namespace marchland::app {

/// Plays until the player quits. With no display it writes a picture of a sample game instead,
/// and prints where.
[[nodiscard]] Result<> open_window(const cli::WindowOptions& options);

/// Pixels for each unit of the interface: what the player chose, times the screen's `density`,
/// but never so much that the interface would not fit.
[[nodiscard]] float interface_scale(Size pixels, float density, int percent);

} // namespace marchland::app
