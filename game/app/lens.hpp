#pragma once

#include "app/common_tools.hpp"
#include "play/question.hpp"
#include "ui/scrubber.hpp"
#include "view/path_map_view.hpp"
#include "view/standing.hpp"

namespace marchland::app {

/// F1 and F2 on a tile map: one unit's search, its slider and its explanation.
class Lens {
public:
    Overlay overlay = Overlay::none;

    /// F1, F2 and F3.
    void add_tools(Tools& tools, view::Camera& camera);

    /// Looks at the search of `unit` for `goal`. It is run again only if something has changed,
    /// and not while the player is `holding` it.
    void aim(const World& world, UnitId unit, Cell goal);
    /// Call it when there is no unit to look at, or the world is another one.
    void forget();

    /// An overlay is on, and there is a search to show in place of the ground.
    [[nodiscard]] bool showing() const { return overlay != Overlay::none && question_; }
    [[nodiscard]] bool has_slider() const { return showing() && overlay == Overlay::filled; }
    /// The slider is on an earlier wave.
    [[nodiscard]] bool holding() const { return has_slider() && scrubber_.holding(); }
    void release() { scrubber_.release(); }
    /// What the camera has to fit: the map, and under an overlay its border.
    [[nodiscard]] gfx::Rect extent(Size map) const;

    /// Under F2, takes the slider's strip off the bottom of `stage`.
    void run_slider(ui::Ui& ui, gfx::Rect& stage);
    void draw(gfx::Canvas& canvas, const view::Camera& camera, const view::Standing& standing);
    /// The sentence about the current wave, and the key to the colours.
    void explain(ui::Ui& ui, gfx::Rect& room);
    void describe(Report& report) const;

private:
    [[nodiscard]] std::int32_t wave() const;
    [[nodiscard]] std::string wave_name(std::int32_t wave) const;
    [[nodiscard]] bool is_classic() const { return question_->rules.preset == Preset::classic; }

    std::optional<play::Question> question_;
    Inspection search_;
    std::vector<Cell> route_;
    ui::Scrubber scrubber_;
    view::PathMapView view_;
    bool numbers_shown_ = true;
};

[[nodiscard]] HelpSection lens_help();

} // namespace marchland::app
