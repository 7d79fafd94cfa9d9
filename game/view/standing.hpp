#pragma once

#include "view/figures.hpp"

namespace marchland::view {

/// A flag on the map.
struct Banner {
    Cell at;
    std::optional<Player> holder;
    int frame = 0; ///< of waving; any number
};

/// Everything that stands on the ground.
struct Standing {
    std::vector<Figure> figures;
    std::vector<Banner> banners{};
};

/// Draws figures and banners among the trees and rocks of `tiles`, back to front. From far away
/// units become dots.
void draw_standing(gfx::Canvas& canvas, const Camera& camera, const Tiles& tiles,
                   const Standing& standing);

/// For an overlay: no scenery, and units as pins that hide no number.
void draw_ghosts(gfx::Canvas& canvas, const Camera& camera, const Standing& standing);

} // namespace marchland::view
