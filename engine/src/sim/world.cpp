#include <marchland/sim/inspect.hpp>
#include <marchland/sim/world.hpp>

#include <algorithm>

namespace marchland {

struct World::State {
    Rules rules;
    Tiles tiles;
    Grid<std::uint32_t> holders; ///< a unit's number plus 1
    std::vector<Unit> units;
    std::vector<std::vector<Cell>> queues;
    std::vector<UnitId> stepped;
    Tick now = 0;
    std::uint64_t revision = 0;

    [[nodiscard]] bool has(UnitId id) const {
        return index(id) < units.size() && !units[index(id)].removed;
    }
    void apply(const Move& move) {
        for (const UnitId id : move.units) {
            if (!has(id) || !tiles.contains(move.to)) {
                continue;
            }
            Unit& unit = units[index(id)];
            if (move.queue && unit.status == Status::moving) {
                queues[index(id)].push_back(move.to);
            } else {
                queues[index(id)].clear();
                unit.goal = move.to;
                unit.status = Status::moving;
            }
        }
    }
    void apply(const Stop& stop) {
        for (const UnitId id : stop.units) {
            if (has(id)) {
                queues[index(id)].clear();
                units[index(id)].status = Status::idle;
            }
        }
    }
    void apply(const SetRules& order) { rules = order.rules; }
    void apply(const SetTiles& order) {
        for (const Cell cell : order.cells) {
            if (tiles.contains(cell) && !(is_wall(order.tile) && holders[cell] != 0)) {
                tiles[cell] = order.tile;
            }
        }
        ++revision;
    }
};

World::World(const Scenario& scenario)
    : state_(std::make_unique<State>(
          State{scenario.rules, scenario.tiles, Grid<std::uint32_t>(scenario.tiles.size())})) {
    for (const Placement& placement : scenario.units) {
        add_unit(placement);
    }
}

World::World(const World& other) : state_(std::make_unique<State>(*other.state_)) {}
World::World(World&& other) noexcept = default;
World& World::operator=(const World& other) {
    return *this = World(other);
}
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

void World::tick(std::span<const Order> orders) {
    State& state = *state_;
    for (const Order& order : orders) {
        std::visit([&](const auto& one) { state.apply(one); }, order);
    }
    state.stepped.clear();
    for (std::size_t i = 0; i < state.units.size(); ++i) {
        Unit& unit = state.units[i];
        if (unit.status != Status::moving || unit.step.ends() > state.now) {
            continue;
        }
        for (auto& queue = state.queues[i]; unit.at == unit.goal && !queue.empty();) {
            unit.goal = queue.front();
            queue.erase(queue.begin());
        }
        if (unit.at == unit.goal) {
            unit.status = Status::arrived;
        } else if (const auto step = inspect(*this, unit_id(i), unit.goal).step) {
            const Cell to = unit.at + *step;
            const bool own = state.tiles[to] == ground_of(unit.player);
            std::swap(state.holders[unit.at], state.holders[to]);
            unit.step = {unit.at, state.now, own ? 10 : 10 * state.rules.slowdown};
            unit.at = to;
            state.stepped.push_back(unit_id(i));
        }
    }
    ++state.now;
}

std::optional<UnitId> World::add_unit(const Placement& placement) {
    const Cell at = placement.at;
    if (!tiles().contains(at) || is_wall(tiles()[at]) || unit_at(at)) {
        return std::nullopt;
    }
    state_->units.push_back({at, at, {at}, placement.player, placement.kind});
    state_->queues.emplace_back();
    state_->holders[at] = static_cast<std::uint32_t>(units().size());
    return unit_id(units().size() - 1);
}

void World::remove_unit(UnitId id) {
    if (state_->has(id)) {
        state_->apply(Stop{{id}});
        state_->units[index(id)].removed = true;
        state_->holders[unit(id).at] = 0;
    }
}

Tick World::now() const {
    return state_->now;
}
const Rules& World::rules() const {
    return state_->rules;
}
const Tiles& World::tiles() const {
    return state_->tiles;
}
std::uint64_t World::tiles_revision() const {
    return state_->revision;
}
std::span<const Unit> World::units() const {
    return state_->units;
}
std::optional<UnitId> World::unit_at(Cell cell) const {
    if (!tiles().contains(cell) || state_->holders[cell] == 0) {
        return std::nullopt;
    }
    return unit_id(state_->holders[cell] - 1);
}
std::vector<Cell> World::queued_goals(UnitId id) const {
    return state_->queues[index(id)];
}
std::span<const UnitId> World::stepped() const {
    return state_->stepped;
}
bool World::at_rest() const {
    return std::all_of(units().begin(), units().end(), [&](const Unit& unit) {
        return unit.removed || (unit.status != Status::moving && unit.step.ends() <= now());
    });
}
Hash World::hash() const {
    Hasher hasher;
    hasher.add(now());
    for (const Tile tile : tiles().values()) {
        hasher.add(tile);
    }
    for (const Unit& unit : units()) {
        hasher.add(unit.at);
        hasher.add(unit.goal);
        hasher.add(unit.status);
        hasher.add(unit.step.ends());
    }
    return hasher.result();
}

} // namespace marchland
