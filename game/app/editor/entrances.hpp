/// The ways into the map editor, and the play screen's part in editing and saving.
#pragma once

#include "app/destinations.hpp"

namespace marchland::app {

void new_map_dialog(Shell& shell);

/// Edits the map in a file. A scene opens as usual, and a bad file changes nothing.
void edit_file(Shell& shell, const std::filesystem::path& file);

/// E, for a play screen's toolbar. It also acts on the keys that save, load and open.
[[nodiscard]] ui::Tool edit_tool(Frame& frame, PlayScreen& screen);

/// The editor and the saves, for a play screen's menu.
[[nodiscard]] std::vector<Action> game_file_actions(Shell& shell, PlayScreen& screen);

/// New map and Open, for every menu.
[[nodiscard]] std::vector<Action> new_and_open_actions(Shell& shell);

} // namespace marchland::app
