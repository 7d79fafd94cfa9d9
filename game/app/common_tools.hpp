#pragma once

#include "app/help_dialog.hpp"
#include "cli/display.hpp"
#include "play/clock.hpp"
#include "view/camera.hpp"

namespace marchland::app {

using cli::Overlay;
using Tools = std::vector<ui::Tool>;

/// F1 or B, F2 or F, and F3 or T, labelled and explained by the three `looks`.
void add_view_tools(Tools& tools, Overlay& overlay, view::Camera& camera,
                    std::array<ui::Button, 3> looks);

/// Slower, faster, pause and a single tick, at the right of the bar.
void add_time_tools(Tools& tools, play::Clock& clock, const std::function<void()>& tick);
[[nodiscard]] HelpSection time_help();

/// H
[[nodiscard]] ui::Tool help_tool(std::function<void()> open);

/// Calls `tick` as often as the clock asks in this frame, or as the machine can. Keeps frames
/// coming unless the clock is paused.
void run_clock(ui::Ui& ui, play::Clock& clock, const std::function<void()>& tick);

} // namespace marchland::app
