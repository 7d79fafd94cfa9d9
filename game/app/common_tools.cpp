#include "app/common_tools.hpp"

#include "base/text.hpp"

#include <SDL_timer.h>

namespace marchland::app {

void add_view_tools(Tools& tools, Overlay& overlay, view::Camera& camera,
                    std::array<ui::Button, 3> looks) {
    const auto add = [&](std::size_t number, bool active, char letter, std::function<void()> act) {
        ui::Button& look = looks.at(number);
        look.key = fmt::format("F{}", number + 1);
        look.tip += fmt::format(" ({}, {})", look.key, static_cast<char>(letter - 'a' + 'A'));
        look.active = active;
        const auto key = static_cast<ui::Key>(static_cast<std::size_t>(ui::Key::f1) + number);
        tools.push_back({look, std::move(act), key, letter});
    };
    const auto toggle = [&overlay](Overlay which) {
        return [&overlay, which] { overlay = overlay == which ? Overlay::none : which; };
    };
    add(0, overlay == Overlay::before, 'b', toggle(Overlay::before));
    add(1, overlay == Overlay::filled, 'f', toggle(Overlay::filled));
    add(2, camera.top_down(), 't', [&camera] {
        camera.set_projection(camera.top_down() ? view::Projection::isometric
                                                : view::Projection::top_down);
    });
}

void add_time_tools(Tools& tools, play::Clock& clock, const std::function<void()>& tick) {
    const std::size_t first = tools.size();
    const int places = clock.speed() >= 1 ? 0 : (clock.speed() == 0.25 ? 2 : 1);
    tools.push_back(
        {{.id = "slower", .icon = "minus", .tip = tr("Slower (J)"), .enabled = !clock.is_slowest()},
         [&clock] { clock.slower(); },
         'j',
         '-'});
    tools.push_back({{.id = "speed",
                      .label = decimal(clock.speed(), places) + "×",
                      .tip = tr("Normal speed (K)")},
                     [&clock] { clock.normal_speed(); },
                     'k'});
    tools.push_back(
        {{.id = "faster", .icon = "plus", .tip = tr("Faster (L)"), .enabled = !clock.is_fastest()},
         [&clock] { clock.faster(); },
         'l',
         '+'});
    tools.push_back({{.id = "pause",
                      .icon = clock.paused() ? "play" : "pause",
                      .tip = clock.paused() ? tr("Go on (Space)") : tr("Pause (Space)"),
                      .active = clock.paused()},
                     [&clock] { clock.set_paused(!clock.paused()); },
                     ui::Key::space});
    tools.push_back({{.id = "tick", .icon = "step-forward", .tip = tr("A single tick (N)")},
                     [&clock, tick] {
                         clock.set_paused(true);
                         tick();
                     },
                     'n'});
    for (ui::Tool& tool : std::span(tools).subspan(first)) {
        tool.at_right = true;
    }
}

HelpSection time_help() {
    return {tr("Time"),
            {{tr("Space"), tr("Pause and go on")},
             {"N", tr("A single tick")},
             {"J, K, L", tr("Slower, normal speed, faster")}}};
}

ui::Tool help_tool(std::function<void()> open) {
    return {{.id = "help", .label = tr("Help"), .key = "H"}, std::move(open), 'h'};
}

void run_clock(ui::Ui& ui, play::Clock& clock, const std::function<void()>& tick) {
    // When ticks take longer than they last, the game slows down and the window still answers.
    constexpr Uint64 most_milliseconds = 50;
    const Uint64 start = SDL_GetTicks64();
    for (int due = clock.advance(ui.seconds());
         due > 0 && !clock.paused() && SDL_GetTicks64() - start < most_milliseconds; --due) {
        tick();
    }
    if (!clock.paused()) {
        ui.animate();
    }
}

} // namespace marchland::app
