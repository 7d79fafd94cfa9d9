// What a unit does about an enemy on the cell that it wants.
//
// An enemy who has settled is a wall, and the march plans again. One who is under way is waited
// for, or passed by a few steps. Where each waits for the other, one side backs out of the way.
#include "sim/modern/traffic.hpp"

namespace marchland::sim {
namespace {

/// A waiting unit looks for a way out this often.
constexpr Tick glance = 10;
/// The side with the right of way waits this long before it yields after all.
constexpr Tick long_wait = 120;
/// A standoff in which nobody can move at all ends after this long.
constexpr Tick last_wait = 300;
/// After so many setbacks a unit no longer tries to slip past, and after `most_setbacks` its
/// order ends. These bounds are why every order does.
constexpr int most_bypasses = 20;
constexpr int most_setbacks = 64;
constexpr int most_bystander_setbacks = 8;

constexpr std::size_t bypass_cells = 60;
constexpr std::size_t refuge_cells = 4000;
constexpr std::size_t lane_cells = 300;

Tick time_stood(const Traffic& traffic, UnitId id) {
    return traffic.now() - std::max(traffic.roster[id].step.ends(), traffic.mover(id).since);
}

/// The unit on the cell that `id` wants most, if `id` is waiting for it.
std::optional<UnitId> awaited_by(const Traffic& traffic, UnitId id) {
    const Wants wants = traffic.roster.is_ready(id) ? traffic.wants_of(id) : Wants{};
    return wants.empty() ? std::nullopt
                         : traffic.roster.holder(traffic.roster[id].at + wants.best());
}

bool holds_enemy(const Traffic& traffic, Cell cell, Player player) {
    const std::optional<UnitId> holder = traffic.roster.holder(cell);
    return holder && traffic.roster[*holder].player != player;
}

void give_up(Traffic& traffic, UnitId id) {
    traffic.leave_march(id);
    if (traffic.roster[id].status == Status::moving) {
        traffic.end_order(id, Status::blocked);
    } else {
        traffic.give_up_post(id);
    }
}

/// False if that was one too many, and the order has ended.
bool bear_setback(Traffic& traffic, UnitId id) {
    Mover& mover = traffic.mover(id);
    mover.since = traffic.now();
    if (++mover.setbacks <
        (traffic.roster[id].status == Status::moving ? most_setbacks : most_bystander_setbacks)) {
        return true;
    }
    mover.setbacks = 0;
    give_up(traffic, id);
    return false;
}

/// Looks for a few steps that lead further down the unit's field, or back onto its path.
bool bypass(Traffic& traffic, UnitId id) {
    const Unit& unit = traffic.roster[id];
    Mover& mover = traffic.mover(id);
    if (mover.setbacks >= most_bypasses) {
        return false;
    }
    const std::vector<Cell> ahead = cells_along(mover.path, unit.at, 8);
    const Field* field = ahead.empty() ? traffic.march_of(id).field.get() : nullptr;
    const auto is_further = [&](Cell cell) {
        return field != nullptr ? field->at(cell) < field->at(unit.at)
                                : std::find(ahead.begin(), ahead.end(), cell) != ahead.end();
    };
    const std::optional<Path> steps =
        traffic.scout.get(traffic.terrain.size())
            .find(traffic.terrain, unit.at, bypass_cells, traffic.scout_budget, [&](Cell cell) {
                const std::optional<UnitId> holder = traffic.roster.holder(cell);
                if (holder && (traffic.roster[*holder].player != unit.player ||
                               !traffic.is_settled(*holder))) {
                    return Verdict::avoid;
                }
                return is_further(cell) ? Verdict::found : Verdict::cross;
            });
    if (!steps) {
        return false;
    }
    if (!ahead.empty()) {
        const auto rejoined = std::find(ahead.begin(), ahead.end(), end_of(*steps, unit.at));
        mover.path.resize(mover.path.size() - static_cast<std::size_t>(rejoined - ahead.begin()) -
                          1);
        ++mover.setbacks;
    }
    mover.path.insert(mover.path.end(), steps->begin(), steps->end());
    mover.wants_revision = 0;
    mover.since = traffic.now();
    return true;
}

/// Empty unless the chain leads back to `id`, so that waiting cannot help.
std::optional<Knot> find_knot(Traffic& traffic, UnitId id) {
    const Player player = traffic.roster[id].player;
    std::optional<Knot> knot;
    UnitId link = id;
    UnitId landmark = id; // moved on at each power of two, to notice a ring that `id` is not in
    for (std::size_t length = 1;; ++length) {
        const std::optional<UnitId> next = awaited_by(traffic, link);
        --traffic.scout_budget;
        if (!next) {
            return std::nullopt;
        }
        if (traffic.roster[link].player != player && traffic.roster[*next].player == player) {
            knot = Knot{link, *next};
        }
        if (*next == id) {
            return knot;
        }
        if (*next == landmark) {
            return std::nullopt;
        }
        link = *next;
        landmark = std::has_single_bit(length) ? link : landmark;
    }
}

/// Sends the unit in the way to the nearest free cell off its rival's lane, or where
/// there is none along `fallback`.
bool yield(Traffic& traffic, Knot knot, std::optional<Path> fallback = {}) {
    const UnitId id = knot.in_the_way;
    const Unit& unit = traffic.roster[id];
    std::vector<Cell> lane = traffic.roster.has(knot.rival)
                                 ? traffic.way_ahead(knot.rival, lane_cells)
                                 : std::vector<Cell>{};
    std::sort(lane.begin(), lane.end());
    const auto on_lane = [&](Cell cell) {
        return std::binary_search(lane.begin(), lane.end(), cell);
    };
    traffic.scout_budget -= static_cast<std::int64_t>(lane.size());
    std::optional<Path> path =
        traffic.scout.get(traffic.terrain.size())
            .find(traffic.terrain, unit.at, refuge_cells, traffic.scout_budget, [&](Cell cell) {
                if (holds_enemy(traffic, cell, unit.player)) {
                    return Verdict::avoid;
                }
                const bool taken =
                    traffic.roster.holder(cell).value_or(id) != id || traffic.claims[cell] != 0;
                return taken || on_lane(cell) ? Verdict::cross : Verdict::found;
            });
    if (!path) {
        path = std::move(fallback);
    }
    if (!path) {
        return false;
    }
    if (!bear_setback(traffic, id)) {
        return true;
    }
    Mover& mover = traffic.mover(id);
    mover.rival = knot.rival;
    mover.origin = unit.at;
    for (const Cell cell : cells_along(*path, unit.at)) {
        mover.origin = on_lane(cell) ? cell : mover.origin;
    }
    traffic.leave_march(id);
    traffic.place(id, std::move(*path),
                  unit.status == Status::moving ? Stance::yielding : Stance::placed);
    traffic.ledger.right_of_way = opponent(unit.player);
    traffic.ledger.right_of_way_ends = traffic.now() + last_wait;
    return true;
}

void face_obstacle(Traffic& traffic, UnitId id) {
    if (traffic.mover(id).stance != Stance::marching) {
        if (!bypass(traffic, id) && bear_setback(traffic, id)) {
            traffic.give_up_post(id);
        }
    } else if (March& march = traffic.march_of(id);
               !(march.wary && march.need == Need::plan) && bear_setback(traffic, id)) {
        march.wary = true;
        traffic.request(march, Need::plan);
    }
}

void face_walker(Traffic& traffic, UnitId id, UnitId enemy, Tick stood) {
    if (bypass(traffic, id)) {
        return;
    }
    if (const Mover& other = traffic.mover(enemy);
        other.stance == Stance::yielding && other.path.empty()) {
        if (!yield(traffic, {id, enemy}) && bear_setback(traffic, enemy)) {
            traffic.enlist(enemy);
        }
        return;
    }
    const std::optional<Knot> knot = find_knot(traffic, id);
    if (!knot) {
        return;
    }
    const bool has_right_of_way = traffic.now() < traffic.ledger.right_of_way_ends &&
                                  traffic.ledger.right_of_way == traffic.roster[id].player;
    if ((!has_right_of_way || stood >= long_wait) && !yield(traffic, *knot) && stood >= last_wait) {
        give_up(traffic, id);
    }
}

bool enemies_pass_by(const Traffic& traffic, Cell cell, Player player) {
    bool passing = false;
    for_each_in(widened({cell, cell}, 2, traffic.terrain.size()), [&](Cell near) {
        const std::optional<UnitId> holder = traffic.roster.holder(near);
        passing = passing || (holder && traffic.roster[*holder].player != player &&
                              traffic.now() - traffic.roster[*holder].step.ends() < glance);
    });
    return passing;
}

} // namespace

void settle_standoffs(Traffic& traffic, const Round& round) {
    for (const Knot knot : round.behind_yielders) {
        if (traffic.mover(knot.in_the_way).stance == Stance::marching && traffic.scout_budget > 0) {
            yield(traffic, knot, Path{});
        }
    }
    for (const UnitId id : round.facing_enemies) {
        const Tick stood = time_stood(traffic, id);
        if (stood < glance || stood % glance != 0 || traffic.scout_budget <= 0) {
            continue;
        }
        const std::optional<UnitId> enemy = awaited_by(traffic, id);
        if (!enemy || traffic.roster[*enemy].player == traffic.roster[id].player) {
            continue;
        }
        if (traffic.is_obstacle(*enemy)) {
            if (stood >= patience) {
                face_obstacle(traffic, id);
            }
        } else if (const Tick both = std::min(stood, time_stood(traffic, *enemy)); both >= glance) {
            face_walker(traffic, id, *enemy, both);
        }
    }
}

bool may_resume(Traffic& traffic, UnitId id) {
    const Mover& mover = traffic.mover(id);
    if (time_stood(traffic, id) % glance != 0 || traffic.scout_budget <= 0 ||
        enemies_pass_by(traffic, mover.origin, traffic.roster[id].player)) {
        return false;
    }
    const UnitId rival = mover.rival;
    if (!traffic.roster.has(rival)) {
        return true;
    }
    // Those who have been stuck for a long while are no longer waited for.
    const auto is_coming = [&](UnitId other) {
        return traffic.now() - traffic.roster[other].step.ends() < last_wait;
    };
    if (traffic.mover(rival).march != MarchId::none && traffic.march_of(rival).field) {
        March& march = traffic.march_of(rival);
        const Distance here = march.field->at(mover.origin);
        const std::vector<UnitId>& members = traffic.call_roll(march);
        traffic.scout_budget -= static_cast<std::int64_t>(members.size() / 4);
        if (std::any_of(members.begin(), members.end(), [&](UnitId other) {
                return traffic.mover(other).stance == Stance::marching && is_coming(other) &&
                       march.field->at(traffic.roster[other].at) >= here;
            })) {
            return false;
        }
    }
    const std::vector<Cell> lane = traffic.way_ahead(rival, lane_cells);
    traffic.scout_budget -= static_cast<std::int64_t>(lane.size());
    return !is_coming(rival) || std::find(lane.begin(), lane.end(), mover.origin) == lane.end();
}

} // namespace marchland::sim
