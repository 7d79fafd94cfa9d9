/// Short breadth-first searches among units, whose cost does not depend on the size of the map.
#pragma once

#include "core/geometry.hpp"
#include "sim/terrain.hpp"

#include <vector>

namespace marchland::sim {

/// Steps still to take, the next last.
using Path = std::vector<Direction>;

/// The cells that `path` enters from `from`, the next first; at most `most` of them.
inline std::vector<Cell> cells_along(const Path& path, Cell from, std::size_t most = SIZE_MAX) {
    std::vector<Cell> cells;
    for (auto step = path.rbegin(); step != path.rend() && cells.size() < most; ++step) {
        from = from + *step;
        cells.push_back(from);
    }
    return cells;
}

inline Cell end_of(const Path& path, Cell from) {
    for (const Direction step : path) {
        from = from + step;
    }
    return from;
}

enum class Verdict : std::uint8_t { avoid, cross, found };

class Scout {
public:
    explicit Scout(Size size) : marks_(size) {}

    /// The fewest steps to a cell that `judge` calls found, over cells that it lets us cross.
    /// The start can always be crossed. Looks at no more than `most` cells, and takes those that
    /// it looked at off `budget`.
    template <class Judge>
    std::optional<Path> find(const Terrain& terrain, Cell start, std::size_t most,
                             std::int64_t& budget, Judge judge) {
        begin(start);
        for (std::size_t next = 0; next < queue_.size() && next < most; ++next) {
            const Cell cell = queue_[next];
            const Verdict verdict = judge(cell);
            --budget;
            if (verdict == Verdict::found) {
                return path_between(start, cell);
            }
            if (verdict == Verdict::cross || next == 0) {
                spread(cell, terrain.exits(cell));
            }
        }
        return std::nullopt;
    }

private:
    void begin(Cell start) {
        search_ += 8;
        if (search_ == 0) {
            marks_ = Grid<std::uint32_t>(marks_.size());
            search_ = 8;
        }
        marks_[start] = search_;
        queue_.assign(1, start);
    }

    void spread(Cell cell, Exits exits) {
        for (const Direction direction : all_directions) {
            if (allows(exits, direction) && marks_[cell + direction] < search_) {
                marks_[cell + direction] = search_ | static_cast<std::uint32_t>(direction);
                queue_.push_back(cell + direction);
            }
        }
    }

    [[nodiscard]] Path path_between(Cell start, Cell cell) const {
        Path path;
        for (; cell != start; cell = cell + reverse(path.back())) {
            path.push_back(static_cast<Direction>(marks_[cell] & 7U));
        }
        return path;
    }

    Grid<std::uint32_t> marks_; ///< the search that reached a cell, plus the step that did
    std::uint32_t search_ = 0;
    std::vector<Cell> queue_;
};

} // namespace marchland::sim
