#pragma once

#include <algorithm>
#include <cmath>

namespace marchland::gfx {

struct Point {
    float x = 0;
    float y = 0;
    friend constexpr bool operator==(const Point&, const Point&) = default;
};

constexpr Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}

constexpr Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}

constexpr Point operator*(Point point, float factor) {
    return {point.x * factor, point.y * factor};
}

constexpr Point mix(Point a, Point b, float share) {
    return a + (b - a) * share;
}

inline float length(Point point) {
    return std::sqrt(point.x * point.x + point.y * point.y);
}

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] static Rect between(Point a, Point b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
    }
    [[nodiscard]] static constexpr Rect around(Point centre, float wide, float high) {
        return {centre.x - wide / 2, centre.y - high / 2, wide, high};
    }

    [[nodiscard]] constexpr float right() const { return x + width; }
    [[nodiscard]] constexpr float bottom() const { return y + height; }
    [[nodiscard]] constexpr Point corner() const { return {x, y}; }
    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
    }
    [[nodiscard]] constexpr Rect inset(float sides, float ends) const {
        return {x + sides, y + ends, width - 2 * sides, height - 2 * ends};
    }
    [[nodiscard]] constexpr Rect inset(float by) const { return inset(by, by); }

    // Layout: each of these returns a strip and takes it, and `gap`, off this rectangle.
    constexpr Rect cut_top(float size, float gap = 0) {
        const Rect strip{x, y, width, size};
        y += size + gap;
        height -= size + gap;
        return strip;
    }
    constexpr Rect cut_bottom(float size, float gap = 0) {
        const Rect strip{x, bottom() - size, width, size};
        height -= size + gap;
        return strip;
    }
    constexpr Rect cut_left(float size, float gap = 0) {
        const Rect strip{x, y, size, height};
        x += size + gap;
        width -= size + gap;
        return strip;
    }
    constexpr Rect cut_right(float size, float gap = 0) {
        const Rect strip{right() - size, y, size, height};
        width -= size + gap;
        return strip;
    }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// The smallest rectangle that holds all `points`, of which there is at least one.
template <class Points> Rect bounds(const Points& points) {
    Point least = *points.begin();
    Point most = least;
    for (const Point point : points) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return Rect::between(least, most);
}

/// A point goes to `origin + across * x + down * y`.
struct Affine {
    Point across{1, 0};
    Point down{0, 1};
    Point origin;

    [[nodiscard]] constexpr Point turn(Point way) const { return across * way.x + down * way.y; }
    constexpr Point operator()(Point point) const { return origin + turn(point); }

    [[nodiscard]] constexpr Affine inverse() const {
        const float share = 1 / (across.x * down.y - across.y * down.x);
        Affine back{Point{down.y, -across.y} * share, Point{-down.x, across.x} * share, {}};
        back.origin = back.turn(origin) * -1;
        return back;
    }
    friend constexpr bool operator==(const Affine&, const Affine&) = default;
};

} // namespace marchland::gfx
