#include "app/offscreen.hpp"

#include "app/interface_scale.hpp"
#include "app/play/play_screen.hpp"
#include "base/folders.hpp"
#include "gfx/images.hpp"

#include <SDL_render.h>
#include <marchland/io/files.hpp>

namespace marchland::app {
namespace {

/// Writes what a new shell shows once `start` has given it a screen.
Result<> photograph_shell(const std::function<Result<>(Shell&)>& start,
                          const cli::ScreenshotOptions& options) {
    const Result<std::unique_ptr<Offscreen>> offscreen = Offscreen::create(options.size);
    if (!offscreen) {
        return offscreen.error();
    }
    Shell shell;
    if (Result<> started = start(shell); !started) {
        return started;
    }
    // A screen's first frame finds out how much room it has.
    (*offscreen)->frame(shell);
    (*offscreen)->frame(shell);
    return (*offscreen)->write_png(options.file);
}

Result<> photograph_sample(const cli::WindowOptions& window, cli::ScreenshotOptions options) {
    const std::filesystem::path file = window.file.value_or(opening_map());
    Result<io::MapFile> map = play::load_map(file, window.map);
    if (map && map->scenario.name.empty()) {
        map->scenario.name = file.stem().string();
    }
    Result<std::unique_ptr<play::Game>> game =
        map ? play::open_game(std::move(*map)) : Result<std::unique_ptr<play::Game>>(map.error());
    if (!game) {
        return photograph_shell([&](Shell& shell) { return start_file(shell, file, window.map); },
                                options);
    }
    if ((*game)->world().units().empty()) {
        return photograph_game(**game, options);
    }
    options.select = 0;
    (*game)->give(Move{{unit_id(0)}, play::sample_goal((*game)->world(), unit_id(0))});
    for (Tick tick = 0; tick < ticks_per_second / 2; ++tick) {
        (*game)->tick();
    }
    return photograph_game(**game, options);
}

} // namespace

Result<std::unique_ptr<Offscreen>> Offscreen::create(Size pixels) {
    Result<gfx::Fonts> fonts = gfx::Fonts::find();
    if (!fonts) {
        return fonts.error();
    }
    gfx::Handle<SDL_Surface> surface(
        SDL_CreateRGBSurfaceWithFormat(0, pixels.width, pixels.height, 32, SDL_PIXELFORMAT_RGB888));
    gfx::Handle<SDL_Renderer> renderer(SDL_CreateSoftwareRenderer(surface.get()));
    if (!renderer) {
        return Error{.cause = fmt::format("cannot draw: {}", SDL_GetError())};
    }
    return std::make_unique<Offscreen>(pixels, std::move(surface), std::move(renderer),
                                       std::move(*fonts));
}

Offscreen::Offscreen(Size pixels, gfx::Handle<SDL_Surface> surface,
                     gfx::Handle<SDL_Renderer> renderer, gfx::Fonts fonts)
    : pixels_(pixels), surface_(std::move(surface)), renderer_(std::move(renderer)),
      canvas_(*renderer_, std::move(fonts)), ui_(canvas_) {}

void Offscreen::frame(Shell& shell, ui::Input input, float seconds) {
    canvas_.begin(pixels_, interface_scale(pixels_, 1, shell.settings().scale));
    ui_.begin(std::move(input), seconds);
    shell.run(ui_);
    ui_.end();
    SDL_RenderFlush(renderer_.get());
}

gfx::Image Offscreen::image() const {
    return gfx::image_of(*surface_);
}

Result<> Offscreen::write_png(const std::filesystem::path& file) const {
    const Result<std::string> bytes = gfx::encode_png(*surface_);
    return bytes ? io::write_file(file, *bytes) : Error{file.string(), "", bytes.error().cause};
}

Result<> photograph(std::unique_ptr<Screen> screen, const cli::ScreenshotOptions& options) {
    set_language(language_of_locale());
    const auto start = [&](Shell& shell) -> Result<> {
        shell.start(std::move(screen));
        return {};
    };
    return photograph_shell(start, options);
}

Result<> photograph_game(const play::Game& game, const cli::ScreenshotOptions& options) {
    std::unique_ptr<PlayScreen> screen = screen_for(game.clone());
    const Result<> posed = screen->pose(options);
    return posed ? photograph(std::move(screen), options) : posed;
}

Result<> show_sample(const cli::WindowOptions& options) {
    std::error_code failure;
    std::filesystem::create_directories(data_folder(), failure);
    const std::filesystem::path folder =
        failure ? std::filesystem::temp_directory_path(failure) : data_folder();
    cli::ScreenshotOptions picture{.file = std::filesystem::absolute(folder / "marchland.png")};
    picture.size = options.size.value_or(picture.size);
    Result<> written = photograph_sample(options, picture);
    if (written) {
        fmt::print(stderr, "There is no display to play on, so here is a picture of the game:\n");
        fmt::print("{}\n", picture.file.string());
    }
    return written;
}

} // namespace marchland::app
