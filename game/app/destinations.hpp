#pragma once

#include "app/shell.hpp"

namespace marchland::app {

class PlayScreen;

/// A button that leads somewhere.
struct Action {
    ui::Button look;
    std::function<void()> act;
};

/// Starts the screen that suits what the file holds.
[[nodiscard]] Result<> start_file(Shell& shell, const std::filesystem::path& file,
                                  const play::MapOptions& options = {});

/// The screen on which `game` is played.
[[nodiscard]] std::unique_ptr<PlayScreen> screen_for(std::unique_ptr<play::Game> game);

[[nodiscard]] std::filesystem::path opening_map();

/// What is one click away from the sandbox.
[[nodiscard]] std::vector<Action> shortcuts(Shell& shell);

/// What every menu offers, after the entries of the screen that it was opened from.
[[nodiscard]] std::vector<Action> menu_entries(Shell& shell);

} // namespace marchland::app
