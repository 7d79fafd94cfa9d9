#pragma once

#include "gfx/canvas.hpp"

namespace marchland::gfx {

struct TextStyle {
    float size = 14;
    Colour colour = white;
    Weight weight = Weight::regular;

    [[nodiscard]] constexpr TextStyle in(Colour other) const { return {size, other, weight}; }
    [[nodiscard]] constexpr TextStyle bold() const { return {size, colour, Weight::bold}; }
    [[nodiscard]] float line_height() const { return std::round(size * 1.42F); }
};

enum class Align : std::uint8_t { left, centre, right };

[[nodiscard]] float text_width(Canvas& canvas, std::string_view text, TextStyle style);

/// One line, with `at.y` in the middle of its capitals.
void draw_text(Canvas& canvas, std::string_view text, Point at, TextStyle style,
               Align align = Align::left);

/// One line in the middle of the box's height. It ends in "…" if it is too wide.
void draw_label(Canvas& canvas, std::string_view text, Rect box, TextStyle style,
                Align align = Align::left);

/// Breaks at spaces and newlines, and inside a word only if that is wider than a line.
[[nodiscard]] std::vector<std::string> wrap(Canvas& canvas, std::string_view text, float width,
                                            TextStyle style);

[[nodiscard]] float paragraph_height(Canvas& canvas, std::string_view text, float width,
                                     TextStyle style);

/// Wrapped, from the top of the box, whose height is not looked at. Returns the height used.
float draw_paragraph(Canvas& canvas, std::string_view text, Rect box, TextStyle style,
                     Align align = Align::left);

} // namespace marchland::gfx
