#pragma once

#include "app/play/play_screen.hpp"
#include "play/replay.hpp"
#include "play/timeline.hpp"

namespace marchland::app {

/// A recorded game: any moment and any unit's search can be looked at, and nothing changed.
class ReplayScreen final : public PlayScreen {
public:
    /// `over_game`: the game that was recorded waits behind this screen.
    ReplayScreen(io::MapFile recording, const std::shared_ptr<play::Timeline>& timeline,
                 bool over_game);

    [[nodiscard]] std::string_view name() const override { return "replay"; }
    void describe(Report& report) const override;

private:
    [[nodiscard]] bool takes_orders() const override { return false; }
    void send(Frame& frame, const Target& target) override;
    void tick(Frame& frame) override;

    [[nodiscard]] std::string title() const override;
    [[nodiscard]] std::string hint() const override;
    void frame_stage(Frame& frame, gfx::Rect& stage) override;
    void dress(view::Standing& standing, double time) override;
    void draw_on_ground(Frame& frame, double time) override;
    void draw_over_map(Frame& frame, double time) override;
    void fill_side_panel(Frame& frame, gfx::Rect room) override;
    void add_tools(Frame& frame, Tools& tools) override;
    [[nodiscard]] std::vector<Action> menu_actions(Shell& shell) override;
    void open_help(Shell& shell) override;

    void seek(Tick tick);
    void run_jumps(ui::Ui& ui, gfx::Rect& room);
    void run_slider(ui::Ui& ui, gfx::Rect room);
    void take_over(Shell& shell);

    io::MapFile recording_;
    std::shared_ptr<play::Timeline> timeline_;
    std::vector<play::OrderMark> marks_;
    bool over_game_;
    std::optional<bool> paused_before_drag_;
    bool has_sought_ = false;
};

} // namespace marchland::app
