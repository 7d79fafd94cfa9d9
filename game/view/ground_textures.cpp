#include "view/ground_textures.hpp"

#include "gfx/images.hpp"
#include "view/palette.hpp"

#include <map>

namespace marchland::view {

GroundTexture::GroundTexture(Tile tile, unsigned side)
    : points_(std::size_t{side} * side, std::bit_cast<std::uint32_t>(tile_colour(tile))),
      mask_(side - 1), fineness_(static_cast<float>(side) * 128) {
    constexpr std::array names{"one", "two", "unowned", "bridge", "rock", "water", "trees"};
    constexpr float drawn_side = 128;
    const char* name = names[std::ranges::find(all_tiles, tile) - all_tiles.begin()];
    const gfx::Image image = gfx::rasterise(gfx::svg_source(std::string("ground/") + name),
                                            static_cast<float>(side) / drawn_side);
    if (image.values().size() == points_.size()) {
        std::ranges::transform(image.values(), points_.begin(), [](gfx::Colour colour) {
            return std::bit_cast<std::uint32_t>(colour);
        });
    }
}

const GroundTexture& GroundTexture::of(Tile tile, float pixel) {
    static std::map<std::pair<Tile, unsigned>, GroundTexture> textures;
    const unsigned side = std::bit_ceil(static_cast<unsigned>(std::clamp(2 / pixel, 8.F, 512.F)));
    auto found = textures.find({tile, side});
    if (found == textures.end()) {
        found = textures.emplace(std::pair{tile, side}, GroundTexture(tile, side)).first;
    }
    return found->second;
}

} // namespace marchland::view
