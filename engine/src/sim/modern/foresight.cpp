#include "sim/modern/traffic.hpp"

namespace marchland::sim {
namespace {

Walk walk_through(const CostGrid& costs, Cell from, std::span<const Cell> cells, Status status) {
    Walk walk{{from}, 0, 0, status};
    for (const Cell cell : cells) {
        const Offset way = cell - walk.path.back();
        walk.ticks += (way.dx != 0 && way.dy != 0 ? modern_steps.diagonal : modern_steps.straight) *
                      costs[cell];
        walk.slow_steps += costs[cell] > 1 ? 1 : 0;
        walk.path.push_back(cell);
    }
    return walk;
}

} // namespace

Foresight foresee(const Traffic& traffic, UnitId id, Cell goal) {
    const Unit& unit = traffic.roster[id];
    const Mover& mover = traffic.mover(id);
    const Terrain& terrain = traffic.terrain;
    const CostGrid& costs = terrain.costs(unit.player);
    if (!terrain.is_open(unit.at)) {
        return {{{unit.at}, 0, 0, Status::partial}, unit.at, unit.at}; // removed, and built over
    }
    const bool running =
        unit.status == Status::moving && unit.goal == goal && mover.march != MarchId::none;
    const Cell origin = running ? mover.origin : unit.at;
    Errand errand{&costs, &terrain.areas(), terrain.moves(), goal, {unit.at}};
    if (running) {
        const March& march = traffic.march_of(id);
        if (march.target && traffic.need_of(march) == Need::nothing) {
            return {walk_through(costs, unit.at, traffic.way_ahead(id, SIZE_MAX), march.outcome),
                    *march.target, origin, &march};
        }
        errand.old_target = march.target;
    }
    Searcher searcher;
    const Plan plan = make_plan(errand, searcher);
    if (plan.field.at(unit.at) == unreachable) { // too far for a `Distance`
        return {{{unit.at}, 0, 0, Status::partial}, plan.target, origin};
    }
    Path path = Descent{plan.field, costs, terrain.moves(), origin, plan.target}.steps(unit.at);
    std::reverse(path.begin(), path.end());
    return {walk_through(costs, unit.at, cells_along(path, unit.at),
                         plan.target == goal ? Status::arrived : Status::partial),
            plan.target, origin};
}

} // namespace marchland::sim
