/// What `run`, `check` and `convert` do when their file is a scene.
#pragma once

#include "cli/run.hpp"

#include <marchland/io/scene_file.hpp>

namespace marchland::cli {

[[nodiscard]] bool is_scene(const std::filesystem::path& file);
/// Tells the user what the reader noticed.
[[nodiscard]] io::SceneFile load_scene(const Console& console, const std::filesystem::path& file);

void run_scene(const Console& console, const std::filesystem::path& file,
               const RunOptions& options);
void check_scene(const Console& console, const std::filesystem::path& file);
void convert_scene(const Console& console, const std::filesystem::path& file,
                   const std::filesystem::path& target);

/// Columns as wide as their widest cell, whatever its alphabet. The first row is the heading.
[[nodiscard]] std::string in_columns(const std::vector<std::vector<std::string>>& rows);

} // namespace marchland::cli
