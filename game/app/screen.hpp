#pragma once

#include "app/report.hpp"
#include "ui/panels.hpp"

namespace marchland::app {

class Shell;

/// What a screen works with during one frame.
struct Frame {
    Shell& shell;
    ui::Ui& ui;
    gfx::Canvas& canvas;
};

/// A whole view of the game, or a dialog in front of one.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Reads the input and draws. Under a dialog it is still called, with no input and no time
    /// passing. There is no next frame until the player acts, unless it calls `ui.animate()`.
    virtual void run(Frame& frame) = 0;

    [[nodiscard]] virtual std::string_view name() const = 0;
    /// The screen behind it stays in view.
    [[nodiscard]] virtual bool is_dialog() const { return false; }
    /// Called before quitting or another game throws this screen away. One that holds unsaved
    /// work asks the player first, and calls `go` only if they agree.
    virtual void leave(Shell& /*shell*/, const std::function<void()>& go) { go(); }
    /// Adds to `--report`.
    virtual void describe(Report& /*report*/) const {}
};

class Dialog : public Screen {
public:
    [[nodiscard]] bool is_dialog() const final { return true; }
};

} // namespace marchland::app
