#pragma once

#include "app/destinations.hpp"

namespace marchland::app {

/// The maps, the other ways to play, and the settings.
class Menu final : public Dialog {
public:
    /// Called in every frame, so that the labels follow the language.
    using Entries = std::function<std::vector<Action>()>;

    /// `own` gives the entries of the screen behind. The menu closes before one acts.
    explicit Menu(Entries own = {}) : own_(std::move(own)) {}

    void run(Frame& frame) override;
    [[nodiscard]] std::string_view name() const override { return "menu"; }

private:
    Entries own_;
};

/// Esc, for a toolbar.
[[nodiscard]] ui::Tool menu_tool(Shell& shell, Menu::Entries own = {});

} // namespace marchland::app
