/// Saving a running game, on a map or in a scene.
#pragma once

#include "app/destinations.hpp"

namespace marchland::app {

/// The game as it is now, in our own format.
using SaveText = std::function<std::string()>;

/// Call it in every frame: F5 or Ctrl+S saves, F9 or Ctrl+L loads, and Ctrl+O opens a file.
void run_save_keys(Frame& frame, const SaveText& text);

/// Quick save, Quick load and Save game as, for a menu. `title` suggests a file's name.
[[nodiscard]] std::vector<Action> save_actions(Shell& shell, const SaveText& text,
                                               const std::string& title);

} // namespace marchland::app
