#include <marchland/sim/inspect.hpp>

namespace marchland {

Inspection inspect(const World& world, UnitId id, Cell goal) {
    const Unit& mover = world.unit(id);
    const Size size = bordered(world.tiles().size());
    Inspection seen{goal, PathMap(size, code::blocked), {}, Grid<std::int32_t>(size, no_wave)};
    seen.arrows = Grid<std::optional<Direction>>(size);
    for_each_cell(world.tiles().size(), [&](Cell cell) {
        const Tile tile = world.tiles()[cell];
        if (!is_wall(tile) && !world.unit_at(cell)) {
            seen.before[bordered(cell)] = tile == ground_of(mover.player) ? code::own : code::other;
        }
    });
    seen.before[bordered(mover.at)] = code::mover;
    for (const Direction direction : directions(world.rules().moves)) {
        if (mover.at + direction == goal && seen.before[bordered(goal)] == code::blocked) {
            seen.fill_ran = false;
            seen.filled = seen.before;
            return seen;
        }
    }
    seen.before[bordered(goal)] = code::goal;
    seen.filled = seen.before;
    const PathMapFill fill = fill_path_map(seen.filled, bordered(goal), world.rules().moves,
                                           world.rules().slowdown, &seen.waves);
    seen.last_wave = fill.last_wave;
    seen.step = fill.step;
    return seen;
}

Walk preview(const World& world, UnitId id, Cell goal) {
    Scenario still{.rules = world.rules(), .tiles = world.tiles()};
    const Unit& mover = world.unit(id);
    still.units.push_back({mover.player, mover.at});
    for (const Unit& other : world.units()) {
        if (&other != &mover && !other.removed) {
            still.units.push_back({other.player, other.at});
        }
    }
    World future(still);
    Walk walk{{mover.at}};
    const Order order = Move{{UnitId{}}, goal};
    for (future.tick({&order, 1}); !future.stepped().empty(); future.tick()) {
        const Unit& walker = future.unit(UnitId{});
        walk.path.push_back(walker.at);
        walk.ticks += walker.step.ticks;
        walk.slow_steps += world.tiles()[walker.at] == ground_of(mover.player) ? 0 : 1;
        while (future.now() < walker.step.ends()) {
            future.tick();
        }
    }
    walk.status = walk.path.back() == goal ? Status::arrived : Status::partial;
    return walk;
}

Walk lone_walk(const Tiles& tiles, const Rules& rules, Player player, Cell from, Cell goal) {
    return preview(World({.rules = rules, .tiles = tiles, .units = {{player, from}}}), UnitId{},
                   goal);
}

} // namespace marchland
