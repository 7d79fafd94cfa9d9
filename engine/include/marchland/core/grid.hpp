/// A value for each cell of a rectangle.
///
/// A grid owns its values and copies deeply. Any number of threads may read one
/// that none writes. Access takes constant time and is not checked: ask
/// `contains` first.
#pragma once

#include <marchland/core/cell.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace marchland {

template <class T> class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = T{}) : size_(size), values_(size.cells(), value) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int width() const { return size_.width; }
    [[nodiscard]] int height() const { return size_.height; }
    [[nodiscard]] bool contains(Cell cell) const { return size_.contains(cell); }

    [[nodiscard]] T& operator[](Cell cell) { return values_[index(cell)]; }
    [[nodiscard]] const T& operator[](Cell cell) const { return values_[index(cell)]; }

    /// Row by row, from the top.
    [[nodiscard]] std::span<T> values() { return values_; }
    [[nodiscard]] std::span<const T> values() const { return values_; }

    /// Where `cell` is in `values()`.
    [[nodiscard]] std::size_t index(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(size_.width) +
               static_cast<std::size_t>(cell.x);
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Size size_;
    std::vector<T> values_;
};

/// Calls `visit(cell)` for every cell, row by row.
template <class Visit> void for_each_cell(Size size, Visit visit) {
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            visit(Cell{x, y});
        }
    }
}

} // namespace marchland
