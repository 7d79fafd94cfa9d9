/// Why a unit goes the way it goes: the searches that move it, laid open.
///
/// These functions change nothing and return values that own their data, so any number of threads
/// may call them on a world that none ticks. The unit must exist and all cells be on the map.
#pragma once

#include <marchland/path/path_map.hpp>
#include <marchland/sim/walk.hpp>
#include <marchland/sim/world.hpp>

#include <cstdint>
#include <optional>

namespace marchland {

/// One unit's search for its next step. All grids include the border.
struct Inspection {
    Cell goal;      ///< where the fill started; under modern, moved off a wall or an island
    PathMap before; ///< what F1 shows
    PathMap filled; ///< what F2 shows; under modern the field in ticks, the mover's cell too
    /// The wave that wrote each cell's number, or `no_wave`. The goal has 0, its neighbours 1.
    /// A modern wave is ten ticks wide.
    Grid<std::int32_t> waves;
    std::int32_t last_wave = 0;
    Grid<std::optional<Direction>> arrows; ///< the step from each cell; modern only
    std::optional<Direction> step;
    bool fill_ran = true; ///< false where a classic unit stands beside a blocked goal
};

/// Takes time and memory linear in the map.
[[nodiscard]] Inspection inspect(const World& world, UnitId unit, Cell goal);

/// The walk that `unit` would take to `goal` after its running step, if nobody else moved.
/// Under classic it ends `partial` where the unit first has to stand. Under modern other units
/// are no obstacle, and for the unit's running order it is the way that the unit now means to go.
/// It costs about one fill, and under modern only of a box round a short walk.
[[nodiscard]] Walk preview(const World& world, UnitId unit, Cell goal);

/// The walk of one unit that has the map to itself. `from` is no wall; both cells are on the map.
[[nodiscard]] Walk lone_walk(const Tiles& tiles, const Rules& rules, Player player, Cell from,
                             Cell goal);

} // namespace marchland
