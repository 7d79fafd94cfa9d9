#pragma once

#include "cli/display.hpp"

namespace marchland::app {

/// Plays until the player quits. With no display it writes a picture of a sample game instead,
/// and prints where.
[[nodiscard]] Result<> open_window(const cli::WindowOptions& options);

} // namespace marchland::app
