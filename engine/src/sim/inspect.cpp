#include "sim/world_parts.hpp"

#include <marchland/sim/inspect.hpp>

#include <limits>

namespace marchland {
namespace {

/// The PathMap of the ground and the mover, and grids of its size with nothing in them.
Inspection prepared(const World& world, const Unit& mover, Cell goal) {
    const Size size = bordered(world.tiles().size());
    Inspection seen{goal, PathMap(size, code::blocked), {}, Grid(size, no_wave)};
    seen.arrows = Grid<std::optional<Direction>>(size);
    const Tiles& tiles = world.tiles();
    const CostGrid& costs = sim::WorldParts::of(world).traffic.terrain.costs(mover.player);
    for_each_cell(tiles.size(), [&](Cell cell) {
        if (costs[cell] != wall) {
            seen.before[bordered(cell)] =
                tiles[cell] == ground_of(mover.player) ? code::own : code::other;
        }
    });
    seen.before[bordered(mover.at)] = code::mover;
    return seen;
}

Inspection inspect_classic(const World& world, const Unit& mover, Cell goal) {
    const sim::Traffic& traffic = sim::WorldParts::of(world).traffic;
    Inspection seen = prepared(world, mover, goal);
    for (const Unit& other : world.units()) {
        if (!other.removed && other.at != mover.at) {
            seen.before[bordered(other.at)] = code::blocked;
        }
    }
    seen.fill_ran = !sim::stands_before_goal(traffic.terrain, traffic.roster, mover.at, goal);
    if (seen.fill_ran) {
        seen.before[bordered(goal)] = code::goal;
    }
    seen.filled = seen.before;
    if (seen.fill_ran) {
        const PathMapFill fill = fill_path_map(seen.filled, bordered(goal), world.rules().moves,
                                               world.rules().slowdown, &seen.waves);
        seen.last_wave = fill.last_wave;
        seen.step = fill.step;
    }
    return seen;
}

/// The costs that the unit's plan was or would be made from.
CostGrid costs_behind(const sim::Traffic& traffic, Player player, const sim::Foresight& sight) {
    const sim::March* march = sight.march;
    if (march == nullptr || !march->wary) {
        return traffic.terrain.costs(player);
    }
    CostGrid costs = traffic.wary_costs(player);
    if (const sim::Field* field = march->field.get()) {
        sim::for_each_in(field->window, [&](Cell cell) {
            costs[cell] = field->costs[sim::within(field->window, cell)];
        });
    }
    costs[sight.target] = traffic.terrain.costs(player)[sight.target];
    return costs;
}

Inspection inspect_modern(const World& world, UnitId id, Cell goal) {
    const sim::Traffic& traffic = sim::WorldParts::of(world).traffic;
    const Unit& mover = world.unit(id);
    const sim::Foresight sight = sim::foresee(traffic, id, goal);
    Inspection seen = prepared(world, mover, sight.target);
    seen.before[bordered(sight.target)] = code::goal;
    seen.filled = seen.before;

    Searcher searcher;
    const Moves moves = world.rules().moves;
    const sim::Field field = sim::fill_window(sim::whole(world.tiles().size()),
                                              costs_behind(traffic, mover.player, sight),
                                              {&sight.target, 1}, moves, searcher);
    const sim::Descent descent{field, traffic.terrain.costs(mover.player), moves, sight.origin,
                               sight.target};
    for_each_cell(world.tiles().size(), [&](Cell cell) {
        const Distance ticks = field.ticks[cell];
        if (ticks == unreachable) {
            return;
        }
        const auto number = static_cast<std::int32_t>(
            std::min<Distance>(ticks, std::numeric_limits<std::int32_t>::max() - 9));
        const std::int32_t wave = (number + 9) / 10;
        seen.filled[bordered(cell)] = number;
        seen.waves[bordered(cell)] = wave;
        seen.last_wave = std::max(seen.last_wave, wave);
        seen.arrows[bordered(cell)] = descent.best(cell);
    });
    // Round an enemy, and on to its place in a group, a unit leaves the field.
    const std::vector<Cell>& path = sight.walk.path;
    for (std::size_t i = path.size() - 1; i > 0; --i) {
        seen.step = direction_between(path[i - 1], path[i]);
        seen.arrows[bordered(path[i - 1])] = seen.step;
    }
    return seen;
}

/// While nobody else moves, the numbers on the mover's way are the same in every fill, so one
/// PathMap shows the whole walk.
Walk preview_classic(const World& world, const Unit& mover, Cell goal) {
    const sim::Traffic& traffic = sim::WorldParts::of(world).traffic;
    const Inspection seen = inspect_classic(world, mover, goal);
    Walk walk{{mover.at}};
    for (std::optional<Direction> step = seen.step; step;) {
        const Cell at = walk.path.back() + *step;
        walk.path.push_back(at);
        walk.ticks += sim::classic_step_ticks * traffic.terrain.costs(mover.player)[at];
        step.reset();
        if (sim::stands_before_goal(traffic.terrain, traffic.roster, at, goal)) {
            break;
        }
        std::int32_t least = seen.filled[bordered(at)];
        for (const Direction direction : directions(world.rules().moves)) {
            const std::int32_t number = seen.filled[bordered(at + direction)];
            if (number >= 0 && number < least) {
                least = number;
                step = direction;
            }
        }
    }
    walk.status = walk.path.back() == goal ? Status::arrived : Status::partial;
    return walk;
}

} // namespace

Inspection inspect(const World& world, UnitId unit, Cell goal) {
    return world.rules().preset == Preset::modern ? inspect_modern(world, unit, goal)
                                                  : inspect_classic(world, world.unit(unit), goal);
}

Walk preview(const World& world, UnitId unit, Cell goal) {
    const Unit& walker = world.unit(unit);
    Walk walk = world.rules().preset == Preset::modern
                    ? sim::foresee(sim::WorldParts::of(world).traffic, unit, goal).walk
                    : preview_classic(world, walker, goal);
    walk.slow_steps =
        static_cast<int>(std::count_if(walk.path.begin() + 1, walk.path.end(), [&](Cell cell) {
            return world.tiles()[cell] != ground_of(walker.player);
        }));
    return walk;
}

Walk lone_walk(const Tiles& tiles, const Rules& rules, Player player, Cell from, Cell goal) {
    const World alone({.rules = rules, .tiles = tiles, .units = {{player, from}}});
    return preview(alone, UnitId{}, goal);
}

} // namespace marchland
