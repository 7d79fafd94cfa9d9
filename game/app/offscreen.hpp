#pragma once

#include "app/shell.hpp"
#include "cli/display.hpp"

namespace marchland::app {

/// The frames that a window would show, drawn into memory by SDL's software renderer.
/// It must outlive the screens that it has drawn, which hold its textures.
class Offscreen {
public:
    [[nodiscard]] static Result<std::unique_ptr<Offscreen>> create(Size pixels);
    Offscreen(Size pixels, gfx::Handle<SDL_Surface> surface, gfx::Handle<SDL_Renderer> renderer,
              gfx::Fonts fonts);

    void frame(Shell& shell, ui::Input input = {}, float seconds = 0);
    [[nodiscard]] const ui::Ui& ui() const { return ui_; }
    [[nodiscard]] gfx::Image image() const;
    [[nodiscard]] Result<> write_png(const std::filesystem::path& file) const;

private:
    Size pixels_;
    gfx::Handle<SDL_Surface> surface_;
    gfx::Handle<SDL_Renderer> renderer_;
    gfx::Canvas canvas_;
    ui::Ui ui_;
};

/// Writes the first frame of `screen` to `options.file`.
[[nodiscard]] Result<> photograph(std::unique_ptr<Screen> screen,
                                  const cli::ScreenshotOptions& options);

[[nodiscard]] Result<> photograph_game(const play::Game& game,
                                       const cli::ScreenshotOptions& options);

/// What stands in for the window where there is no display: a picture of the game, with a sample
/// order under way if it is on a map. Prints where the picture is.
[[nodiscard]] Result<> show_sample(const cli::WindowOptions& options);

} // namespace marchland::app
