#pragma once

#include "view/layer.hpp"

#include <marchland/sim/inspect.hpp>

namespace marchland::view {

/// The colour of a cell that holds one of the tutorial's codes.
[[nodiscard]] gfx::Colour code_colour(std::int32_t code);

/// Draws a search as the engine reported it, in place of the ground.
class PathMapView {
public:
    /// Call it whenever the search is another one.
    void forget();

    /// The cells' colours. `wave` is the last one shown; without it the PathMap before the fill.
    void draw_cells(gfx::Canvas& canvas, const Camera& camera, const Inspection& search,
                    std::optional<std::int32_t> wave);

    /// Their numbers and arrows, where the zoom leaves room. Returns whether it did.
    bool draw_numbers(gfx::Canvas& canvas, const Camera& camera, const Inspection& search) const;

private:
    [[nodiscard]] bool is_filled(const Inspection& search, Cell bordered) const;
    [[nodiscard]] gfx::Colour colour_at(const Inspection& search, Cell bordered) const;

    Layer layer_;
    std::optional<std::int32_t> wave_;
    std::optional<std::int32_t> highest_;
};

} // namespace marchland::view
