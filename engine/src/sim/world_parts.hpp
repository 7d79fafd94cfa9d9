#pragma once

#include "sim/classic/classic.hpp"
#include "sim/modern/traffic.hpp"

#include <marchland/sim/world.hpp>

namespace marchland::sim {

/// What a `World` is made of. Under classic, `traffic` only holds the terrain and the roster.
struct WorldParts {
    WorldParts(Rules chosen, const Tiles& ground);

    Rules rules;
    Tiles tiles;
    std::uint64_t tiles_revision;
    Traffic traffic;
    Scratch<ClassicSearch> classic;

    static const WorldParts& of(const World& world) { return *world.parts_; }

    [[nodiscard]] bool is_modern() const { return rules.preset == Preset::modern; }
    void apply(const Move& move);
    void apply(const Stop& stop);
    void apply(const SetRules& order);
    void apply(const SetTiles& order);
    /// A unit or a wall has left `cell`.
    void opened(Cell cell);
};

} // namespace marchland::sim
