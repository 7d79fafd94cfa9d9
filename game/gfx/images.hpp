#pragma once

#include "gfx/colour.hpp"
#include "gfx/handles.hpp"

#include <marchland/core/result.hpp>

#include <string>
#include <string_view>

namespace marchland::gfx {

/// The text of assets/sprites/NAME.svg; empty if there is none.
[[nodiscard]] const std::string& svg_source(std::string_view name);

/// `zoom` pixels for each unit of the picture's viewBox. Empty if it cannot be read.
[[nodiscard]] Image rasterise(std::string_view svg, float zoom);

[[nodiscard]] Image image_of(SDL_Surface& surface);
[[nodiscard]] Handle<SDL_Surface> surface_of(const Image& image);

/// The bytes of a PNG file.
[[nodiscard]] Result<std::string> encode_png(SDL_Surface& surface);

} // namespace marchland::gfx
