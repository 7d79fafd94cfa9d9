#include "skirmish/news.hpp"

#include <algorithm>

namespace marchland::skirmish {

std::vector<Sound> sounds_of_tick(const Battle& battle, Player listener) {
    if (const std::optional<Outcome> end = outcome(battle)) {
        return {end->winner == listener ? Sound::victory : Sound::defeat};
    }
    std::vector<Sound> sounds;
    const auto hear = [&](bool happened, Sound sound) {
        if (happened && std::ranges::find(sounds, sound) == sounds.end()) {
            sounds.push_back(sound);
        }
    };
    const Tick tick = battle.world.now() - 1;
    for (const Banner& banner : battle.banners) {
        const bool own = banner.holder == listener;
        hear(banner.holder && banner.taken == tick && tick > 0,
             own ? Sound::flag_won : Sound::flag_lost);
        hear(own && banner.claim == claim_rate(battle, banner) &&
                 std::ranges::any_of(battle.world.units(),
                                     [&](const Unit& unit) {
                                         return !unit.removed && unit.player != listener &&
                                                within(unit.at, banner.at, ring_radius);
                                     }),
             Sound::alarm);
    }
    for (std::size_t number = 0; number < battle.soldiers.size(); ++number) {
        const Soldier& soldier = battle.soldiers[number];
        const Unit& unit = battle.world.unit(unit_id(number));
        if (unit.kind == Kind::archer) {
            hear(soldier.struck + blow_ticks / 2 == tick, Sound::arrow);
        } else {
            hear(soldier.struck + blow_ticks == tick, Sound::clash);
        }
        hear(unit.removed && soldier.hurt == tick, Sound::fall);
    }
    return sounds;
}

} // namespace marchland::skirmish
