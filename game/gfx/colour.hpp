#pragma once

#include <marchland/core/grid.hpp>

#include <algorithm>
#include <cstdint>

namespace marchland::gfx {

/// Laid out in memory as SDL_PIXELFORMAT_BGRA32.
struct Colour {
    std::uint8_t blue = 0;
    std::uint8_t green = 0;
    std::uint8_t red = 0;
    std::uint8_t alpha = 0;

    /// The same colour, with `share` (0 to 1) of its opacity.
    [[nodiscard]] constexpr Colour faded(float share) const {
        return {blue, green, red,
                static_cast<std::uint8_t>(static_cast<float>(alpha) * std::clamp(share, 0.F, 1.F))};
    }
    [[nodiscard]] constexpr bool is_light() const {
        return red * 30 + green * 59 + blue * 11 > 13000;
    }
    friend constexpr bool operator==(const Colour&, const Colour&) = default;
};

constexpr Colour rgb(std::uint32_t code) {
    return {static_cast<std::uint8_t>(code), static_cast<std::uint8_t>(code >> 8U),
            static_cast<std::uint8_t>(code >> 16U), 255};
}

inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour black = rgb(0x000000);

/// `a` at 0 and below, `b` at 1 and above.
constexpr Colour mix(Colour a, Colour b, float share) {
    const int weight = std::clamp(static_cast<int>(share * 256), 0, 256);
    const auto part = [weight](int from, int to) {
        return static_cast<std::uint8_t>((from * (256 - weight) + to * weight) >> 8);
    };
    return {part(a.blue, b.blue), part(a.green, b.green), part(a.red, b.red),
            part(a.alpha, b.alpha)};
}

/// Pixels in main memory.
using Image = Grid<Colour>;

} // namespace marchland::gfx
