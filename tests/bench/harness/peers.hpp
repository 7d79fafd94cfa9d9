/// Other ways to search a grid. Each prepares all it can in its constructor, which is not timed.
#pragma once

#include <marchland/path/flood_fill.hpp>

#include <memory>
#include <vector>

namespace marchland::bench {

class FieldPeer {
public:
    virtual ~FieldPeer() = default;
    virtual void fill(Cell goal) = 0;
    /// After `fill`, in our units.
    [[nodiscard]] virtual Distance distance(Cell cell) const = 0;
};

class RoutePeer {
public:
    virtual ~RoutePeer() = default;
    virtual void search(Cell from, Cell to) = 0;
    /// After `search`, the start first. Empty if there is no way.
    [[nodiscard]] virtual std::vector<Cell> take_cells() = 0;
};

[[nodiscard]] std::unique_ptr<FieldPeer> libtcod_dijkstra(const CostGrid& costs, StepCosts steps);
[[nodiscard]] std::unique_ptr<RoutePeer> libtcod_a_star(const CostGrid& costs, StepCosts steps);
[[nodiscard]] std::unique_ptr<FieldPeer> boost_dijkstra(const CostGrid& costs, StepCosts steps);
[[nodiscard]] std::unique_ptr<FieldPeer> heap_dijkstra(const CostGrid& costs, StepCosts steps);

} // namespace marchland::bench
