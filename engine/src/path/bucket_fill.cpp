#include "path/bucket_fill.hpp"

#include <array>
#include <bit>

namespace marchland {
namespace {

std::size_t ring_size(const SearchMap::Layout& map) {
    return std::bit_ceil(map.dearest_step() / map.cheapest_step() + BucketFill::lead + 3);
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

void BucketFill::Bucket::grow() {
    const std::size_t used = room_.size();
    room_.resize(2 * used + 16);
    tail_ = room_.data() + used;
    end_ = room_.data() + room_.size();
}

bool BucketFill::can_serve(const SearchMap::Layout& map) {
    return ring_size(map) <= 1024;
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
    const auto bucket_of = [per_bucket](Distance distance) { return distance * per_bucket >> 32U; };
    const Distance lead_distance = lead * map.cheapest_step();
    const Distance last_safe = unreachable - lead_distance - map.dearest_step();
    const Distance never = unreachable;
    const Distance& at_start = search.start ? search.field[*search.start] : never;

    const std::size_t mask = ring_size(map) - 1;
    ring_.resize(mask + 1);
    for (Bucket& bucket : ring_) {
        bucket.take_all();
    }
    Bucket* const ring = ring_.data();
    std::size_t waiting = 0;
    const auto queue = [&](Entry entry) {
        const bool leads_on = entry.exits != 0;
        ring[bucket_of(entry.distance) & mask].push_if(leads_on, entry);
        waiting += leads_on ? 1 : 0;
    };
    const auto take_first_exit = [&](Entry from) {
        const unsigned way = std::countr_zero(from.exits);
        const std::uint32_t cell = from.cell + strides[way];
        return Entry{cell, from.distance + prices[way] * costs[from.cell],
                     static_cast<std::uint32_t>(exits[cell] & onward[way])};
    };
    const auto expand = [&](Entry entry) {
        const Distance horizon = entry.distance + lead_distance;
        do {
            for (Entry next = take_first_exit(entry); next.distance < field[next.cell];
                 next = take_first_exit(next)) {
                field[next.cell] = next.distance;
                const bool corridor = next.exits != 0 && (next.exits & (next.exits - 1)) == 0;
                if (!corridor || next.distance >= horizon) {
                    queue(next);
                    break;
                }
            }
            entry.exits &= entry.exits - 1;
        } while (entry.exits != 0);
    };

    for (const Cell goal : search.goals) {
        const auto cell = static_cast<std::uint32_t>(map.costs.index(goal));
        queue({cell, 0, exits[cell]});
    }
    const std::uint64_t unsafe = bucket_of(last_safe);
    for (std::uint64_t now = 0; waiting > 0 && now <= bucket_of(at_start); ++now) {
        if (now == unsafe) {
            return false;
        }
        for (const Entry entry : ring[now & mask].take_all()) {
            --waiting;
            if (field[entry.cell] == entry.distance) {
                expand(entry);
            }
        }
    }
    return true;
}

} // namespace marchland
