// Whole frames at 1280x720 with SDL's software renderer, into memory: one tick, input, map, panels
// and text. Thread CPU time, after a second of play that fills the sprite cache.
#include "app/offscreen.hpp"
#include "app/play/play_screen.hpp"
#include "harness/harness.hpp"

namespace marchland::bench {
namespace {

using Touch = std::function<void(app::PlayScreen&, int frame)>;

void time_frames(Bench& bench, const std::string& work, io::MapFile map, const Touch& touch) {
    auto owned = std::make_unique<app::PlayScreen>(*play::open_game(std::move(map)));
    app::PlayScreen& screen = *owned;
    const std::unique_ptr<app::Offscreen> canvas = *app::Offscreen::create({1280, 720});
    app::Shell shell;
    shell.start(std::move(owned));
    canvas->frame(shell);

    const int frames = bench.quick() ? 30 : 180;
    double total = 0;
    double worst = 0;
    for (int frame = -60; frame < frames; ++frame) {
        const double start = thread_milliseconds();
        touch(screen, frame + 60);
        canvas->frame(shell, {}, 1.F / 60);
        const double spent = frame < 0 ? 0 : thread_milliseconds() - start;
        total += spent;
        worst = std::max(worst, spent);
    }
    const std::vector<view::Figure> figures = view::figures_of(screen.world(), screen.camera(), 0);
    const auto in_view = std::ranges::count_if(figures, [&](const view::Figure& figure) {
        return screen.camera().viewport().contains(screen.camera().to_screen(figure.at));
    });
    bench.figure(work, "units in view", static_cast<double>(in_view), "");
    bench.figure(work, "average", total / frames, "ms");
    bench.figure(work, "worst", worst, "ms");
}

/// 10,000 units that march across a field.
io::MapFile parade(int side) {
    Scenario scenario{.tiles = Tiles({side, side}, Tile::one)};
    Move march{.to = {side - 1, side / 2}};
    for_each_cell({100, 100}, [&](Cell cell) {
        march.units.push_back(unit_id(scenario.units.size()));
        scenario.units.push_back({Player::one, cell, static_cast<Kind>(cell.y % 3)});
    });
    scenario.orders.push_back({0, march});
    return {scenario};
}

void frames(Bench& bench) {
    const io::MapFile opening = *io::read_map(app::opening_map());
    const auto walking = [](app::Overlay overlay) {
        return [overlay](app::PlayScreen& screen, int frame) {
            if (frame == 0) {
                screen.selection().set(screen.world(), {unit_id(0)});
                screen.game().give(Move{{unit_id(0)}, {17, 4}});
                screen.lens().overlay = overlay;
            }
        };
    };
    time_frames(bench, "frame/opening", opening, walking(app::Overlay::none));
    time_frames(bench, "frame/opening/F2", opening, walking(app::Overlay::filled));
    time_frames(bench, "frame/opening/panning", opening, [](app::PlayScreen& screen, int frame) {
        screen.camera().pan({frame % 60 < 30 ? 12.F : -12.F, 0});
    });
    time_frames(bench, "frame/10000/dots", parade(160), [](app::PlayScreen&, int) {});
    time_frames(bench, "frame/10000/sprites", parade(118), [](app::PlayScreen& screen, int frame) {
        if (frame == 0) {
            screen.camera().zoom_at({}, 0.151F / screen.camera().zoom());
        }
        screen.camera().look_at({50 + static_cast<float>(frame) / 14, 50});
    });
}

const Suite frame_suite{"frames", "Drawing a frame", Gives::figures, frames};

} // namespace
} // namespace marchland::bench
