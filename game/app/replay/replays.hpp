/// The ways into the replay viewer, and out to a file.
#pragma once

#include "app/destinations.hpp"

namespace marchland::app {

/// Makes the viewer the only screen. An error blames `file`.
[[nodiscard]] Result<> start_replay(Shell& shell, io::MapFile recording,
                                    const std::filesystem::path& file);

/// Shows `game` from its start, in front of the screens that are there.
void watch_replay(Shell& shell, const play::Game& game);

/// Asks where to save what `recording` returns.
[[nodiscard]] Action save_replay_action(Shell& shell, std::function<io::MapFile()> recording);

/// "Watch replay" and "Save replay", for the menu of a game that outlives them.
[[nodiscard]] std::vector<Action> replay_actions(Shell& shell, const play::Game& game);

} // namespace marchland::app
