#include "app/destinations.hpp"

#include "app/editor/entrances.hpp"
#include "app/files/opening.hpp"
#include "app/lessons/lesson_list.hpp"
#include "app/play/play_screen.hpp"
#include "app/replay/replays.hpp"
#include "app/scene/scene_screen.hpp"
#include "app/skirmish/match_screen.hpp"
#include "app/skirmish/setup_dialog.hpp"
#include "base/folders.hpp"
#include "play/replay.hpp"

namespace marchland::app {
namespace {

Result<> play_map(Shell& shell, const std::filesystem::path& file, io::MapFile map) {
    if (play::is_recording(map)) {
        return start_replay(shell, std::move(map), file);
    }
    Result<std::unique_ptr<play::Game>> game = play::open_game(std::move(map));
    if (!game) {
        return Error{file.string(), game.error().place, game.error().cause};
    }
    std::unique_ptr<PlayScreen> screen = screen_for(std::move(*game));
    screen->origin.file = file;
    shell.start(std::move(screen));
    return {};
}

} // namespace

Result<> start_file(Shell& shell, const std::filesystem::path& file,
                    const play::MapOptions& options) {
    if (io::file_kind(file) == io::FileKind::scene) {
        return start_scene(shell, file);
    }
    if (lessons::is_lesson(file)) {
        return start_lesson(shell, file);
    }
    return open_map(shell, file, options, [&shell, file](io::MapFile map) {
        return play_map(shell, file, std::move(map));
    });
}

std::unique_ptr<PlayScreen> screen_for(std::unique_ptr<play::Game> game) {
    if (auto* match = dynamic_cast<skirmish::Match*>(game.get())) {
        return screen_for_match(std::move(*match));
    }
    return std::make_unique<PlayScreen>(std::move(game));
}

std::filesystem::path opening_map() {
    return assets_folder() / "maps" / "river-crossing.json";
}

std::vector<Action> shortcuts(Shell& shell) {
    std::vector<Action> actions{lessons_action(shell)};

    actions.push_back(skirmish_action(shell));
    actions.push_back({{.id = "tutorial",
                        .label = tr("Classic"),
                        .tip = tr("The tutorial's map, under its classic rules")},
                       [&shell] { shell.open_file(assets_folder() / "maps" / "tutorial.json"); }});
    return actions;
}

std::vector<Action> menu_entries(Shell& shell) {
    std::vector<Action> actions = shortcuts(shell);
    actions.pop_back(); // the tutorial has a card among the maps
    add_scene_entries(shell, actions);

    std::ranges::move(new_and_open_actions(shell), std::back_inserter(actions));
    return actions;
}

} // namespace marchland::app
