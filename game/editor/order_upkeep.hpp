/// Keeps a map's orders true to their meaning while the map changes under them. An order that
/// is left with no unit or no cell is dropped.
#pragma once

#include <marchland/sim/scenario.hpp>

#include <functional>

namespace marchland::editor {

/// A unit's new number, or nothing if it is gone.
using Renumber = std::function<std::optional<std::size_t>(std::size_t)>;

[[nodiscard]] std::vector<TimedOrder> renumbered(std::vector<TimedOrder> orders,
                                                 const Renumber& renumber);

/// Goals move to the nearest cell of the map, and tiles off it are forgotten.
[[nodiscard]] std::vector<TimedOrder> confined(std::vector<TimedOrder> orders, Size map);

} // namespace marchland::editor
