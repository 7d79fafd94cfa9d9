#pragma once

#include "cli/command.hpp"

namespace marchland::cli {

/// Where `run` stops if it is not told how many ticks to run.
inline constexpr Tick most_ticks_unasked = 100'000;

/// What `run` is asked to do, with a map or a scene.
struct RunOptions {
    std::optional<Tick> ticks;
    std::optional<std::filesystem::path> trace;
    std::optional<std::filesystem::path> save;
    ScreenshotOptions screenshot; ///< none if its file is empty
};

/// Says so, if a run that was to go on until the end has not `finished`.
void warn_if_cut_short(const Console& console, const RunOptions& options, bool finished);

} // namespace marchland::cli
