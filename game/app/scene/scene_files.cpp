// The ways between a scene, its editor and their files.
#include "app/scene/net_editor.hpp"
#include "app/scene/scene_screen.hpp"
#include "base/folders.hpp"
#include "base/text.hpp"
#include "editor/net_document.hpp"

namespace marchland::app {

void add_scene_entries(Shell& shell, std::vector<Action>& actions) {
    const auto opening = [&shell](const char* file) {
        return [&shell, file] { shell.open_file(assets_folder() / "scenes" / file); };
    };
    actions.push_back({{.id = "scene/headquarters",
                        .label = tr("Headquarters"),
                        .tip = tr("Two rooms to walk on waypoint nets")},
                       opening("headquarters.json")});
    actions.push_back({{.id = "scene/dijkstra",
                        .label = tr("Dijkstra from A to H"),
                        .tip = tr("A small net to follow step by step")},
                       opening("dijkstra.json")});
}

void SceneScreen::edit(Shell& shell) {
    if (source_.editor_below) {
        shell.pop();
        return;
    }
    const editor::NetPlace place{actor().room, scene().character(selected_).net_in(actor().room)};
    shell.start(
        std::make_unique<NetEditor>(as_opened(), source_.file, place, camera_.projection()));
}

Scene SceneScreen::as_opened() const {
    Scene opened = scene();
    opened.orders = orders_at_start_;
    if (visiting_) {
        opened.characters.clear();
    }
    return opened;
}

std::vector<Action> SceneScreen::menu_actions(Shell& shell) {
    return {{{.id = "restart", .label = tr("Play the scene again")}, [this, &shell] {
                 auto again = std::make_unique<SceneScreen>(Stage(as_opened()), source_,
                                                            camera_.projection());
                 shell.pop();
                 shell.push(std::move(again));
             }}};
}

NetEditor::NetEditor(Scene scene, std::filesystem::path file, editor::NetPlace place,
                     view::Projection projection)
    : document_(std::move(scene), editor::scene_storage(), std::move(file)) {
    lens_.overlay = Overlay::before;
    camera_.set_projection(projection);
    show(place);
}

void NetEditor::leave(Shell& /*shell*/, const std::function<void()>& go) {
    go();
}

void NetEditor::add_file_tools(Shell& /*shell*/, Tools& /*tools*/) {}

std::vector<Action> NetEditor::menu_actions(Shell& /*shell*/) {
    return {};
}

} // namespace marchland::app
