/// What can be given as `ReadOptions::wall_layers`.
#pragma once

#include <marchland/core/result.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace marchland::io {

/// The layers of a Tiled map from the bottom up, as "layer" or "group/layer", each name once.
/// It has no state, may run on any thread, and reads the file once. An error names file, place
/// and cause.
[[nodiscard]] Result<std::vector<std::string>> read_tiled_layers(const std::filesystem::path& file);

} // namespace marchland::io
