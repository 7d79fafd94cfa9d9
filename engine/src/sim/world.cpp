#include "sim/saving.hpp"
#include "sim/world_parts.hpp"

#include <atomic>

namespace marchland {
namespace {

Cost cost_of(Tile tile, Player player, int slowdown) {
    if (is_wall(tile)) {
        return wall;
    }
    return static_cast<Cost>(tile == ground_of(player) ? 1 : slowdown);
}

CostGrid costs_of(const Tiles& tiles, Player player, int slowdown) {
    std::array<Cost, 256> table{};
    for (const Tile tile : all_tiles) {
        table[static_cast<std::size_t>(tile)] = cost_of(tile, player, slowdown);
    }
    CostGrid costs(tiles.size());
    std::transform(tiles.values().begin(), tiles.values().end(), costs.values().begin(),
                   [&](Tile tile) { return table[static_cast<std::size_t>(tile)]; });
    return costs;
}

sim::Terrain terrain_of(const Tiles& tiles, const Rules& rules) {
    return {costs_of(tiles, Player::one, rules.slowdown),
            costs_of(tiles, Player::two, rules.slowdown), rules.moves};
}

bool are_valid(const Rules& rules) {
    return rules.preset <= Preset::modern &&
           (rules.moves == Moves::four || rules.moves == Moves::eight) && rules.slowdown >= 1 &&
           rules.slowdown <= max_slowdown;
}

bool is_known(Tile tile) {
    return tile_from(letter(tile)).has_value();
}

/// No two sets of tiles get the same, so a view can tell when its world was swapped for another.
std::uint64_t fresh_revision() {
    static std::atomic<std::uint64_t> revisions = 0;
    return ++revisions;
}

} // namespace

namespace sim {

WorldParts::WorldParts(Rules chosen, const Tiles& ground)
    : rules(chosen), tiles(ground), tiles_revision(fresh_revision()),
      traffic(terrain_of(ground, chosen), {}) {}

void WorldParts::apply(const Move& move) {
    traffic.send(move.units, move.to, move.queue);
}

void WorldParts::apply(const Stop& stop) {
    for (const UnitId id : stop.units) {
        if (traffic.roster.has(id)) {
            is_modern() ? traffic.stop(id) : traffic.roster.stop(id);
        }
    }
}

void WorldParts::apply(const SetRules& order) {
    if (order.rules == rules || !are_valid(order.rules)) {
        return;
    }
    const bool was_modern = is_modern();
    rules = order.rules;
    classic = {};
    if (!is_modern()) {
        traffic.hand_over();
    }
    traffic.replace_terrain(terrain_of(tiles, rules));
    if (is_modern() && !was_modern) {
        traffic.take_over();
    }
}

void WorldParts::apply(const SetTiles& order) {
    const Tile tile = order.tile;
    bool changed = false;
    for (const Cell cell : order.cells) {
        if (!is_known(tile) || !tiles.contains(cell) || tiles[cell] == tile ||
            (is_wall(tile) && traffic.roster.holder(cell))) {
            continue;
        }
        const bool opens = is_wall(tiles[cell]) && !is_wall(tile);
        tiles[cell] = tile;
        traffic.terrain.set(cell, cost_of(tile, Player::one, rules.slowdown),
                            cost_of(tile, Player::two, rules.slowdown));
        if (opens) {
            opened(cell);
        }
        changed = true;
    }
    if (changed) {
        tiles_revision = fresh_revision();
    }
}

void WorldParts::opened(Cell cell) {
    if (ClassicSearch* search = classic.made()) {
        search->opened(traffic.terrain, traffic.roster, cell);
    }
}

} // namespace sim

World::World(const Scenario& scenario)
    : parts_(std::make_unique<sim::WorldParts>(scenario.rules, scenario.tiles)) {
    for (const Placement& placement : scenario.units) {
        add_unit(placement);
    }
}

World::World(const World& other) : parts_(std::make_unique<sim::WorldParts>(*other.parts_)) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

World& World::operator=(const World& other) {
    return *this = World(other);
}

void World::tick(std::span<const Order> orders) {
    for (const Order& order : orders) {
        std::visit([&](const auto& one) { parts_->apply(one); }, order);
    }
    sim::Traffic& traffic = parts_->traffic;
    if (parts_->is_modern()) {
        traffic.tick();
        return;
    }
    traffic.roster.begin_tick();
    traffic.roster.for_each_ready([&](UnitId id) {
        sim::update_classic(traffic.terrain, traffic.roster,
                            parts_->classic.get(tiles().size(), rules().slowdown), id);
    });
    traffic.roster.end_tick();
}

std::optional<UnitId> World::add_unit(const Placement& placement) {
    sim::Traffic& traffic = parts_->traffic;
    if (!traffic.terrain.is_open(placement.at) || unit_at(placement.at)) {
        return std::nullopt;
    }
    return parts_->is_modern() ? traffic.add_unit(placement.at, placement.player, placement.kind)
                               : traffic.roster.add(placement.at, placement.player, placement.kind);
}

void World::remove_unit(UnitId id) {
    sim::Traffic& traffic = parts_->traffic;
    if (traffic.roster.has(id)) {
        parts_->is_modern() ? traffic.remove_unit(id) : traffic.roster.remove(id);
        parts_->opened(unit(id).at);
    }
}

Tick World::now() const {
    return parts_->traffic.now();
}

const Rules& World::rules() const {
    return parts_->rules;
}

const Tiles& World::tiles() const {
    return parts_->tiles;
}

std::uint64_t World::tiles_revision() const {
    return parts_->tiles_revision;
}

std::span<const Unit> World::units() const {
    return parts_->traffic.roster.units();
}

std::optional<UnitId> World::unit_at(Cell cell) const {
    return parts_->traffic.roster.unit_at(cell);
}

std::vector<Cell> World::queued_goals(UnitId id) const {
    return parts_->traffic.roster.queued_goals(id);
}

std::span<const UnitId> World::stepped() const {
    return parts_->traffic.roster.stepped();
}

bool World::at_rest() const {
    return parts_->traffic.at_rest();
}

FieldUse World::field_use() const {
    return parts_->traffic.field_use;
}

std::size_t World::bytes() const {
    constexpr std::size_t per_cell = 8; // a tile, two costs, a holder and a claim
    const sim::Traffic& traffic = parts_->traffic;
    std::size_t total = sizeof(sim::WorldParts) + tiles().size().cells() * per_cell +
                        units().size_bytes() + traffic.marches.size() * sizeof(sim::March) +
                        traffic.field_use.bytes;
    for (const sim::Mover& mover : traffic.movers) {
        total += sizeof(mover) + mover.path.size();
    }
    return total;
}

Hash World::hash() const {
    Hasher hasher;
    hasher.add(rules().preset);
    hasher.add(rules().moves);
    hasher.add(rules().slowdown);
    sim::add_grid(hasher, tiles());
    sim::add_snapshot(hasher, sim::take_snapshot(parts_->traffic));
    return hasher.result();
}

WorldSnapshot World::snapshot() const {
    return {rules(), tiles(), sim::take_snapshot(parts_->traffic)};
}

Result<World> World::restore(const WorldSnapshot& snapshot) {
    if (!are_valid(snapshot.rules)) {
        return Error{{}, "rules", "are out of range"};
    }
    if (!std::all_of(snapshot.tiles.values().begin(), snapshot.tiles.values().end(), is_known)) {
        return Error{{}, "tiles", "hold an unknown tile"};
    }
    World world({.rules = snapshot.rules, .tiles = snapshot.tiles});
    if (const Result<> done =
            sim::restore_snapshot(world.parts_->traffic, snapshot.crowd, snapshot.rules.preset);
        !done) {
        return done.error();
    }
    return world;
}

} // namespace marchland
