#pragma once

#include "editor/map_edits.hpp"

namespace marchland::editor {

/// What a form asks about a map as a whole.
struct MapSettings {
    std::string name;
    Size size;
    Rules rules;
    Tile ground = Tile::one; ///< of cells that are new
    bool keep_orders = true;
};

[[nodiscard]] MapSettings settings_of(const Scenario& map);

[[nodiscard]] Result<Scenario> new_map(const MapSettings& settings);

/// As one step, or not at all.
[[nodiscard]] Result<> apply(MapHistory& map, const MapSettings& settings);

} // namespace marchland::editor
