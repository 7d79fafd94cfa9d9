#include "path/bucket_fill.hpp"

#include <array>
#include <bit>

namespace marchland {
namespace {

std::size_t ring_size(const SearchMap::Layout& map) {
    return map.dearest_step() / map.cheapest_step() + BucketFill::lead + 3;
}

/// For each step, the exits that are worth trying after it: not those to the cell before, or to
/// the neighbours that it has already reached as cheaply.
std::array<Exits, 8> onward_exits(const SearchMap::Layout& map) {
    const StepCosts steps = map.steps;
    const bool cutting_pays =
        steps.moves == Moves::eight && steps.corners == Corners::cut &&
        Distance{steps.diagonal} * map.greatest_cost <=
            Distance{steps.straight} * map.greatest_cost + map.cheapest_step();
    std::array<Exits, 8> onward{};
    for (const Direction way : all_directions) {
        for (const Direction next : all_directions) {
            const Cell end = Cell{} + way + next;
            const int square = end.x * end.x + end.y * end.y;
            if (square > (cutting_pays ? 2 : 1)) {
                onward[static_cast<std::size_t>(way)] |= exit_to(next);
            }
        }
    }
    return onward;
}

} // namespace

bool BucketFill::can_serve(const SearchMap::Layout& map) {
    return ring_size(map) < 1024;
}

bool BucketFill::run(const Search& search) {
    const SearchMap::Layout& map = search.map;
    const Cost* const costs = map.costs.values().data();
    const Exits* const exits = map.exits.values().data();
    Distance* const field = search.field.values().data();
    const auto onward = onward_exits(map);
    std::array<std::uint32_t, 8> strides{}; // these wrap round for steps back
    std::array<Distance, 8> prices{};
    for (std::size_t way = 0; way < strides.size(); ++way) {
        strides[way] = direction_offsets[way].dy * map.costs.width() + direction_offsets[way].dx;
        prices[way] = map.price(all_directions[way]);
    }
    // Rounded up, so that a step always leads to a later bucket.
    const std::uint64_t per_bucket = std::uint64_t{unreachable} / map.cheapest_step() + 1;
    const auto bucket_of = [per_bucket](Distance distance) {
        return static_cast<std::size_t>(distance * per_bucket >> 32U);
    };
    const Distance lead_distance = lead * map.cheapest_step();
    const std::size_t unsafe = bucket_of(unreachable - lead_distance - map.dearest_step());
    const Distance never = unreachable;
    const Distance& at_start = search.start ? search.field[*search.start] : never;

    const auto expand = [&](BucketRing::Entry from) {
        const Distance horizon = from.distance + lead_distance;
        do {
            std::size_t way = std::countr_zero(from.exits);
            std::uint32_t cell = from.cell + strides[way];
            Distance distance = from.distance + prices[way] * costs[from.cell];
            while (distance < field[cell]) {
                field[cell] = distance;
                const std::uint32_t ways = exits[cell] & onward[way];
                if (ways == 0 || (ways & (ways - 1)) != 0 || distance >= horizon) {
                    ring_.push(bucket_of(distance), {cell, distance, ways});
                    break;
                }
                way = std::countr_zero(ways);
                distance += prices[way] * costs[cell];
                cell += strides[way];
            }
            from.exits &= from.exits - 1;
        } while (from.exits != 0);
    };

    ring_.reset(ring_size(map));
    for (const Cell goal : search.goals) {
        const auto cell = static_cast<std::uint32_t>(map.costs.index(goal));
        ring_.push(0, {cell, 0, exits[cell]});
    }
    for (auto now = ring_.first_filled(0); now && *now <= bucket_of(at_start);
         now = ring_.first_filled(*now + 1)) {
        if (*now >= unsafe) {
            return false;
        }
        for (const BucketRing::Entry entry : ring_.take(*now)) {
            if (field[entry.cell] == entry.distance) {
                expand(entry);
            }
        }
    }
    return true;
}

} // namespace marchland
