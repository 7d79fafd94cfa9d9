/// The tutorial's rules.
#pragma once

#include "sim/roster.hpp"
#include "sim/terrain.hpp"

#include <marchland/path/flood_fill.hpp>

#include <list>

namespace marchland::sim {

inline constexpr int classic_step_ticks = 10;

/// Which open cells cannot reach each other, as far as failed searches have shown. Cells with
/// different labels surely cannot; cells with the same label may.
class Pockets {
public:
    explicit Pockets(Size size) : labels_(size) {}

    [[nodiscard]] std::uint32_t label(Cell cell);
    /// `cells` have no open neighbour but each other.
    void enclose(std::span<const Cell> cells);
    /// `cell` has become open, and joins its open `neighbours`.
    void open(Cell cell, std::span<const Cell> neighbours);

private:
    Grid<std::uint32_t> labels_;
    std::vector<std::uint32_t> parents_{0};
};

/// Finds the step that the tutorial's fill would give, without filling: a best-first search from
/// the mover for the least distance, and among equals for the first direction. All that it
/// remembers between searches only makes them quicker.
class ClassicSearch {
public:
    ClassicSearch(Size size, int slowdown);

    [[nodiscard]] std::optional<Direction> step(const Terrain& terrain, const Roster& roster,
                                                Player player, Cell from, Cell goal);
    /// To be told whenever a unit or a wall leaves a cell.
    void opened(const Terrain& terrain, const Roster& roster, Cell cell);

private:
    class Run;

    /// Distances that ignore units, which tell a search where to look.
    struct Guide {
        Player player;
        Cell goal;
        DistanceField distances;
    };

    const DistanceField* find_guide(Player player, Cell goal);
    const DistanceField& make_guide(const Terrain& terrain, Player player, Cell goal);

    Pockets pockets_;
    std::list<Guide> guides_; ///< the latest used first
    std::uint64_t guides_revision_ = 0;
    Grid<std::uint64_t> keys_;    ///< the least key of each cell, below those of earlier searches
    Grid<std::uint32_t> flooded_; ///< the last search whose flood from the goal reached a cell
    std::uint32_t searches_ = 0;
    std::vector<std::vector<Cell>> ring_;
    std::vector<Cell> reached_;
    std::vector<Cell> flood_;
};

/// Whether the mover stands without a search: its goal is next to it, and a wall or taken.
[[nodiscard]] bool stands_before_goal(const Terrain& terrain, const Roster& roster, Cell from,
                                      Cell goal);

/// Updates one unit that is not in mid-step.
void update_classic(const Terrain& terrain, Roster& roster, ClassicSearch& search, UnitId id);

} // namespace marchland::sim
