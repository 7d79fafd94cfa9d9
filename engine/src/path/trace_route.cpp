#include "core/geometry.hpp"
#include "path/search.hpp"

#include <bit>
#include <cstdlib>

namespace marchland {

Route trace_route(const SearchMap::Layout& map, DistanceField& field, Cell from, Cell to) {
    const Offset line = to - from;
    const auto off_the_line = [&](Cell cell) {
        return std::abs(std::int64_t{cell.x - from.x} * line.dy -
                        std::int64_t{cell.y - from.y} * line.dx);
    };

    Route route{{from}, field[from]};
    Distance left = route.distance;
    unsigned back = 0;
    for (Cell cell = from; cell != to;) {
        // Where steps are free the field has flats, on which the walk must not go in circles.
        field[cell] = unreachable;
        Cell best = cell;
        Direction taken{};
        for (unsigned exits = map.exits[cell] & ~back; exits != 0; exits &= exits - 1) {
            const auto direction = static_cast<Direction>(std::countr_zero(exits));
            const Cell next = cell + direction;
            const std::uint64_t step = map.price(direction) * map.costs[next];
            if (field[next] + step == left &&
                (best == cell || off_the_line(next) < off_the_line(best))) {
                taken = direction;
                best = next;
            }
        }
        if (best == cell) { // a dead end of a flat
            route.cells.pop_back();
            back = 0;
            cell = route.cells.back();
        } else {
            left = field[best];
            back = exit_to(reverse(taken));
            route.cells.push_back(best);
            cell = best;
        }
    }
    return route;
}

} // namespace marchland
