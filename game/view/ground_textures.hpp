#pragma once

#include "gfx/colour.hpp"
#include "gfx/geometry.hpp"

#include <marchland/map/tile.hpp>

#include <bit>

namespace marchland::view {

/// A seamless square of ground that covers two by two cells. Its side is a power of two.
class GroundTexture {
public:
    /// Drawn from assets/sprites/ground about as finely as pixels of `pixel` cells need.
    [[nodiscard]] static const GroundTexture& of(Tile tile, float pixel);

    /// Blended from the four nearest points. `spot` is not negative.
    [[nodiscard]] gfx::Colour at(gfx::Point spot) const {
        const auto x = static_cast<unsigned>(spot.x * fineness_);
        const auto y = static_cast<unsigned>(spot.y * fineness_);
        const auto row = [&](unsigned down) {
            const std::size_t start = (((y >> 8U) + down) & mask_) * (mask_ + 1);
            return blend(points_[start + ((x >> 8U) & mask_)],
                         points_[start + (((x >> 8U) + 1) & mask_)], x & 255U);
        };
        return std::bit_cast<gfx::Colour>(blend(row(0), row(1), y & 255U));
    }

private:
    GroundTexture(Tile tile, unsigned side);

    /// Two channels at a time.
    static std::uint32_t blend(std::uint32_t a, std::uint32_t b, unsigned weight) {
        constexpr std::uint32_t even = 0x00FF00FF;
        const auto pair = [weight](std::uint32_t from, std::uint32_t to) {
            return (from & even) * (256 - weight) + (to & even) * weight;
        };
        return ((pair(a, b) >> 8U) & even) | (pair(a >> 8U, b >> 8U) & ~even);
    }

    std::vector<std::uint32_t> points_;
    unsigned mask_;
    float fineness_; ///< 256ths of a point in a cell
};

} // namespace marchland::view
