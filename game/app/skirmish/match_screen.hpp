#pragma once

#include "app/play/play_screen.hpp"
#include "base/sound.hpp"
#include "skirmish/match.hpp"

namespace marchland::app {

/// A skirmish, played by one person against the computer.
class MatchScreen final : public PlayScreen {
public:
    explicit MatchScreen(skirmish::Match match);

    [[nodiscard]] std::string_view name() const override { return "skirmish"; }
    void describe(Report& report) const override;
    void leave(Shell& shell, const std::function<void()>& go) override;

private:
    /// What the next click on the map orders.
    enum class Next : std::uint8_t { advance, run, rally };

    [[nodiscard]] std::optional<Player> own_side() const override { return me(); }
    [[nodiscard]] bool takes_orders() const override;
    void send(Frame& frame, const Target& target) override;
    void tick(Frame& frame) override;

    [[nodiscard]] std::string title() const override;
    [[nodiscard]] std::string subtitle() const override;
    [[nodiscard]] std::string hint() const override;
    void frame_stage(Frame& frame, gfx::Rect& stage) override;
    void dress(view::Standing& standing, double time) override;
    void draw_on_ground(Frame& frame, double time) override;
    void draw_over_map(Frame& frame, double time) override;
    void fill_side_panel(Frame& frame, gfx::Rect room) override;
    void add_tools(Frame& frame, Tools& tools) override;
    void open_help(Shell& shell) override;

    [[nodiscard]] skirmish::Match& match() const { return static_cast<skirmish::Match&>(game()); }
    [[nodiscard]] const skirmish::Battle& battle() const { return match().battle(); }
    [[nodiscard]] Player me() const;
    [[nodiscard]] bool has_commanded() const;
    void command(Frame& frame, skirmish::Command command, Sound sound = Sound::order);
    void show_result(Shell& shell) const;
    void find_flag_under(gfx::Point pointer);

    void army_card(Frame& frame, gfx::Rect& room);
    void recruits_card(Frame& frame, gfx::Rect& room);

    Next next_ = Next::advance;
    std::optional<std::size_t> chosen_flag_; ///< none: the recruits card is about all flags
    std::optional<std::size_t> hovered_flag_;
    bool on_banner_ = false; ///< the pointer is on that flag's picture, not just in its ring
    bool waiting_ = false;   ///< paused until the first order
};

/// A new match of the player, as blue, against the computer. Each call gives it another seed.
[[nodiscard]] Result<skirmish::Match> challenge(Scenario map, skirmish::Level opponent);

/// The screen for a match that a file held. On a bare map the player meets the easy computer.
[[nodiscard]] std::unique_ptr<PlayScreen> screen_for_match(skirmish::Match match);

} // namespace marchland::app
