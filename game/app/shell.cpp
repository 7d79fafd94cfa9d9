#include "app/shell.hpp"

#include "app/destinations.hpp"
#include "app/question_dialog.hpp"

namespace marchland::app {
namespace {

/// `std::function` must be able to copy what it holds.
std::shared_ptr<std::unique_ptr<Screen>> parcel(std::unique_ptr<Screen> screen) {
    return std::make_shared<std::unique_ptr<Screen>>(std::move(screen));
}

} // namespace

void Shell::push(std::unique_ptr<Screen> screen) {
    if (screen->is_dialog()) {
        message_.clear();
    }
    changes_.emplace_back(
        [this, held = parcel(std::move(screen))] { screens_.push_back(std::move(*held)); });
}

void Shell::pop() {
    changes_.emplace_back([this] {
        if (screens_.size() > 1) {
            screens_.pop_back();
        }
    });
}

void Shell::start(std::unique_ptr<Screen> screen) {
    changes_.emplace_back([this, held = parcel(std::move(screen))] {
        // What was told about the new screen waits until it is there.
        leave_all(screens_.size(),
                  [this, held, message = std::exchange(message_, {}), seconds = message_seconds_] {
                      if (!message.empty()) {
                          message_ = message;
                          message_seconds_ = seconds;
                      }
                      screens_.clear();
                      screens_.push_back(std::move(*held));
                  });
    });
}

void Shell::quit() {
    changes_.emplace_back([this] {
        // Or asking twice would put one question about unsaved work on top of another.
        while (screens_.size() > 1 && screens_.back()->is_dialog()) {
            screens_.pop_back();
        }
        leave_all(screens_.size(), [this] { done_ = true; });
    });
}

void Shell::leave_all(std::size_t count, const std::function<void()>& go) {
    count = std::min(count, screens_.size());
    if (count == 0) {
        changes_.push_back(go);
    } else {
        screens_[count - 1]->leave(*this, [this, count, go] { leave_all(count - 1, go); });
    }
}

void Shell::open_file(const std::filesystem::path& file) {
    if (const Result<> opened = start_file(*this, file); !opened) {
        show_error(tr("This file cannot be opened"), opened.error());
    }
}

void Shell::tell(std::string message) {
    message_seconds_ = 3 + static_cast<float>(message.size()) / 25;
    message_ = std::move(message);
}

void Shell::show_error(std::string heading, const Error& error) {
    std::string text;
    for (const std::string& part : {error.file, error.place, error.cause}) {
        text += part.empty() ? "" : part + "\n";
    }
    push(std::make_unique<QuestionDialog>(std::move(heading), std::move(text),
                                          std::vector<Answer>{{"ok", tr("OK")}}));
}

bool Shell::apply_changes() {
    const bool any = !changes_.empty();
    while (!changes_.empty()) {
        // What a change leads to comes before the next one, or `start` would sweep away a dialog
        // that was pushed after it.
        const std::vector<std::function<void()>> waiting = std::exchange(changes_, {});
        waiting.front()();
        changes_.insert(changes_.end(), waiting.begin() + 1, waiting.end());
    }
    return any;
}

void Shell::run(ui::Ui& ui) {
    apply_changes();
    if (ui.pressed({ui::Key::f11, ui::ctrl('f')})) {
        settings_.fullscreen = !settings_.fullscreen;
    } else if (ui.pressed({ui::ctrl('q')})) {
        quit();
    } else if (ui.pressed({'m'})) {
        settings_.muted = !settings_.muted;
        tell(settings_.muted ? tr("Sound off") : tr("Sound on"));
    }
    // The front screen, and in front of that only the front dialog.
    const auto backmost = std::find_if(screens_.rbegin(), screens_.rend(),
                                       [](const auto& screen) { return !screen->is_dialog(); });
    Frame frame{*this, ui, ui.canvas()};
    if (backmost == screens_.rend()) {
        frame.canvas.fill(frame.canvas.area(), ui::theme::backdrop);
    } else if (backmost != screens_.rbegin()) {
        ui.set_listening(false);
        (*backmost)->run(frame);
        ui.set_listening(true);
    }
    if (!screens_.empty()) {
        screens_.back()->run(frame);
    }
    draw_message(ui);
    if (apply_changes()) {
        ui.animate();
    }
}

void Shell::draw_message(ui::Ui& ui) {
    if (message_.empty()) {
        return;
    }
    // Under a dialog the toolbar is out of use, and its place is the one that hides no button.
    const bool dialog = !screens_.empty() && screens_.back()->is_dialog();
    gfx::Rect room = dialog ? ui.canvas().area() : ui::layout_of(ui.canvas()).stage;
    ui::banner(ui, room.cut_bottom(dialog ? 56 : 130), message_, ui::theme::gold);
    message_seconds_ -= ui.seconds();
    if (message_seconds_ < 0) {
        message_.clear();
    }
    ui.animate();
}

void Shell::describe(Report& report) const {
    report.set("message", message_);
    if (!screens_.empty()) {
        report.set("screen", screens_.back()->name());
        screens_.back()->describe(report);
    }
}

} // namespace marchland::app
