/// Maps in and out, in every format that we know.
#pragma once

#include <marchland/core/result.hpp>
#include <marchland/sim/world.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace marchland::io {

/// A map, a replay (a map with orders) or a save (a replay with the running state).
struct MapFile {
    Scenario scenario;
    std::optional<World> state{};
    /// What the reader decided for the user, such as which layers it took for walls.
    std::vector<std::string> notes{};
};

struct ReadOptions {
    std::vector<std::string> wall_layers; ///< Tiled only: these block, and nothing else
};

[[nodiscard]] Result<MapFile> read_map(const std::filesystem::path& file,
                                       const ReadOptions& options = {});

/// Writes the format that the extension names, atomically. Returns a sentence for each
/// thing that the format could not hold.
[[nodiscard]] Result<std::vector<std::string>> write_map(const std::filesystem::path& file,
                                                         const MapFile& map);

} // namespace marchland::io
