#include "path/bucket_fill.hpp"

#include <array>
#include <bit>

namespace marchland {
namespace {

constexpr unsigned way_bits = 4;
constexpr unsigned no_way = 8; ///< in place of a direction, for a goal

std::size_t ring_size(const SearchMap::Layout& map) {
    return std::bit_ceil(map.dearest_step() / map.cheapest_step() + 3);
}

/// For each step, the exits that are worth trying after it: not those to the cell before, or to
/// the neighbours that it has already reached as cheaply.
std::array<Exits, no_way + 1> onward_exits(const SearchMap::Layout& map) {
    const StepCosts steps = map.steps;
    const bool cutting_pays =
        steps.moves == Moves::eight && steps.corners == Corners::cut &&
        Distance{steps.diagonal} * map.greatest_cost <=
            Distance{steps.straight} * map.greatest_cost + map.cheapest_step();
    std::array<Exits, no_way + 1> onward{};
    onward[no_way] = 0xFF;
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
    const std::uint64_t last_safe = bucket_of(unreachable - map.dearest_step()) - 1;
    const Distance never = unreachable;
    const Distance& at_start = search.start ? search.field[*search.start] : never;

    const std::size_t mask = ring_size(map) - 1;
    ring_.resize(mask + 1);
    for (std::vector<Entry>& bucket : ring_) {
        bucket.clear();
    }
    for (const Cell goal : search.goals) {
        const auto index = static_cast<std::uint32_t>(map.costs.index(goal));
        ring_[0].push_back({index << way_bits | no_way, 0});
    }

    std::vector<Entry>* const ring = ring_.data();
    std::size_t waiting = search.goals.size();
    for (std::uint64_t now = 0; waiting > 0 && now <= bucket_of(at_start); ++now) {
        if (now > last_safe) {
            return false;
        }
        std::vector<Entry>& bucket = ring[now & mask];
        for (const auto [cell_and_way, distance] : bucket) {
            const std::uint32_t cell = cell_and_way >> way_bits;
            if (field[cell] != distance) {
                continue;
            }
            const Distance cost = costs[cell];
            unsigned ways = exits[cell] & onward[cell_and_way % (1U << way_bits)];
            for (; ways != 0; ways &= ways - 1) {
                const unsigned way = std::countr_zero(ways);
                const std::uint32_t next = cell + strides[way];
                const Distance offer = distance + prices[way] * cost;
                if (offer < field[next]) {
                    field[next] = offer;
                    ring[bucket_of(offer) & mask].push_back({next << way_bits | way, offer});
                    ++waiting;
                }
            }
        }
        waiting -= bucket.size();
        bucket.clear();
    }
    return true;
}

} // namespace marchland
