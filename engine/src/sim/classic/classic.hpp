/// The tutorial's rules.
#pragma once

#include "sim/classic/guide.hpp"
#include "sim/classic/pockets.hpp"

#include <list>

namespace marchland::sim {

inline constexpr int classic_step_ticks = 10;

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

    [[nodiscard]] bool may_connect(const Terrain& terrain, const Roster& roster, Cell from,
                                   Cell goal);
    Guide* find_guide(Player player, Cell goal);
    Guide& add_guide(Size map, Player player, Cell goal);

    Searcher searcher_;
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
