#include <marchland/sim/scene/actions.hpp>

namespace marchland {

const PointAction* ready_action(const Stage& stage, std::string_view point) {
    const Scene& scene = stage.scene();
    const RoomId here = stage.actor(scene.player).room;
    const PointAction* action = scene.room(here).action_at(point);
    if (action == nullptr) {
        return nullptr;
    }
    std::vector<bool> travels(scene.characters.size());
    for (const Action& line : action->script) {
        const CharacterId who = line.who.value_or(scene.player);
        if (std::holds_alternative<deed::Leave>(line.deed)) {
            travels[index(who)] = true;
        } else if (std::holds_alternative<deed::Say>(line.deed) && stage.actor(who).room != here &&
                   !travels[index(who)] && !travels[index(scene.player)]) {
            return nullptr;
        }
    }
    return action;
}

} // namespace marchland
