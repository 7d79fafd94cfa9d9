#pragma once

#include "app/shell.hpp"
#include "cli/display.hpp"

namespace marchland::app {

/// Runs frames until the player quits, and keeps the window and the settings file in step with
/// the shell's settings. The shell ends here, because its screens hold textures of `renderer`.
void run_loop(SDL_Window& window, SDL_Renderer& renderer, gfx::Fonts fonts,
              std::unique_ptr<Shell> shell, const cli::WindowOptions& options);

} // namespace marchland::app
