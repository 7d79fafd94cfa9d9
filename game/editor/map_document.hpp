#pragma once

#include "editor/work.hpp"

#include <marchland/sim/scenario.hpp>

namespace marchland::editor {

using MapDocument = Document<Scenario>;

/// Every format that a map can be saved in.
[[nodiscard]] Storage<Scenario> map_storage();

/// Our own format alone, for saves and replays.
[[nodiscard]] std::span<const FileFormat> own_format();

} // namespace marchland::editor
