#pragma once

#include "play/game.hpp"
#include "play/load_map.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace marchland {
class Stage;
}

namespace marchland::cli {

struct WindowOptions {
    std::optional<std::filesystem::path> file;
    play::MapOptions map;
    std::optional<std::filesystem::path> report; ///< `--report`: describe each frame here
    std::optional<Size> size;                    ///< `--size WxH`
    bool software = false;                       ///< `--software`: draw without the GPU
};

enum class Overlay : std::uint8_t { none, before, filled };

struct ScreenshotOptions {
    std::filesystem::path file;
    std::optional<std::size_t> select; ///< a unit, or in a scene a character
    Overlay overlay = Overlay::none;
    bool top_down = false;
    Size size{1280, 720};
};

/// What the commands need of the window. They know no SDL themselves.
struct Display {
    std::function<Result<>(const WindowOptions&)> open_window;
    std::function<Result<>(const play::Game&, const ScreenshotOptions&)> photograph_game;
    std::function<Result<>(const Stage&, const ScreenshotOptions&)> photograph_scene;
};

} // namespace marchland::cli
