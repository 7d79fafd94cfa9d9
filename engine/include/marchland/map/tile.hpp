/// The ground: who owns a cell, and what it looks like.
///
/// Plain values. Every operation takes constant time and cannot fail.
#pragma once

#include <marchland/core/grid.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace marchland {

enum class Player : std::uint8_t { one = 1, two = 2 };

/// `neutral` is the tutorial's name for a wall.
enum class Owner : std::uint8_t { none, one, two, neutral };

/// Each value is the tile's letter in a map file.
enum class Tile : std::uint8_t {
    one = '1',
    two = '2',
    unowned = '.',
    bridge = '=',
    rock = '#',
    water = '~',
    trees = 'T'
};

using Tiles = Grid<Tile>;

inline constexpr std::array all_tiles{Tile::one,  Tile::two,   Tile::unowned, Tile::bridge,
                                      Tile::rock, Tile::water, Tile::trees};

constexpr Player opponent(Player player) {
    return player == Player::one ? Player::two : Player::one;
}

constexpr Owner owner(Player player) {
    return player == Player::one ? Owner::one : Owner::two;
}

constexpr Owner owner(Tile tile) {
    switch (tile) {
    case Tile::one:
        return Owner::one;
    case Tile::two:
        return Owner::two;
    case Tile::unowned:
    case Tile::bridge:
        return Owner::none;
    default:
        return Owner::neutral;
    }
}

constexpr bool is_wall(Tile tile) {
    return owner(tile) == Owner::neutral;
}

constexpr Tile ground_of(Player player) {
    return player == Player::one ? Tile::one : Tile::two;
}

constexpr char letter(Tile tile) {
    return static_cast<char>(tile);
}

constexpr std::optional<Tile> tile_from(char text) {
    for (const Tile tile : all_tiles) {
        if (letter(tile) == text) {
            return tile;
        }
    }
    return std::nullopt;
}

} // namespace marchland
