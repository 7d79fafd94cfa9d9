#include "app/offscreen.hpp"
#include "app/scene/scene_screen.hpp"
#include "app/window.hpp"
#include "cli/command_line.hpp"

#include <iostream>

int main(int argc, char** argv) {
    using namespace marchland;
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const cli::Display display{.open_window = app::open_window,
                               .photograph_game = app::photograph_game,
                               .photograph_scene = app::photograph_scene};
    return cli::run(arguments, display, std::cout, std::cerr);
}
