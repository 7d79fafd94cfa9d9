#pragma once

#include "view/layer.hpp"

#include <marchland/map/tile.hpp>

namespace marchland::view {

/// Works out the colour of the land for each pixel; see `Layer::Paint`.
void paint_ground(gfx::Image& image, const gfx::Affine& to_ground, const Tiles& tiles,
                  Projection projection);

/// Chance that depends only on the cell, so that scenery stays where it is.
[[nodiscard]] unsigned lot_of(Cell cell);

} // namespace marchland::view
