#pragma once

#include "app/screen.hpp"
#include "base/settings.hpp"
#include "play/game.hpp"
#include "play/load_map.hpp"

namespace marchland::app {

/// The stack of screens, and what they share. Changes to the stack take effect after the frame,
/// so a screen may close itself.
class Shell {
public:
    explicit Shell(Settings settings = {}) : settings_(std::move(settings)) {}

    /// Puts a screen or a dialog in front.
    void push(std::unique_ptr<Screen> screen);
    /// Takes the front one away, without asking it.
    void pop();
    /// Makes `screen` the only one, once all the others agree to leave.
    void start(std::unique_ptr<Screen> screen);
    /// Likewise.
    void quit();
    /// Starts whatever the file holds. A bad file gets a message and changes nothing.
    void open_file(const std::filesystem::path& file);

    /// A sentence that shows for a few seconds.
    void tell(std::string message);
    /// A dialog with the error's file, place and cause.
    void show_error(std::string heading, const Error& error);

    /// The window follows changes to them, and stores them.
    [[nodiscard]] Settings& settings() { return settings_; }
    [[nodiscard]] bool done() const { return done_; }

    /// One frame, between `ui.begin` and `ui.end`.
    void run(ui::Ui& ui);
    void describe(Report& report) const;

private:
    /// Asks the screens below `count`, front first.
    void leave_all(std::size_t count, const std::function<void()>& go);
    bool apply_changes();
    void draw_message(ui::Ui& ui);

    Settings settings_;
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::function<void()>> changes_;
    std::string message_;
    float message_seconds_ = 0;
    bool done_ = false;
};

} // namespace marchland::app
