#include "sim/modern/traffic.hpp"

namespace marchland::sim {
namespace {

/// Three fields of 512x512 fit in a frame. Larger maps get two at a time, for two threads.
std::int64_t fill_allowance(Size map) {
    return std::clamp<std::int64_t>(2 * static_cast<std::int64_t>(map.cells()), 3 * 512 * 512,
                                    2 * 1024 * 1024);
}

std::int64_t scout_allowance(std::size_t units) {
    return 20'000 + static_cast<std::int64_t>(std::min<std::size_t>(units, 100'000));
}

} // namespace

Traffic::Traffic(Terrain ground, CrowdOptions chosen)
    : terrain(std::move(ground)), roster(terrain.size()), options(chosen), claims(terrain.size()) {}

bool Traffic::at_rest() const {
    return roster.all_awake([&](UnitId id) {
        return roster.is_ready(id) && roster[id].status != Status::moving &&
               (movers.empty() || mover(id).path.empty());
    });
}

Wants Traffic::wants_of(UnitId id) const {
    const Mover& self = mover(id);
    const Unit& unit = roster[id];
    Wants wants;
    if (!self.path.empty()) {
        if (allows(terrain.exits(unit.at), self.path.back())) {
            wants.append(self.path.back());
        }
    } else if (self.stance == Stance::marching) {
        if (const March& march = march_of(id); march.field && march.target) {
            wants = Descent{*march.field, terrain.costs(unit.player), terrain.moves(), self.origin,
                            *march.target}
                        .wants(unit.at);
        }
    }
    return wants;
}

std::vector<Cell> Traffic::way_ahead(UnitId id, std::size_t most) const {
    const Mover& self = mover(id);
    std::vector<Cell> cells = cells_along(self.path, roster[id].at, most);
    if (self.stance != Stance::marching) {
        return cells;
    }
    if (const March& march = march_of(id); march.field && march.target) {
        Cell at = cells.empty() ? roster[id].at : cells.back();
        const Descent descent{*march.field, terrain.costs(march.player), terrain.moves(),
                              self.origin, *march.target};
        for (const Direction step : descent.steps(at, most - cells.size())) {
            at = at + step;
            cells.push_back(at);
        }
    }
    return cells;
}

CostGrid Traffic::wary_costs(Player player) const {
    CostGrid costs = terrain.costs(player);
    for (const Mover& other : movers) {
        const Unit& unit = roster[other.unit];
        if (unit.player != player && !unit.removed && is_obstacle(other.unit)) {
            costs[unit.at] = wall;
        }
    }
    return costs;
}

UnitId Traffic::add_unit(Cell at, Player player, Kind kind) {
    const UnitId id = roster.add(at, player, kind);
    movers.push_back({{id}, at});
    ++claims[at];
    return id;
}

void Traffic::remove_unit(UnitId id) {
    stop(id);
    --claims[mover(id).post];
    roster.remove(id);
}

void Traffic::send(std::span<const UnitId> units, Cell goal, bool queue) {
    for (const UnitId id : units) {
        if (roster.has(id) && terrain.size().contains(goal) && roster.send(id, goal, queue) &&
            !movers.empty()) {
            mover(id).setbacks = 0;
            enlist(id);
        }
    }
}

void Traffic::stop(UnitId id) {
    roster.stop(id);
    leave_march(id);
    place(id, {});
    mover(id).setbacks = 0;
    mover(id).since = 0;
}

void Traffic::tick() {
    end_finished_marches();
    roster.begin_tick();
    fill_budget = fill_allowance(terrain.size());
    scout_budget = scout_allowance(movers.size());
    const auto per_tick = static_cast<std::int64_t>(terrain.size().cells() / 8);
    ledger.refresh_debt -= std::min(ledger.refresh_debt, std::max<std::int64_t>(per_tick, 1000));

    plan_marches(*this);
    const Round round = take_steps(*this);
    settle_standoffs(*this, round);
    if (!round.sent_on.empty()) {
        // Without a second round, each queued goal would cost a tick of standing.
        plan_marches(*this);
        take_steps(*this, round.sent_on);
    }
    roster.end_tick();
    end_finished_marches();
}

void Traffic::hand_over() {
    movers = {};
    marches.clear();
    by_goal.clear();
    perhaps_over.clear();
    ledger = {};
    field_use.bytes = 0;
}

void Traffic::take_over() {
    claims = Grid<std::uint8_t>(terrain.size());
    movers.reserve(roster.units().size());
    for (const Unit& unit : roster.units()) {
        const UnitId id = unit_id(movers.size());
        movers.push_back({{id}, unit.at});
        if (!unit.removed) {
            ++claims[unit.at];
        }
        if (unit.status == Status::moving) {
            enlist(id);
        }
    }
}

void Traffic::replace_terrain(Terrain ground) {
    terrain = std::move(ground);
    for (Mover& each : movers) {
        each.wants_revision = 0;
        leave_march(each.unit);
    }
    end_finished_marches();
    for (const Mover& each : movers) {
        if (roster[each.unit].status == Status::moving) {
            enlist(each.unit);
        }
    }
}

void Traffic::place(UnitId id, Path path, Stance stance) {
    Mover& self = mover(id);
    if (self.stance != Stance::marching) {
        --claims[self.post];
    }
    self.stance = stance;
    self.path = std::move(path);
    self.post = end_of(self.path, roster[id].at);
    self.wants_revision = 0;
    ++claims[self.post];
}

void Traffic::unplace(UnitId id) {
    Mover& self = mover(id);
    if (self.stance != Stance::marching) {
        --claims[self.post];
    }
    self.stance = Stance::marching;
    self.path.clear();
    self.wants_revision = 0;
}

void Traffic::enlist(UnitId id) {
    const Unit& unit = roster[id];
    unplace(id);
    mover(id).origin = unit.at;
    mover(id).since = now();
    // Only the latest march to this goal can still be waiting for its first plan unsplit.
    const auto after = by_goal.upper_bound({unit.player, unit.goal, MarchId{ledger.marches_begun}});
    if (after != by_goal.begin()) {
        March& latest = marches.at(std::get<MarchId>(*std::prev(after)));
        if (latest.player == unit.player && latest.goal == unit.goal && !latest.target &&
            !latest.wary) {
            join(id, latest);
            return;
        }
    }
    join(id, begin_march(unit.player, unit.goal));
}

void Traffic::give_up_post(UnitId id) {
    if (roster[id].status != Status::moving) {
        leave_march(id);
        place(id, {});
        mover(id).since = 0;
    } else if (mover(id).stance == Stance::yielding) {
        enlist(id);
    } else {
        unplace(id);
    }
}

bool Traffic::end_order(UnitId id, Status outcome) {
    mover(id).setbacks = 0;
    mover(id).since = 0;
    if (roster.end_order(id, outcome)) {
        enlist(id);
        return true;
    }
    place(id, {});
    return false;
}

} // namespace marchland::sim
