#include "app/replay/replay_screen.hpp"

#include "app/replay/replays.hpp"
#include "app/skirmish/result_dialog.hpp"
#include "base/text.hpp"
#include "gfx/shapes.hpp"
#include "play/wording.hpp"
#include "skirmish/match.hpp"
#include "view/palette.hpp"
#include "view/skirmish/field_view.hpp"
#include "view/skirmish/score_view.hpp"

#include <SDL_timer.h>

namespace marchland::app {
namespace {

constexpr Tick jump_ticks = 5 * ticks_per_second;

/// Whichever moment the timeline is at, for a screen that expects one game.
class Watched final : public play::Game {
public:
    explicit Watched(std::shared_ptr<const play::Timeline> timeline)
        : timeline_(std::move(timeline)) {}

    [[nodiscard]] const World& world() const override { return timeline_->game().world(); }
    void give(Order /*order*/) override {}
    void tick() override {}
    [[nodiscard]] bool finished() const override { return timeline_->now() == timeline_->length(); }
    [[nodiscard]] Hash hash() const override { return timeline_->game().hash(); }
    [[nodiscard]] io::MapFile replay() const override { return timeline_->game().replay(); }
    [[nodiscard]] io::MapFile save() const override { return play::taken_over(timeline_->game()); }
    [[nodiscard]] std::unique_ptr<Game> clone() const override { return timeline_->game().clone(); }

private:
    std::shared_ptr<const play::Timeline> timeline_;
};

const skirmish::Battle* battle_in(const play::Timeline& timeline) {
    const auto* match = dynamic_cast<const skirmish::Match*>(&timeline.game());
    return match != nullptr ? &match->battle() : nullptr;
}

/// Who has won and why. Empty unless the timeline is at the end of a skirmish.
std::string result_text(const play::Timeline& timeline) {
    const skirmish::Battle* battle = battle_in(timeline);
    const auto end = battle != nullptr ? outcome(*battle) : std::nullopt;
    if (!end) {
        return {};
    }
    return (end->winner ? tr("{} wins.", play::player_name(*end->winner)) : tr("A draw") + ".") +
           " " + verdict_on(*battle);
}

std::string minutes_text(Tick ticks) {
    const Tick tenths = ticks * 10 / ticks_per_second;
    const std::string seconds = decimal(static_cast<double>(tenths % 600) / 10, 1);
    return fmt::format("{}:{:0>4}", tenths / 600, seconds);
}

/// Blue's orders stand above the track and the others below, at most one to a pixel.
void draw_order_marks(gfx::Canvas& canvas, gfx::Rect track, std::span<const play::OrderMark> marks,
                      Tick length) {
    for (const std::optional<Player> player :
         {std::optional(Player::one), std::optional(Player::two), std::optional<Player>()}) {
        std::vector<gfx::Rect> strokes;
        for (const play::OrderMark& mark : marks) {
            const float x = std::round(track.x + track.width * static_cast<float>(mark.tick) /
                                                     static_cast<float>(std::max<Tick>(length, 1)));
            if (mark.player == player && mark.tick <= length &&
                (strokes.empty() || strokes.back().x + 1 < x)) {
                strokes.push_back(
                    {x - 1, track.centre().y + (player == Player::one ? -15.F : 7.F), 2, 8});
            }
        }
        canvas.fill(strokes, player ? view::team_colour(player) : ui::theme::ink);
    }
}

} // namespace

ReplayScreen::ReplayScreen(io::MapFile recording, const std::shared_ptr<play::Timeline>& timeline,
                           bool over_game)
    : PlayScreen(std::make_unique<Watched>(timeline)), recording_(std::move(recording)),
      timeline_(timeline), marks_(play::order_marks(timeline->game())), over_game_(over_game) {}

void ReplayScreen::send(Frame& frame, const Target& /*target*/) {
    if (!selection().empty()) {
        frame.shell.tell(tr("A replay takes no orders. Take over to play on from here."));
    }
}

void ReplayScreen::seek(Tick tick) {
    timeline_->seek(tick);
    lens().release();
    has_sought_ = true;
}

void ReplayScreen::tick(Frame& /*frame*/) {
    const auto at_end = [&] {
        return timeline_->now() == timeline_->length() && !timeline_->busy();
    };
    if (at_end() && !clock().paused()) {
        timeline_->seek(0);
    } else if (timeline_->now() == timeline_->target()) {
        timeline_->seek(timeline_->now() + 1);
    }
    timeline_->work([] { return false; });
    if (at_end()) {
        clock().set_paused(true);
    }
}

void ReplayScreen::frame_stage(Frame& frame, gfx::Rect& stage) {
    const gfx::Rect bar = stage.cut_bottom(48);
    frame.ui.cover(bar);
    frame.canvas.fill(bar, ui::theme::bar);
    gfx::Rect room = bar.inset(12, 0);
    room = {room.x, room.y + 10, room.width, ui::theme::control_height};
    run_jumps(frame.ui, room);
    const gfx::Rect label = room.cut_right(116, 4);
    run_slider(frame.ui, room);

    // A seek that the player waits for gets more of the frame than looking ahead does.
    const Uint64 start = SDL_GetTicks64();
    timeline_->work([&] {
        return SDL_GetTicks64() - start < (timeline_->now() == timeline_->target() ? 5U : 30U);
    });
    if (timeline_->busy()) {
        frame.ui.animate();
    }
    gfx::draw_label(frame.canvas,
                    minutes_text(timeline_->now()) + " / " + minutes_text(timeline_->length()),
                    label, ui::theme::small.in(ui::theme::ink), gfx::Align::right);
    if (const skirmish::Battle* battle = battle_in(*timeline_)) {
        const gfx::Rect strip = stage.cut_top(view::score_height);
        frame.canvas.fill(strip, ui::theme::backdrop);
        view::draw_score(frame.canvas, strip, *battle);
    }
}

void ReplayScreen::run_jumps(ui::Ui& ui, gfx::Rect& room) {
    const auto jump = [&](const ui::Button& look, ui::Shortcut key, ui::Shortcut other_key) {
        return ui::button(ui, room.cut_left(ui::natural_width(ui.canvas(), look), 6), look) ||
               ui.repeating({key, other_key});
    };
    const Tick from = timeline_->target();
    if (jump({.id = "replay/start", .icon = "rewind", .tip = tr("Back to the start (Z)")}, 'z',
             {})) {
        seek(0);
    }
    if (jump({.id = "replay/back", .label = "−5 s", .tip = tr("Five seconds back (R, Page Up)")},
             'r', ui::Key::page_up)) {
        seek(from - jump_ticks);
    }
    if (jump(
            {.id = "replay/tick", .icon = "step-back", .tip = tr("A single tick back (Backspace)")},
            ui::Key::backspace, {})) {
        clock().set_paused(true);
        seek(from - 1);
    }
    if (jump({.id = "replay/on", .label = "+5 s", .tip = tr("Five seconds on (V, Page Down)")}, 'v',
             ui::Key::page_down)) {
        seek(from + jump_ticks);
    }
    if (timeline_->target() != from && timeline_->target() == timeline_->length()) {
        clock().set_paused(true);
    }
}

void ReplayScreen::run_slider(ui::Ui& ui, gfx::Rect room) {
    constexpr float knob = 9;
    draw_order_marks(ui.canvas(), room.inset(knob, 0), marks_, timeline_->length());
    Tick wanted = timeline_->target();
    if (ui::slider(ui, room, "replay/slider", wanted, timeline_->length())) {
        paused_before_drag_ = paused_before_drag_.value_or(clock().paused());
        clock().set_paused(true);
        seek(wanted);
    } else if (paused_before_drag_) {
        clock().set_paused(*paused_before_drag_ || wanted == timeline_->length());
        paused_before_drag_.reset();
    }
}

void ReplayScreen::take_over(Shell& shell) {
    Result<std::unique_ptr<play::Game>> game = play::open_game(play::taken_over(timeline_->game()));
    if (!game) {
        shell.show_error(tr("This moment cannot be played on from"), game.error());
        return;
    }
    std::unique_ptr<PlayScreen> screen = screen_for(std::move(*game));
    screen->camera() = camera();
    screen->clock().set_paused(true);
    shell.start(std::move(screen));
    shell.tell(tr("The game is yours. Press Space to go on."));
}

std::string ReplayScreen::title() const {
    return tr("Replay");
}

std::string ReplayScreen::hint() const {
    if (std::string result = result_text(*timeline_); !result.empty()) {
        return result;
    }
    return has_sought_ || timeline_->now() > jump_ticks
               ? ""
               : tr("Drag the timeline either way. Click a unit and press F2 to see why.");
}

void ReplayScreen::dress(view::Standing& standing, double time) {
    if (const skirmish::Battle* battle = battle_in(*timeline_)) {
        view::dress_for_battle(standing, *battle, time);
    }
}

void ReplayScreen::draw_on_ground(Frame& frame, double time) {
    if (const skirmish::Battle* battle = battle_in(*timeline_)) {
        view::draw_battle_ground(frame.canvas, camera(), *battle, time);
    }
}

void ReplayScreen::draw_over_map(Frame& frame, double time) {
    if (const skirmish::Battle* battle = battle_in(*timeline_);
        battle != nullptr && !lens().showing()) {
        view::draw_battle_air(frame.canvas, camera(), *battle, time);
    }
}

void ReplayScreen::fill_side_panel(Frame& frame, gfx::Rect room) {
    if (ui::button(frame.ui, room.cut_top(32, 6),
                   {.id = "take-over",
                    .label = tr("Take over"),
                    .tip = tr("Play on from this moment, without the later orders")})) {
        take_over(frame.shell);
    }
    if (over_game_ && ui::button(frame.ui, room.cut_top(32, 6),
                                 {.id = "leave-replay", .label = tr("Leave replay")})) {
        frame.shell.pop();
    }
    room.cut_top(6);
    if (explain_selection(frame, room)) {
        return;
    }
    gfx::Rect inside = ui::card(frame.ui, room, 2 * ui::fact_height);
    ui::fact(frame.ui, inside, tr("Tick"), tr("{} of {}", timeline_->now(), timeline_->length()));
    const auto given =
        std::ranges::lower_bound(marks_, timeline_->now(), {}, &play::OrderMark::tick);
    ui::fact(frame.ui, inside, tr("Orders"), tr("{} of {}", given - marks_.begin(), marks_.size()));
    ground_legend(frame.ui, room, world().rules(), Player::one);
}

void ReplayScreen::add_tools(Frame& /*frame*/, Tools& /*tools*/) {}

std::vector<Action> ReplayScreen::menu_actions(Shell& shell) {
    std::vector<Action> actions{save_replay_action(shell, [this] { return recording_; })};
    if (over_game_) {
        actions.push_back(
            {{.id = "menu/leave-replay", .label = tr("Leave replay")}, [&shell] { shell.pop(); }});
    }
    return actions;
}

void ReplayScreen::open_help(Shell& shell) {
    HelpSection watching{tr("Replay"),
                         {{tr("Drag the timeline"), tr("Go to any moment; the marks are orders")},
                          {"R, V", tr("Five seconds back or on")},
                          {tr("Backspace"), tr("A single tick back")},
                          {"Z", tr("Back to the start")},
                          {tr("Click a unit"), tr("Select it, to see its route and its search")}}};
    shell.push(std::make_unique<HelpDialog>(
        tr("Watching a replay"), std::vector{watching, time_help(), lens_help(), camera_help()}));
}

void ReplayScreen::describe(Report& report) const {
    PlayScreen::describe(report);
    report.set("length", timeline_->length());
    report.set("seeking", timeline_->now() != timeline_->target());
    report.set("order_marks", marks_.size());
}

} // namespace marchland::app
