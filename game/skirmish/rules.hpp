/// Every number of the skirmish. The help page prints these; docs/skirmish.md explains them.
#pragma once

#include <marchland/sim/unit.hpp>

#include <array>

namespace marchland::skirmish {

inline constexpr std::array both_players{Player::one, Player::two};
inline constexpr std::array all_kinds{Kind::spearman, Kind::archer, Kind::rider};

/// A value for each player.
template <class T> struct Sides {
    T one{};
    T two{};

    constexpr T& operator[](Player player) { return player == Player::one ? one : two; }
    constexpr const T& operator[](Player player) const { return player == Player::one ? one : two; }
    friend constexpr bool operator==(const Sides&, const Sides&) = default;
};

constexpr Tick seconds(int count) {
    return count * ticks_per_second;
}

/// Whether two cells are at most `cells` apart as the crow flies, rounded to whole cells.
constexpr bool within(Cell a, Cell b, int cells) {
    const Offset way = a - b;
    return way.dx * way.dx + way.dy * way.dy <= cells * cells + cells;
}

/// No side loses its last flag before this.
inline constexpr Tick grace_limit = seconds(3 * 60);
inline constexpr Tick time_limit = seconds(6 * 60);
/// A match that is level at the time limit goes on until somebody leads, or until this.
inline constexpr Tick overtime_limit = seconds(8 * 60);

inline constexpr int ring_radius = 2;
inline constexpr Tick flood_wave_ticks = 10;

// The two rules that follow keep a lead from running away.

inline constexpr Tick free_flag_ticks = seconds(10);
inline constexpr Tick last_flag_ticks = seconds(60);
/// A flag changes hands when the claim on it reaches this.
inline constexpr int full_claim = last_flag_ticks;
/// How much a claim grows in a tick, against a player who holds so many flags; 0 for a free flag.
constexpr int claim_rate(int flags_held) {
    return flags_held == 0 ? static_cast<int>(full_claim / free_flag_ticks) : flags_held;
}

/// For each flag of a player who has so many flags and soldiers.
constexpr Tick recruit_ticks(int flags_held, int soldiers) {
    return seconds(2 + 3 * flags_held + soldiers);
}

inline constexpr int army_limit = 20;

struct Traits {
    int health = 0;
    int reach = 0;
    Kind prey = Kind::spearman;
};

constexpr Traits traits(Kind kind) {
    switch (kind) {
    case Kind::archer:
        return {.health = 8, .reach = 3, .prey = Kind::spearman};
    case Kind::rider:
        return {.health = 14, .reach = 1, .prey = Kind::archer};
    default:
        return {.health = 14, .reach = 1, .prey = Kind::rider};
    }
}

constexpr int damage(Kind striker, Kind victim) {
    return traits(striker).prey == victim ? 2 : 1;
}

/// From one blow to the next: on own ground, and anywhere else.
inline constexpr Tick reload_ticks = seconds(1);
inline constexpr Tick slow_reload_ticks = seconds(3) / 2;
/// A blow lands this long after it was begun, whatever has become of the striker.
inline constexpr Tick blow_ticks = 24;
/// How far off a soldier notices an enemy, and how far from its post a guard follows one.
inline constexpr int sight = 4;
inline constexpr int leash = 6;

/// On own ground, a soldier who has been out of the fight for `calm_ticks` gets a point of
/// health back every `heal_ticks`.
inline constexpr Tick calm_ticks = seconds(3);
inline constexpr Tick heal_ticks = seconds(1);

inline constexpr std::size_t most_flags = 32;
inline constexpr std::size_t most_starting_units = 400;

} // namespace marchland::skirmish
