// Who belongs to which march, and what each march holds and needs.
#include "sim/modern/traffic.hpp"

namespace marchland::sim {

March& Traffic::begin_march(Player player, Cell goal) {
    const MarchId id{++ledger.marches_begun};
    by_goal.insert({player, goal, id});
    March& march = marches[id];
    march.id = id;
    march.player = player;
    march.goal = goal;
    march.need_since = now();
    return march;
}

void Traffic::join(UnitId id, March& march) {
    if (mover(id).march == march.id) {
        return;
    }
    leave_march(id);
    mover(id).march = march.id;
    mover(id).wants_revision = 0;
    march.roll.push_back(id);
    ++march.members;
    if (march.roll.size() > 2 * march.members + 8) {
        call_roll(march);
    }
}

void Traffic::leave_march(UnitId id) {
    MarchId& march = mover(id).march;
    if (march != MarchId::none) {
        --marches.at(march).members;
        if (perhaps_over.empty() || perhaps_over.back() != march) {
            perhaps_over.push_back(march);
        }
        march = MarchId::none;
    }
}

const std::vector<UnitId>& Traffic::call_roll(March& march) const {
    std::vector<UnitId>& roll = march.roll;
    std::erase_if(roll, [&](UnitId id) { return mover(id).march != march.id; });
    if (!std::is_sorted(roll.begin(), roll.end())) {
        std::sort(roll.begin(), roll.end());
    }
    roll.erase(std::unique(roll.begin(), roll.end()), roll.end());
    return roll;
}

void Traffic::request(March& march, Need need) const {
    if (need > march.need) {
        march.need = need;
        march.need_since = now();
    }
}

Need Traffic::need_of(const March& march) const {
    const Changes& changes = terrain.changes();
    if (changes.walls && march.target &&
        (march.target != march.goal || !terrain.is_open(march.goal))) {
        return Need::plan;
    }
    const std::optional<Box>& changed = changes.boxes[side(march.player)];
    // A wall next to the window can hide the end of the area, so that counts as inside.
    const bool touched = changed && overlap(*changed, widened(march.window, 1, terrain.size()));
    return std::max(march.need, touched ? Need::refresh : Need::nothing);
}

void Traffic::set_field(March& march, std::shared_ptr<const Field> field) {
    field_use.bytes -= march.field ? field_bytes(march.field->window) : 0;
    field_use.bytes += field ? field_bytes(field->window) : 0;
    march.has_field = field != nullptr;
    march.field = std::move(field);
}

void Traffic::end_finished_marches() {
    std::sort(perhaps_over.begin(), perhaps_over.end());
    perhaps_over.erase(std::unique(perhaps_over.begin(), perhaps_over.end()), perhaps_over.end());
    for (const MarchId id : perhaps_over) {
        const auto found = marches.find(id);
        if (found == marches.end()) {
            continue;
        }
        March& march = found->second;
        if (std::any_of(march.roll.begin(), march.roll.end(), [&](UnitId member) {
                return mover(member).march == id &&
                       (!is_settled(member) || roster[member].step.ends() >= now());
            })) {
            continue;
        }
        for (const UnitId member : call_roll(march)) {
            mover(member).march = MarchId::none;
        }
        set_field(march, nullptr);
        by_goal.erase({march.player, march.goal, id});
        marches.erase(found);
    }
    perhaps_over.clear();
}

} // namespace marchland::sim
