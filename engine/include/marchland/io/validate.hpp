/// The one check between a file and the engine, which trusts what has passed it.
///
/// The functions have no state and may run on any thread. Their errors name no file.
#pragma once

#include <marchland/core/result.hpp>
#include <marchland/sim/scenario.hpp>

#include <cstdint>

namespace marchland::io {

/// The first thing wrong, with a place such as "units[2].at". Linear in the scenario.
/// Orders may come in any order here; a `Playthrough` needs them sorted by tick.
/// On a map with flags, orders may name units that are yet to be raised.
[[nodiscard]] Result<> validate(const Scenario& scenario);

/// The size, if a map may have it.
[[nodiscard]] Result<Size> map_size(std::int64_t width, std::int64_t height);

/// Whether `cell` is on a map of that size, and if not, a sentence saying where the map ends.
[[nodiscard]] Result<> check_on_map(Cell cell, Size size);

} // namespace marchland::io
