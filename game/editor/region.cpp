#include "editor/region.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace marchland::editor {
namespace {

/// A round brush at 0, 0. An even one leans right and down.
std::vector<Span> brush_shape(int width) {
    const int lean = (width - 1) / 2;
    std::vector<Span> rows;
    for (int row = 0; row < width; ++row) {
        // In half cells from the middle.
        const auto outside = [&](int column) {
            const int dx = 2 * column + 1 - width;
            const int dy = 2 * row + 1 - width;
            return dx * dx + dy * dy > width * width;
        };
        int margin = 0;
        while (outside(margin)) {
            ++margin;
        }
        rows.push_back({row - lean, margin - lean, width - margin - lean});
    }
    return rows;
}

} // namespace

Region::Region(std::vector<Span> spans, Size map) {
    std::sort(spans.begin(), spans.end());
    for (Span span : spans) {
        span = {span.y, std::max(span.first, 0), std::min(span.end, map.width)};
        if (span.y < 0 || span.y >= map.height || span.first >= span.end) {
            continue;
        }
        if (!spans_.empty() && spans_.back().y == span.y && spans_.back().end >= span.first) {
            spans_.back().end = std::max(spans_.back().end, span.end);
        } else {
            spans_.push_back(span);
        }
    }
}

bool Region::contains(Cell cell) const {
    const auto after = std::upper_bound(spans_.begin(), spans_.end(),
                                        Span{cell.y, cell.x, std::numeric_limits<int>::max()});
    return after != spans_.begin() && (after - 1)->y == cell.y && (after - 1)->end > cell.x;
}

Region Region::without(std::vector<Cell> cells) const {
    std::erase_if(cells, [this](Cell cell) { return !contains(cell); });
    std::sort(cells.begin(), cells.end(), [](Cell a, Cell b) {
        return Cell{a.y, a.x} < Cell{b.y, b.x};
    });
    Region rest;
    auto hole = cells.begin();
    for (Span span : spans_) {
        for (; hole != cells.end() && hole->y == span.y && hole->x < span.end; ++hole) {
            if (hole->x > span.first) {
                rest.spans_.push_back({span.y, span.first, hole->x});
            }
            span.first = hole->x + 1;
        }
        if (span.first < span.end) {
            rest.spans_.push_back(span);
        }
    }
    return rest;
}

Region stroke(Cell from, Cell to, int width, Size map) {
    const std::vector<Span> shape = brush_shape(width);
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    std::vector<Span> spans;
    Cell at = from;
    while (true) {
        for (const Span& row : shape) {
            spans.push_back({at.y + row.y, at.x + row.first, at.x + row.end});
        }
        if (at == to) {
            return {std::move(spans), map};
        }
        // Cross whichever side of the cell the line meets first.
        if ((2 * std::abs(at.x - from.x) + 1) * down < (2 * std::abs(at.y - from.y) + 1) * across) {
            at.x += to.x > from.x ? 1 : -1;
        } else {
            at.y += to.y > from.y ? 1 : -1;
        }
    }
}

Region rectangle(Cell corner, Cell opposite, Size map) {
    std::vector<Span> spans;
    const int last = std::min(std::max(corner.y, opposite.y), map.height - 1);
    for (int y = std::max(std::min(corner.y, opposite.y), 0); y <= last; ++y) {
        spans.push_back({y, std::min(corner.x, opposite.x), std::max(corner.x, opposite.x) + 1});
    }
    return {std::move(spans), map};
}

Region patch_at(const Tiles& tiles, Cell start) {
    if (!tiles.contains(start)) {
        return {};
    }
    const Tile look = tiles[start];
    Tiles left = tiles;
    const Tile taken = look == Tile::rock ? Tile::water : Tile::rock;
    std::vector<Span> spans;
    const auto take_run = [&](Cell cell) {
        Span run{cell.y, cell.x, cell.x};
        while (run.first > 0 && left[{run.first - 1, run.y}] == look) {
            left[{--run.first, run.y}] = taken;
        }
        while (run.end < left.width() && left[{run.end, run.y}] == look) {
            left[{run.end++, run.y}] = taken;
        }
        spans.push_back(run);
    };
    take_run(start);
    for (std::size_t next = 0; next < spans.size();) {
        const Span span = spans[next++];
        for (const int y : {span.y - 1, span.y + 1}) {
            for (int x = span.first; y >= 0 && y < left.height() && x < span.end; ++x) {
                if (left[{x, y}] == look) {
                    take_run({x, y});
                }
            }
        }
    }
    return {std::move(spans), tiles.size()};
}

} // namespace marchland::editor
