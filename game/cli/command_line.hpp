#pragma once

#include "cli/display.hpp"

#include <iosfwd>
#include <span>
#include <string>

namespace marchland::cli {

/// Does what `arguments` (without the program's name) ask. Returns the exit status: 0 done,
/// 1 the input is at fault, 2 wrong usage.
[[nodiscard]] int run(std::span<const std::string> arguments, const Display& display,
                      std::ostream& out, std::ostream& err);

} // namespace marchland::cli
