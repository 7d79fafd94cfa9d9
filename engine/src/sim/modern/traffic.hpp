/// The state of the modern rules, and the changes that keep its parts in agreement.
///
/// A tick is `plan_marches`, `take_steps` and `settle_standoffs`, in this order.
#pragma once

#include "sim/modern/field.hpp"
#include "sim/modern/scout.hpp"
#include "sim/roster.hpp"
#include "sim/scratch.hpp"

#include <marchland/sim/crowd.hpp>

#include <map>
#include <set>
#include <tuple>

namespace marchland::sim {

using saved::MarchId;
using saved::Need;
using saved::Stance;

/// How long a unit stands before others take it for an obstacle.
inline constexpr Tick patience = 30;

struct Mover : saved::Intent {
    Cell post; ///< the end of the path, unless marching
    /// What the field last said, which holds until the next step, plan or change of terrain.
    Wants wants;
    std::uint64_t wants_revision = 0;
    std::uint64_t turn = 0; ///< the last round of steps in which it had its turn
};

struct March : saved::March {
    std::shared_ptr<const Field> field;
    std::vector<UnitId> roll; ///< the members, and perhaps some who have left
    std::size_t members = 0;
};

struct Traffic {
    Traffic(Terrain ground, CrowdOptions chosen);

    Terrain terrain;
    Roster roster;
    CrowdOptions options;
    std::vector<Mover> movers; ///< one for each unit; none while the classic rules move them
    std::map<MarchId, March> marches;
    saved::Ledger ledger;

    Grid<std::uint8_t> claims; ///< how many have their post on a cell
    std::set<std::tuple<Player, Cell, MarchId>> by_goal;
    std::vector<MarchId> perhaps_over;
    FieldUse field_use;
    std::uint64_t rounds = 0;
    /// The cells that fills, and searches among units, may still take in this tick.
    std::int64_t fill_budget = 0;
    std::int64_t scout_budget = 0;
    Scratch<Scout> scout;
    Scratch<std::array<Searcher, 4>> searchers;

    [[nodiscard]] Mover& mover(UnitId id) { return movers[index(id)]; }
    [[nodiscard]] const Mover& mover(UnitId id) const { return movers[index(id)]; }
    [[nodiscard]] March& march_of(UnitId id) { return marches.at(mover(id).march); }
    [[nodiscard]] const March& march_of(UnitId id) const { return marches.at(mover(id).march); }
    [[nodiscard]] Tick now() const { return roster.now(); }

    /// On its post, with no order.
    [[nodiscard]] bool is_settled(UnitId id) const {
        return roster[id].status != Status::moving && mover(id).path.empty();
    }
    /// Settled for long enough that its enemies walk round it.
    [[nodiscard]] bool is_obstacle(UnitId id) const {
        return is_settled(id) && now() - roster[id].step.ends() >= patience;
    }
    [[nodiscard]] bool is_barred(Cell cell, Player player) const {
        const std::optional<UnitId> holder = roster.holder(cell);
        return holder && roster[*holder].player != player && is_obstacle(*holder);
    }
    [[nodiscard]] bool at_rest() const;
    /// The steps that the unit would take now, the best first. Never into a wall.
    [[nodiscard]] Wants wants_of(UnitId id) const;
    /// The cells that the unit means to enter, the next first; at most `most` of them.
    [[nodiscard]] std::vector<Cell> way_ahead(UnitId id, std::size_t most) const;
    /// The player's costs, with the enemies who are obstacles as walls.
    [[nodiscard]] CostGrid wary_costs(Player player) const;
    /// What the march needs once the latest changes of terrain are counted.
    [[nodiscard]] Need need_of(const March& march) const;

    UnitId add_unit(Cell at, Player player, Kind kind);
    void remove_unit(UnitId id);
    /// Ignores units that do not exist, and a goal off the map.
    void send(std::span<const UnitId> units, Cell goal, bool queue);
    void stop(UnitId id);
    void tick();

    /// Drops every plan and post, and leaves the roster to other rules.
    void hand_over();
    /// Starts on the roster as it is.
    void take_over();
    /// Running orders are planned afresh on `ground`.
    void replace_terrain(Terrain ground);

    /// Gives the unit a post at the end of `path`.
    void place(UnitId id, Path path, Stance stance = Stance::placed);
    /// Takes a member's post away, so that it marches again.
    void unplace(UnitId id);
    /// Has a unit that is under orders wait for a new plan.
    void enlist(UnitId id);
    /// A unit that cannot reach its post looks for another, or with no order stays where it is.
    void give_up_post(UnitId id);
    /// Ends the unit's order where it stands. True if a queued one takes over.
    bool end_order(UnitId id, Status outcome);

    March& begin_march(Player player, Cell goal);
    void join(UnitId id, March& march);
    void leave_march(UnitId id);
    /// The members by number.
    const std::vector<UnitId>& call_roll(March& march) const;
    void request(March& march, Need need) const;
    void set_field(March& march, std::shared_ptr<const Field> field);
    /// Between ticks: ends the marches whose members have all come to rest.
    void end_finished_marches();
};

/// Makes as many of the plans that marches need as the budget allows, the longest awaited first.
void plan_marches(Traffic& traffic);

/// A unit on a cell that an enemy must pass.
struct Knot {
    UnitId rival;
    UnitId in_the_way;
};

/// What a round of steps leaves to do.
struct Round {
    std::vector<UnitId> facing_enemies;
    std::vector<Knot> behind_yielders; ///< marchers who must back off as well
    std::vector<UnitId> sent_on;       ///< to a queued goal
};

/// Gives each unit that is not in mid-step its turn.
Round take_steps(Traffic& traffic);
Round take_steps(Traffic& traffic, std::span<const UnitId> units);

void settle_standoffs(Traffic& traffic, const Round& round);
/// Whether a yielding unit has waited at its post for long enough.
[[nodiscard]] bool may_resume(Traffic& traffic, UnitId id);

/// Chooses the cells nearest to the target that leave a free one for each member still marching.
void pitch_camp(Traffic& traffic, March& march);
/// Pitches the camp anew first if it has expired.
[[nodiscard]] bool is_in_camp(Traffic& traffic, March& march, Cell cell);
/// Gives a marcher the nearest free cell of the camp for a post, unless the camp has meanwhile
/// moved away from `entrance`. Where none is left, the post is where it stands.
void seek_post(Traffic& traffic, UnitId id, Cell entrance);

/// The walk of a unit that has the map to itself, and the cell that it heads for.
struct Foresight {
    Walk walk;
    Cell target;
    Cell origin;
    const March* march = nullptr; ///< if the unit is already on this walk
};

[[nodiscard]] Foresight foresee(const Traffic& traffic, UnitId id, Cell goal);

} // namespace marchland::sim
