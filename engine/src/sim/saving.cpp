#include "sim/saving.hpp"

namespace marchland::sim {
namespace {

std::vector<saved::OldCosts> old_costs_of(const Field& field, const CostGrid& today) {
    std::vector<saved::OldCosts> old;
    for_each_in(field.window, [&](Cell cell) {
        const Cost cost = field.costs[within(field.window, cell)];
        if (cost == today[cell]) {
            return;
        }
        if (!old.empty() && old.back().cost == cost &&
            old.back().cells.first + Offset{old.back().cells.length, 0} == cell) {
            ++old.back().cells.length;
        } else {
            old.push_back({{cell}, cost});
        }
    });
    return old;
}

std::shared_ptr<const Field> refill(Traffic& traffic, const saved::March& march) {
    CostGrid costs = costs_in(traffic.terrain.costs(march.player), march.window);
    for (const saved::OldCosts& old : march.old_costs) {
        std::fill_n(&costs[within(march.window, old.cells.first)], old.cells.length, old.cost);
    }
    const Cell target = march.target.value_or(march.goal);
    return std::make_shared<const Field>(fill_window(march.window, std::move(costs), {&target, 1},
                                                     traffic.terrain.moves(),
                                                     traffic.searchers.get().front()));
}

void restore_marches(Traffic& traffic, const CrowdSnapshot& snapshot) {
    for (const saved::March& stored : snapshot.marches) {
        March& march = traffic.marches.emplace(stored.id, March{stored}).first->second;
        march.old_costs.clear();
        if (stored.has_field) {
            traffic.set_field(march, refill(traffic, stored));
        }
        traffic.by_goal.insert({march.player, march.goal, march.id});
        traffic.perhaps_over.push_back(march.id);
    }
}

void restore_movers(Traffic& traffic, const CrowdSnapshot& snapshot) {
    auto intent = snapshot.intents.begin();
    traffic.movers.reserve(snapshot.units.size());
    for (const Unit& unit : snapshot.units) {
        const UnitId id = unit_id(traffic.movers.size());
        const bool stored = intent != snapshot.intents.end() && intent->unit == id;
        Mover& mover = traffic.movers.emplace_back(Mover{stored ? *intent++ : saved::Intent{id}});
        mover.post = end_of(mover.path, unit.at);
        if (mover.stance != Stance::marching && !unit.removed) {
            ++traffic.claims[mover.post];
        }
        if (mover.march != MarchId::none) {
            March& march = traffic.march_of(id);
            march.roll.push_back(id);
            ++march.members;
        }
    }
}

template <class... Values> void add_all(Hasher& hasher, Values... values) {
    (hasher.add(values), ...);
}

void add_march(Hasher& hasher, const saved::March& march) {
    add_all(hasher, march.id, march.player, march.goal, march.target.value_or(Cell{-1, -1}),
            march.outcome, march.wary, march.need, march.need_since, march.window.first,
            march.window.last, march.has_field, march.camp_expires, march.old_costs.size(),
            march.camp.size());
    for (const saved::OldCosts& old : march.old_costs) {
        add_all(hasher, old.cells.first, old.cells.length, old.cost);
    }
    for (const saved::Strip& strip : march.camp) {
        add_all(hasher, strip.first, strip.length);
    }
}

} // namespace

CrowdSnapshot take_snapshot(const Traffic& traffic) {
    CrowdSnapshot snapshot = traffic.roster.snapshot();
    snapshot.ledger = traffic.ledger;
    for (const saved::Intent& intent : traffic.movers) {
        const bool stands = traffic.is_settled(intent.unit) && intent.march == MarchId::none;
        if (!stands || intent.setbacks != 0) {
            saved::Intent& stored = snapshot.intents.emplace_back(intent);
            // What no later tick can read is left out.
            stored.rival = stored.stance == Stance::yielding ? stored.rival : UnitId{};
            const bool under_orders = traffic.roster[intent.unit].status == Status::moving;
            stored.origin = under_orders ? stored.origin : Cell{};
            stored.since =
                stored.since > traffic.roster[intent.unit].step.ends() ? stored.since : 0;
        }
    }
    for (const auto& [id, march] : traffic.marches) {
        saved::March& stored =
            snapshot.marches.emplace_back(static_cast<const saved::March&>(march));
        stored.need = traffic.need_of(march);
        stored.need_since = stored.need == march.need ? march.need_since : traffic.now();
        if (march.field && (march.wary || stored.need != Need::nothing)) {
            stored.old_costs = old_costs_of(*march.field, traffic.terrain.costs(march.player));
        }
    }
    return snapshot;
}

Result<> restore_snapshot(Traffic& traffic, const CrowdSnapshot& snapshot, Preset preset) {
    if (Result<> checked =
            check_snapshot(snapshot, traffic.terrain, preset, traffic.options.field_memory);
        !checked) {
        return checked;
    }
    traffic.roster = Roster(traffic.terrain.size(), snapshot);
    if (preset == Preset::modern) {
        traffic.ledger = snapshot.ledger;
        restore_marches(traffic, snapshot);
        restore_movers(traffic, snapshot);
    }
    return {};
}

void add_snapshot(Hasher& hasher, const CrowdSnapshot& snapshot) {
    const saved::Ledger& ledger = snapshot.ledger;
    add_all(hasher, snapshot.now, snapshot.units.size(), snapshot.queues.size(),
            snapshot.intents.size(), snapshot.marches.size(), ledger.marches_begun,
            ledger.refresh_debt, ledger.right_of_way, ledger.right_of_way_ends);
    for (const Unit& unit : snapshot.units) {
        add_all(hasher, unit.at, unit.goal, unit.step.from, unit.step.begun, unit.step.ticks,
                unit.player, unit.kind, unit.status, unit.removed);
    }
    for (const saved::Queue& queue : snapshot.queues) {
        add_all(hasher, queue.unit, queue.goals.size());
        for (const Cell goal : queue.goals) {
            hasher.add(goal);
        }
    }
    for (const saved::Intent& intent : snapshot.intents) {
        add_all(hasher, intent.unit, intent.stance, intent.march, intent.origin, intent.rival,
                intent.since, intent.setbacks, intent.path.size());
        for (const Direction step : intent.path) {
            hasher.add(step);
        }
    }
    for (const saved::March& march : snapshot.marches) {
        add_march(hasher, march);
    }
}

} // namespace marchland::sim
