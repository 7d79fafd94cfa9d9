#include "harness/peers.hpp"

#include <algorithm>
#include <queue>

namespace marchland::bench {
namespace {

/// What a careful programmer writes by hand: a flat grid with a border of walls, so that no bounds
/// are checked, and a `std::priority_queue` of eight-byte entries.
class HeapGrid : public FieldPeer {
public:
    HeapGrid(const CostGrid& costs, StepCosts steps)
        : costs_({costs.width() + 2, costs.height() + 2}, wall), field_(costs_.size()),
          steps_(steps) {
        for_each_cell(costs.size(), [&](Cell cell) { costs_[cell + border] = costs[cell]; });
    }

    void fill(Cell goal) override {
        const Cost* const costs = costs_.values().data();
        Distance* const field = field_.values().data();
        const std::size_t row = costs_.width();
        const bool cut = steps_.corners == Corners::cut;
        const auto offer = [&](std::size_t cell, Distance distance) {
            if (costs[cell] != wall && distance < field[cell]) {
                field[cell] = distance;
                open_.push({distance, static_cast<std::uint32_t>(cell)});
            }
        };
        std::fill_n(field, costs_.size().cells(), unreachable);
        offer(costs_.index(goal + border), 0);
        while (!open_.empty()) {
            const Distance distance = open_.top().distance;
            const std::size_t cell = open_.top().cell;
            open_.pop();
            if (distance != field[cell]) {
                continue;
            }
            const Distance straight = distance + steps_.straight * costs[cell];
            const Distance diagonal = distance + steps_.diagonal * costs[cell];
            offer(cell - 1, straight);
            offer(cell + 1, straight);
            for (const std::size_t next : {cell - row, cell + row}) {
                offer(next, straight);
                if (cut || (costs[next] != wall && costs[cell - 1] != wall)) {
                    offer(next - 1, diagonal);
                }
                if (cut || (costs[next] != wall && costs[cell + 1] != wall)) {
                    offer(next + 1, diagonal);
                }
            }
        }
    }

    [[nodiscard]] Distance distance(Cell cell) const override { return field_[cell + border]; }

private:
    struct Entry {
        Distance distance;
        std::uint32_t cell;
        bool operator<(Entry other) const { return distance > other.distance; }
    };
    static constexpr Offset border{1, 1};

    CostGrid costs_;
    DistanceField field_;
    StepCosts steps_;
    std::priority_queue<Entry> open_;
};

} // namespace

std::unique_ptr<FieldPeer> heap_dijkstra(const CostGrid& costs, StepCosts steps) {
    return std::make_unique<HeapGrid>(costs, steps);
}

} // namespace marchland::bench
