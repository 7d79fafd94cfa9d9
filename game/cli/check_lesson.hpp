#pragma once

#include "cli/command.hpp"

namespace marchland::cli {

/// Reads a lesson, solves it, and prints each task with its answer and its placeholders.
void check_lesson(const std::filesystem::path& file, const Console& console);

} // namespace marchland::cli
