#include "app/files/saves.hpp"

#include "app/files/dialogs.hpp"
#include "app/question_dialog.hpp"
#include "base/text.hpp"
#include "editor/quick_save.hpp"

namespace marchland::app {
namespace {

bool has_quick_save() {
    std::error_code ignored;
    return std::filesystem::exists(editor::quick_save_file(), ignored);
}

void quick_save(Shell& shell, const SaveText& text) {
    if (const Result<> saved = editor::save_keeping_earlier(editor::quick_save_file(), text())) {
        shell.tell(tr("Game saved. F9 brings it back."));
    } else {
        shell.show_error(tr("It could not be saved"), saved.error());
    }
}

void quick_load(Shell& shell, const SaveText& text) {
    if (!has_quick_save()) {
        shell.tell(tr("There is no quick save yet. F5 makes one."));
        return;
    }
    if (const Result<> kept = editor::save_keeping_earlier(editor::before_load_file(), text());
        !kept) {
        shell.push(std::make_unique<QuestionDialog>(
            tr("Give up this game?"), tr("It cannot be kept: {}", kept.error().message()),
            std::vector<Answer>{{"load", tr("Load anyway"),
                                 [&shell] { shell.open_file(editor::quick_save_file()); }},
                                {"cancel", tr("Cancel")}}));
    } else if (const Result<> started = start_file(shell, editor::quick_save_file()); !started) {
        shell.show_error(tr("This file cannot be opened"), started.error());
    } else {
        shell.tell(tr("Back to the quick save. The game you leave is under Open › Saves › {}.",
                      editor::before_load_file().filename().string()));
    }
}

} // namespace

void run_save_keys(Frame& frame, const SaveText& text) {
    if (frame.ui.pressed({ui::Key::f5, ui::ctrl('s')})) {
        quick_save(frame.shell, text);
    } else if (frame.ui.pressed({ui::Key::f9, ui::ctrl('l')})) {
        quick_load(frame.shell, text);
    } else if (frame.ui.pressed({ui::ctrl('o')})) {
        open_dialog(frame.shell);
    }
}

std::vector<Action> save_actions(Shell& shell, const SaveText& text, const std::string& title) {
    return {
        {{.id = "save-game", .label = tr("Save game as…")},
         [&shell, text, title] {
             save_text_as(shell, tr("Save the game"), fresh_file("saves", title), text());
         }},
        {{.id = "quick-save", .label = tr("Quick save"), .key = "F5"},
         [&shell, text] { quick_save(shell, text); }},
        {{.id = "quick-load", .label = tr("Quick load"), .key = "F9", .enabled = has_quick_save()},
         [&shell, text] { quick_load(shell, text); }}};
}

} // namespace marchland::app
