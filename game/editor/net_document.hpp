#pragma once

#include "editor/work.hpp"

#include <marchland/sim/scene/scene.hpp>

namespace marchland::editor {

[[nodiscard]] Storage<Scene> scene_storage();

} // namespace marchland::editor
