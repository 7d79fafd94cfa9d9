#pragma once

#include "gfx/canvas.hpp"

namespace marchland::gfx {

void fill_polygon(Canvas& canvas, const Contour& corners, Colour colour);
void fill_round(Canvas& canvas, Rect rect, float radius, Colour colour);
/// The line lies inside `rect`.
void outline_round(Canvas& canvas, Rect rect, float radius, float width, Colour colour);
void fill_circle(Canvas& canvas, Point centre, float radius, Colour colour);
void fill_ellipse(Canvas& canvas, Rect box, Colour colour);
/// The line lies inside `box`.
void outline_ellipse(Canvas& canvas, Rect box, float width, Colour colour);
/// With round ends.
void draw_line(Canvas& canvas, Point from, Point to, float width, Colour colour);
void draw_lines(Canvas& canvas, std::span<const Point> points, float width, Colour colour);
void outline_polygon(Canvas& canvas, Contour corners, float width, Colour colour);

} // namespace marchland::gfx
