#pragma once

#include "ui/panels.hpp"

#include <marchland/sim/inspect.hpp>

namespace marchland::app {

/// A walk that is under way, or that a click would start.
struct Outlook {
    UnitId unit{};
    Cell goal;
    Walk walk;
    Tick ticks = 0; ///< from now to its end, the running step included
};

/// Who is selected, how their orders stand, and the figures of `outlook`.
void selection_card(ui::Ui& ui, gfx::Rect& room, const World& world, std::span<const UnitId> units,
                    const std::optional<Outlook>& outlook);

/// What each kind of ground means for `player`.
void ground_legend(ui::Ui& ui, gfx::Rect& room, const Rules& rules, Player player);

} // namespace marchland::app
