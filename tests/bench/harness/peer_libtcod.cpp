#include "harness/peers.hpp"

#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <algorithm>
#include <utility>

namespace marchland::bench {
namespace {

/// A map as libtcod takes it: its own map type where that can say everything, else a callback.
class TcodGround {
public:
    TcodGround(CostGrid costs, StepCosts steps) : costs_(std::move(costs)), steps_(steps) {
        const auto values = costs_.values();
        if (steps.corners == Corners::cut && *std::max_element(values.begin(), values.end()) == 1) {
            map_.reset(TCOD_map_new(costs_.width(), costs_.height()));
            for_each_cell(costs_.size(), [&](Cell cell) {
                TCOD_map_set_properties(map_.get(), cell.x, cell.y, true, costs_[cell] != wall);
            });
        }
    }

    /// A fill runs from the goal, against the way that units walk, and so pays for the cell left.
    template <bool Backwards, class FromMap, class FromFunction>
    auto make(FromMap from_map, FromFunction from_function) {
        const float diagonal =
            static_cast<float>(steps_.diagonal) / static_cast<float>(steps_.straight);
        return map_ ? from_map(map_.get(), diagonal)
                    : from_function(costs_.width(), costs_.height(), &price<Backwards>, this,
                                    diagonal);
    }

private:
    template <bool Backwards>
    static float price(int from_x, int from_y, int to_x, int to_y, void* user_data) {
        const auto& ground = *static_cast<const TcodGround*>(user_data);
        const CostGrid& costs = ground.costs_;
        const Cost entered = costs[{to_x, to_y}];
        if (entered == wall || (ground.steps_.corners == Corners::avoid &&
                                (costs[{from_x, to_y}] == wall || costs[{to_x, from_y}] == wall))) {
            return 0;
        }
        return Backwards ? costs[{from_x, from_y}] : entered;
    }

    CostGrid costs_;
    StepCosts steps_;
    std::unique_ptr<TCOD_Map, decltype(&TCOD_map_delete)> map_{nullptr, TCOD_map_delete};
};

class TcodDijkstra : public FieldPeer {
public:
    TcodDijkstra(const CostGrid& costs, StepCosts steps)
        : ground_(costs, steps), straight_(steps.straight),
          search_(ground_.make<true>(TCOD_dijkstra_new, TCOD_dijkstra_new_using_function),
                  TCOD_dijkstra_delete) {}

    void fill(Cell goal) override { TCOD_dijkstra_compute(search_.get(), goal.x, goal.y); }

    [[nodiscard]] Distance distance(Cell cell) const override {
        const std::uint64_t hundredths = search_->distances[cell.y * search_->width + cell.x];
        return hundredths == unreachable ? unreachable
                                         : static_cast<Distance>(hundredths * straight_ / 100);
    }

private:
    TcodGround ground_;
    Distance straight_;
    std::unique_ptr<TCOD_Dijkstra, decltype(&TCOD_dijkstra_delete)> search_;
};

class TcodAStar : public RoutePeer {
public:
    TcodAStar(const CostGrid& costs, StepCosts steps)
        : ground_(costs, steps),
          search_(ground_.make<false>(TCOD_path_new_using_map, TCOD_path_new_using_function),
                  TCOD_path_delete) {}

    void search(Cell from, Cell to) override {
        found_ = TCOD_path_compute(search_.get(), from.x, from.y, to.x, to.y);
    }

    [[nodiscard]] std::vector<Cell> take_cells() override {
        std::vector<Cell> cells;
        Cell cell;
        TCOD_path_get_origin(search_.get(), &cell.x, &cell.y);
        for (bool more = found_; more;) {
            cells.push_back(cell);
            more = TCOD_path_walk(search_.get(), &cell.x, &cell.y, false);
        }
        return cells;
    }

private:
    TcodGround ground_;
    std::unique_ptr<TCOD_Path, decltype(&TCOD_path_delete)> search_;
    bool found_ = false;
};

} // namespace

std::unique_ptr<FieldPeer> libtcod_dijkstra(const CostGrid& costs, StepCosts steps) {
    return std::make_unique<TcodDijkstra>(costs, steps);
}

std::unique_ptr<RoutePeer> libtcod_a_star(const CostGrid& costs, StepCosts steps) {
    return std::make_unique<TcodAStar>(costs, steps);
}

} // namespace marchland::bench
