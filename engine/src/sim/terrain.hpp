/// What the ground costs each player. Walls are the same for both.
#pragma once

#include "sim/areas.hpp"
#include "sim/box.hpp"

#include <array>
#include <memory>
#include <mutex>

namespace marchland::sim {

constexpr std::size_t side(Player player) {
    return player == Player::one ? 0 : 1;
}

/// A set of directions, one bit each.
using Exits = unsigned;

constexpr bool allows(Exits exits, Direction direction) {
    return ((exits >> static_cast<unsigned>(direction)) & 1U) != 0;
}

/// The steps that the modern rules allow from `cell`.
inline Exits exits_from(const CostGrid& costs, Cell cell, Moves moves) {
    const bool inside =
        cell.x > 0 && cell.y > 0 && cell.x + 1 < costs.width() && cell.y + 1 < costs.height();
    const auto open = [&](int dx, int dy) {
        const Cell next{cell.x + dx, cell.y + dy};
        return (inside || costs.contains(next)) && costs[next] != wall ? 1U : 0U;
    };
    const unsigned east = open(1, 0);
    const unsigned west = open(-1, 0);
    const unsigned north = open(0, -1);
    const unsigned south = open(0, 1);
    const Exits straight = east | west << 1U | north << 2U | south << 3U;
    if (moves == Moves::four) {
        return straight;
    }
    return straight | (south & west & open(-1, 1)) << 4U | (south & east & open(1, 1)) << 5U |
           (north & west & open(-1, -1)) << 6U | (north & east & open(1, -1)) << 7U;
}

/// Of a modern step.
inline int step_ticks(const CostGrid& costs, Cell from, Direction direction) {
    return (is_diagonal(direction) ? modern_steps.diagonal : modern_steps.straight) *
           costs[from + direction];
}

/// Where the ground has changed since somebody last asked.
struct Changes {
    std::array<std::optional<Box>, 2> boxes; ///< for each player
    bool walls = false;
};

class Terrain {
public:
    Terrain(CostGrid one, CostGrid two, Moves moves)
        : costs_{std::move(one), std::move(two)}, moves_(moves) {}

    [[nodiscard]] Size size() const { return costs_[0].size(); }
    [[nodiscard]] Moves moves() const { return moves_; }
    [[nodiscard]] const CostGrid& costs(Player player) const { return costs_[side(player)]; }
    [[nodiscard]] bool is_open(Cell cell) const {
        return size().contains(cell) && costs_[0][cell] != wall;
    }
    [[nodiscard]] Exits exits(Cell cell) const { return exits_from(costs_[0], cell, moves_); }
    /// Worked out on first use after walls have changed.
    [[nodiscard]] const Areas& areas() const;
    [[nodiscard]] const Changes& changes() const { return changes_; }
    /// Grows with every change.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Both costs are `wall`, or neither is.
    void set(Cell cell, Cost one, Cost two);
    void forget_changes() { changes_ = {}; }

private:
    struct LazyAreas {
        std::mutex mutex;
        std::unique_ptr<const Areas> areas;
    };

    std::array<CostGrid, 2> costs_;
    Moves moves_;
    /// Shared with the copies that have the same walls.
    std::shared_ptr<LazyAreas> areas_ = std::make_shared<LazyAreas>();
    Changes changes_;
    std::uint64_t revision_ = 1;
};

} // namespace marchland::sim
