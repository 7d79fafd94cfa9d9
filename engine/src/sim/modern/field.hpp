/// Distance fields that cover only as much of the map as their walkers can need.
#pragma once

#include "sim/terrain.hpp"

#include <marchland/path/searcher.hpp>

#include <bit>
#include <span>
#include <vector>

namespace marchland::sim {

struct Field {
    Box window;
    CostGrid costs; ///< of the window, as it was filled: what a save needs to fill it again
    DistanceField ticks;

    [[nodiscard]] Distance at(Cell cell) const {
        return window.contains(cell) ? ticks[within(window, cell)] : unreachable;
    }
};

constexpr std::size_t field_bytes(Box window) {
    return window.size().cells() * (sizeof(Cost) + sizeof(Distance));
}

[[nodiscard]] CostGrid costs_in(const CostGrid& costs, Box window);

/// `costs` are those of the window, and `goals` are in it.
[[nodiscard]] Field fill_window(Box window, CostGrid costs, std::span<const Cell> goals,
                                Moves moves, Searcher& searcher);

/// Whether every quickest way from `start` to a cell of `goals` stays inside the field's window,
/// so that a field of the whole map would lead the same way.
[[nodiscard]] bool is_exact_from(const Field& field, Cell start, Box goals, Size map);

/// What to plan for. All starts are in one area.
struct Errand {
    const CostGrid* costs = nullptr;
    const Areas* areas = nullptr;
    Moves moves = Moves::eight;
    Cell goal;
    std::vector<Cell> starts;
    std::optional<Cell> old_target; ///< kept if it is as near to the goal as any
};

struct Plan {
    Cell target;
    Field field;
    std::int64_t cells_filled = 0;
};

/// Finds the reachable cell nearest to the goal, and a field to it that is exact from each start.
[[nodiscard]] Plan make_plan(const Errand& errand, Searcher& searcher);

/// Up to eight directions in the order of preference.
class Wants {
public:
    [[nodiscard]] bool empty() const { return packed_ == 0; }
    [[nodiscard]] Direction best() const { return static_cast<Direction>(packed_ & 7U); }
    [[nodiscard]] Wants rest() const {
        Wants others;
        others.packed_ = packed_ >> 4U;
        return others;
    }
    void append(Direction direction) {
        packed_ |= (8U | static_cast<std::uint32_t>(direction))
                   << static_cast<unsigned>(std::bit_width(packed_));
    }

private:
    std::uint32_t packed_ = 0;
};

/// How one unit reads a field: among equally quick steps it keeps nearest to the straight line
/// from `origin` to `target`.
struct Descent {
    const Field& field;
    const CostGrid& costs;
    Moves moves;
    Cell origin;
    Cell target;

    /// The downhill steps that are worth taking, the quickest first.
    [[nodiscard]] Wants wants(Cell from) const;
    /// The first of `wants`, found with less work.
    [[nodiscard]] std::optional<Direction> best(Cell from) const;
    /// The best steps from `from` on, the first first, until there is none or `most` are taken.
    [[nodiscard]] std::vector<Direction> steps(Cell from, std::size_t most = SIZE_MAX) const;
};

} // namespace marchland::sim
