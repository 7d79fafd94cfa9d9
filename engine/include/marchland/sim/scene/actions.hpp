/// Which actions can start. It only reads the stage, in time linear in the room's actions, the
/// action's script and the cast, and cannot fail.
#pragma once

#include <marchland/sim/scene/stage.hpp>

namespace marchland {

/// The action that would start if the player's character ended a walk at `point` of its room.
/// Null if there is none, or if it would have somebody speak who is in another room and whom no
/// earlier line sends through an exit. It points into the stage's scene.
[[nodiscard]] const PointAction* ready_action(const Stage& stage, std::string_view point);

} // namespace marchland
