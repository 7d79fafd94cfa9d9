#include "play/question.hpp"

#include "base/nearest.hpp"

namespace marchland::play {

Question Question::of(const World& world, UnitId unit, Cell goal) {
    Hasher crowd;
    if (world.rules().preset == Preset::classic) {
        for (const Unit& other : world.units()) {
            crowd.add(other.at);
            crowd.add(other.removed);
        }
    }
    return {unit, world.unit(unit).at, goal, world.rules(), world.tiles_revision(), crowd.result()};
}

const Walk& Forecast::of(const World& world, UnitId unit, Cell goal) {
    Question asked = Question::of(world, unit, goal);
    // In an army somebody steps in every tick, and a classic preview is a fill for each step.
    constexpr std::size_t army = 100;
    if (world.units().size() > army) {
        asked.crowd = {};
    }
    if (question_ != asked) {
        question_ = asked;
        walk_ = preview(world, unit, goal);
    }
    return walk_;
}

Cell sample_goal(const World& world, UnitId unit) {
    const Tiles& tiles = world.tiles();
    const Cell from = world.unit(unit).at;
    const Cell mirror{tiles.width() - 1 - from.x, tiles.height() - 1 - from.y};
    const auto is_open = [&](Cell cell) { return !is_wall(tiles[cell]) && !world.unit_at(cell); };
    return nearest_cell(tiles.size(), mirror, is_open).value_or(from);
}

} // namespace marchland::play
