#include "gfx/shapes.hpp"

#include <array>
#include <numbers>

namespace marchland::gfx {
namespace {

constexpr float quarter_turn = std::numbers::pi_v<float> / 2;

void add_arc(Contour& contour, Point centre, Point radii, float start, int quarters) {
    const int each = std::clamp(static_cast<int>(std::sqrt(std::max(radii.x, 0.F)) * 2), 2, 24);
    for (int i = 0; i <= each * quarters; ++i) {
        const float angle = start + quarter_turn * static_cast<float>(i) / static_cast<float>(each);
        contour.push_back(centre + Point{std::cos(angle) * radii.x, std::sin(angle) * radii.y});
    }
}

Contour round_contour(Rect rect, float radius) {
    radius = std::max(0.F, std::min({radius, rect.width / 2, rect.height / 2}));
    const Rect inner = rect.inset(radius);
    Contour contour;
    float start = 0;
    for (const Point centre : {Point{inner.right(), inner.bottom()}, Point{inner.x, inner.bottom()},
                               inner.corner(), Point{inner.right(), inner.y}}) {
        add_arc(contour, centre, {radius, radius}, start, 1);
        start += quarter_turn;
    }
    return contour;
}

Contour ellipse_contour(Rect box) {
    Contour contour;
    add_arc(contour, box.centre(), {box.width / 2, box.height / 2}, 0, 4);
    return contour;
}

} // namespace

void fill_polygon(Canvas& canvas, const Contour& corners, Colour colour) {
    canvas.fill_contours({&corners, 1}, colour);
}

void fill_round(Canvas& canvas, Rect rect, float radius, Colour colour) {
    fill_polygon(canvas, round_contour(rect, radius), colour);
}

void outline_round(Canvas& canvas, Rect rect, float radius, float width, Colour colour) {
    canvas.fill_contours(
        std::array{round_contour(rect, radius), round_contour(rect.inset(width), radius - width)},
        colour);
}

void fill_circle(Canvas& canvas, Point centre, float radius, Colour colour) {
    fill_ellipse(canvas, Rect::around(centre, 2 * radius, 2 * radius), colour);
}

void fill_ellipse(Canvas& canvas, Rect box, Colour colour) {
    fill_polygon(canvas, ellipse_contour(box), colour);
}

void outline_ellipse(Canvas& canvas, Rect box, float width, Colour colour) {
    canvas.fill_contours(std::array{ellipse_contour(box), ellipse_contour(box.inset(width))},
                         colour);
}

void draw_line(Canvas& canvas, Point from, Point to, float width, Colour colour) {
    const float angle = std::atan2(to.y - from.y, to.x - from.x);
    const Point radii{width / 2, width / 2};
    Contour contour;
    add_arc(contour, to, radii, angle - quarter_turn, 2);
    add_arc(contour, from, radii, angle + quarter_turn, 2);
    fill_polygon(canvas, contour, colour);
}

void draw_lines(Canvas& canvas, std::span<const Point> points, float width, Colour colour) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        draw_line(canvas, points[i - 1], points[i], width, colour);
    }
}

void outline_polygon(Canvas& canvas, Contour corners, float width, Colour colour) {
    corners.push_back(corners.front());
    draw_lines(canvas, corners, width, colour);
}

} // namespace marchland::gfx
