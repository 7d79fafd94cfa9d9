/// Sums on cells and directions that searches and rules both need.
#pragma once

#include <marchland/core/cell.hpp>

namespace marchland {

inline constexpr std::array reversed_directions{
    Direction::west,       Direction::east,       Direction::south,      Direction::north,
    Direction::north_east, Direction::north_west, Direction::south_east, Direction::south_west};

constexpr Direction reverse(Direction direction) {
    return reversed_directions[static_cast<std::size_t>(direction)];
}

/// As the crow flies.
constexpr std::int64_t squared_distance(Cell a, Cell b) {
    const Offset way = a - b;
    return std::int64_t{way.dx} * way.dx + std::int64_t{way.dy} * way.dy;
}

} // namespace marchland
