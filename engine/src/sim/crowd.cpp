#include "sim/saving.hpp"

#include <marchland/sim/crowd.hpp>

namespace marchland {

Crowd::Crowd(const CostGrid& costs, CrowdOptions options)
    : traffic_(std::make_unique<sim::Traffic>(sim::Terrain(costs, costs, options.moves), options)) {
}

Crowd::Crowd(const Crowd& other) : traffic_(std::make_unique<sim::Traffic>(*other.traffic_)) {}
Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd& Crowd::operator=(Crowd&& other) noexcept = default;
Crowd::~Crowd() = default;

Crowd& Crowd::operator=(const Crowd& other) {
    return *this = Crowd(other);
}

std::optional<UnitId> Crowd::add_unit(Cell at, Player player) {
    if (!traffic_->terrain.is_open(at) || unit_at(at)) {
        return std::nullopt;
    }
    return traffic_->add_unit(at, player, Kind{});
}

void Crowd::remove_unit(UnitId id) {
    if (traffic_->roster.has(id)) {
        traffic_->remove_unit(id);
    }
}

void Crowd::send(std::span<const UnitId> units, Cell goal) {
    traffic_->send(units, goal, false);
}

void Crowd::queue(std::span<const UnitId> units, Cell goal) {
    traffic_->send(units, goal, true);
}

void Crowd::stop(std::span<const UnitId> units) {
    for (const UnitId id : units) {
        if (traffic_->roster.has(id)) {
            traffic_->stop(id);
        }
    }
}

bool Crowd::set_cost(Cell cell, Cost cost) {
    if (!costs().contains(cell) || (cost == wall && unit_at(cell))) {
        return false;
    }
    traffic_->terrain.set(cell, cost, cost);
    return true;
}

void Crowd::tick() {
    traffic_->tick();
}

Tick Crowd::now() const {
    return traffic_->now();
}

const CostGrid& Crowd::costs() const {
    return traffic_->terrain.costs(Player::one);
}

std::span<const Unit> Crowd::units() const {
    return traffic_->roster.units();
}

std::optional<UnitId> Crowd::unit_at(Cell cell) const {
    return traffic_->roster.unit_at(cell);
}

std::span<const UnitId> Crowd::stepped() const {
    return traffic_->roster.stepped();
}

bool Crowd::at_rest() const {
    return traffic_->at_rest();
}

Walk Crowd::preview(UnitId id, Cell goal) const {
    if (!traffic_->roster.has(id) || !costs().contains(goal)) {
        return {.status = Status::partial};
    }
    return sim::foresee(*traffic_, id, goal).walk;
}

FieldUse Crowd::field_use() const {
    return traffic_->field_use;
}

Hash Crowd::hash() const {
    Hasher hasher;
    hasher.add(traffic_->terrain.moves());
    sim::add_grid(hasher, costs());
    sim::add_snapshot(hasher, snapshot());
    return hasher.result();
}

CrowdSnapshot Crowd::snapshot() const {
    return sim::take_snapshot(*traffic_);
}

Result<Crowd> Crowd::restore(const CostGrid& costs, const CrowdSnapshot& snapshot,
                             CrowdOptions options) {
    Crowd crowd(costs, options);
    if (const Result<> done = sim::restore_snapshot(*crowd.traffic_, snapshot, Preset::modern);
        !done) {
        return done.error();
    }
    return crowd;
}

} // namespace marchland
