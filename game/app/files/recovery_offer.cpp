#include "app/files/recovery_offer.hpp"

#include "app/editor/editor_screen.hpp"
#include "app/files/file_picker.hpp"
#include "app/question_dialog.hpp"
#include "app/scene/net_editor.hpp"
#include "base/text.hpp"

#include <marchland/io/scene_file.hpp>

namespace marchland::app {
namespace {

/// Newest last.
using SpareCopies = std::shared_ptr<std::vector<editor::Recovery>>;

template <class Editor>
void start_from(Shell& shell, std::unique_ptr<Editor> screen, editor::Recovery copy) {
    screen->work().recover_from(std::move(copy));
    shell.start(std::move(screen));
}

/// Starts the editor that suits the copy.
Result<> restore(Shell& shell, editor::Recovery copy) {
    const std::filesystem::path file = copy.file();
    if (io::file_kind(file) == io::FileKind::scene) {
        Result<io::SceneFile> scene = io::read_scene(file);
        if (!scene) {
            return scene.error();
        }
        start_from(shell, std::make_unique<NetEditor>(std::move(scene->scene), ""),
                   std::move(copy));
        return {};
    }
    Result<io::MapFile> map = io::read_map(file);
    if (!map) {
        return map.error();
    }
    start_from(shell, std::make_unique<EditorScreen>(std::move(map->scenario)), std::move(copy));
    return {};
}

void offer_newest(Shell& shell, const SpareCopies& copies) {
    if (copies->empty()) {
        return;
    }
    const std::filesystem::path origin = copies->back().origin();
    const std::string when = time_text(editor::time_written(copies->back().file()));
    const auto take = [&shell, copies] {
        if (const Result<> restored = restore(shell, std::move(copies->back())); !restored) {
            shell.show_error(tr("This file cannot be opened"), restored.error());
        }
    };
    const auto next = [&shell, copies] {
        copies->pop_back();
        offer_newest(shell, copies);
    };
    const auto discard = [copies, next] {
        copies->back().clear();
        next();
    };
    shell.push(std::make_unique<QuestionDialog>(
        tr("Restore your unsaved work?"),
        origin.empty()
            ? tr("Marchland ended before your new work was saved. The last change was on {}.", when)
            : tr("Marchland ended before your changes to {} were saved. The last one was on {}.",
                 origin.filename().string(), when),
        std::vector<Answer>{{"restore", tr("Restore"), take},
                            {"discard", tr("Discard"), discard},
                            {"later", tr("Ask next time"), next}}));
}

} // namespace

void offer_recovery(Shell& shell) {
    const auto copies =
        std::make_shared<std::vector<editor::Recovery>>(editor::Recovery::abandoned());
    std::reverse(copies->begin(), copies->end());
    offer_newest(shell, copies);
}

} // namespace marchland::app
