/// The whole state of a running game, as plain values that can be stored.
///
/// A snapshot owns its data, and any number of threads may read one that none writes. It holds
/// what later ticks depend on, work that was put off included, and no cache: a field is stored as
/// what it was filled from. Any values may be put in one, because `restore` checks them all.
#pragma once

#include <marchland/path/costs.hpp>
#include <marchland/sim/rules.hpp>
#include <marchland/sim/unit.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace marchland {

/// The parts of a snapshot. All but `Queue` belong to the modern rules.
namespace saved {

/// The cells from `first` to `last`, both included.
struct Box {
    Cell first;
    Cell last;

    [[nodiscard]] constexpr Size size() const {
        return {last.x - first.x + 1, last.y - first.y + 1};
    }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.x >= first.x && cell.y >= first.y && cell.x <= last.x && cell.y <= last.y;
    }
    friend constexpr bool operator==(const Box&, const Box&) = default;
};

/// `length` cells of one row, from `first` to the right.
struct Strip {
    Cell first;
    int length = 1;
    friend constexpr bool operator==(const Strip&, const Strip&) = default;
};

struct Queue {
    UnitId unit{};
    std::vector<Cell> goals; ///< the next first
    friend bool operator==(const Queue&, const Queue&) = default;
};

/// Marches are numbered from 1 in the order in which they began.
enum class MarchId : std::uint64_t { none };

enum class Stance : std::uint8_t {
    placed,   ///< it has a post, at the end of its path, and goes back there if displaced
    marching, ///< it follows its path, or without one its march's field
    yielding  ///< it waits at the end of its path for an enemy to pass
};

/// What a unit is up to, beyond what `Unit` shows.
struct Intent {
    UnitId unit{};
    Stance stance = Stance::placed;
    MarchId march = MarchId::none;
    std::vector<Direction> path; ///< the next step last
    Cell origin;      ///< where its line to the goal starts; if yielding, what `rival` must pass
    UnitId rival{};   ///< whom it yields to
    Tick since = 0;   ///< its patience runs from here, or from the end of its step
    int setbacks = 0; ///< how often enemies have undone its progress on this order
    friend bool operator==(const Intent&, const Intent&) = default;
};

enum class Need : std::uint8_t {
    nothing,
    refresh, ///< the ground has changed, but the old plan still leads somewhere
    plan     ///< somebody waits for a plan
};

/// Cells whose cost was not today's when a field was filled.
struct OldCosts {
    Strip cells;
    Cost cost = wall;
    friend constexpr bool operator==(const OldCosts&, const OldCosts&) = default;
};

/// The units of one player that head for one goal from one connected area.
struct March {
    MarchId id = MarchId::none;
    Player player = Player::one;
    Cell goal;
    std::optional<Cell> target; ///< the goal, or the nearest cell to it; empty until planned
    Status outcome = Status::arrived;
    bool wary = false; ///< it plans with standing enemies as walls
    Need need = Need::plan;
    Tick need_since = 0;
    Box window;             ///< all the cells that its plan depends on
    bool has_field = false; ///< or else each member has a path
    std::vector<OldCosts> old_costs;
    std::vector<Strip> camp; ///< where its members may settle, in reading order
    Tick camp_expires = 0;
    friend bool operator==(const March&, const March&) = default;
};

/// What all marches share.
struct Ledger {
    std::uint64_t marches_begun = 0;
    std::int64_t refresh_debt = 0;     ///< cells refilled and not yet paid off by waiting
    Player right_of_way = Player::one; ///< where enemies meet head-on
    Tick right_of_way_ends = 0;
    friend constexpr bool operator==(const Ledger&, const Ledger&) = default;
};

} // namespace saved

/// Lists are in the order of their units' or marches' numbers.
struct CrowdSnapshot {
    Tick now = 0;
    std::vector<Unit> units;
    std::vector<saved::Queue> queues;
    std::vector<saved::Intent> intents; ///< none for a unit that only stands
    std::vector<saved::March> marches;
    saved::Ledger ledger;
    friend bool operator==(const CrowdSnapshot&, const CrowdSnapshot&) = default;
};

struct WorldSnapshot {
    Rules rules;
    Tiles tiles;
    CrowdSnapshot crowd;
    friend bool operator==(const WorldSnapshot&, const WorldSnapshot&) = default;
};

} // namespace marchland
