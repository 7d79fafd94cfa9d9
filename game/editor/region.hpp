#pragma once

#include <marchland/map/tile.hpp>

#include <vector>

namespace marchland::editor {

/// The cells of row `y` from `first` up to but without `end`.
struct Span {
    int y = 0;
    int first = 0;
    int end = 0;
    friend constexpr auto operator<=>(const Span&, const Span&) = default;
};

/// Some cells of a map, as spans in reading order that do not touch.
class Region {
public:
    Region() = default;
    /// The spans may overlap, come in any order, and reach off the map.
    Region(std::vector<Span> spans, Size map);

    [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }
    [[nodiscard]] bool contains(Cell cell) const;
    [[nodiscard]] Region without(std::vector<Cell> cells) const;

    template <class Visit> void for_each(Visit visit) const {
        for (const Span& span : spans_) {
            for (int x = span.first; x < span.end; ++x) {
                visit(Cell{x, span.y});
            }
        }
    }

private:
    std::vector<Span> spans_;
};

/// What a round brush, `width` cells across, covers on its way. The line has no diagonal
/// gaps, so a wall drawn with it also stops the classic rules, which cut corners.
[[nodiscard]] Region stroke(Cell from, Cell to, int width, Size map);

[[nodiscard]] Region rectangle(Cell corner, Cell opposite, Size map);

/// The cells that look like `start` and are joined to it by their sides.
[[nodiscard]] Region patch_at(const Tiles& tiles, Cell start);

} // namespace marchland::editor
