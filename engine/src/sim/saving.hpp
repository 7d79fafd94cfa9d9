/// Between the running state and its snapshot.
#pragma once

#include "sim/modern/traffic.hpp"

namespace marchland::sim {

[[nodiscard]] CrowdSnapshot take_snapshot(const Traffic& traffic);

/// The first value that the rules could not have produced or could not go on from.
[[nodiscard]] Result<> check_snapshot(const CrowdSnapshot& snapshot, const Terrain& terrain,
                                      Preset preset, std::size_t field_memory);

/// Checks `snapshot`, and gives its state to a `traffic` that has no units yet.
[[nodiscard]] Result<> restore_snapshot(Traffic& traffic, const CrowdSnapshot& snapshot,
                                        Preset preset);

void add_snapshot(Hasher& hasher, const CrowdSnapshot& snapshot);

/// Eight cells at a time.
template <class Byte> void add_grid(Hasher& hasher, const Grid<Byte>& grid) {
    hasher.add(Cell{grid.width(), grid.height()});
    std::uint64_t packed = 0;
    std::size_t count = 0;
    for (const Byte value : grid.values()) {
        packed = packed << 8U | static_cast<std::uint8_t>(value);
        if (++count % 8 == 0) {
            hasher.add(packed);
        }
    }
    hasher.add(packed);
}

} // namespace marchland::sim
