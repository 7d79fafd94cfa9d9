#pragma once

#include <marchland/io/map_file.hpp>

#include <memory>

namespace marchland::play {

/// Something played on a tile map, a tick at a time: the sandbox or a skirmish.
class Game {
public:
    virtual ~Game() = default;

    [[nodiscard]] virtual const World& world() const = 0;
    /// Records a player's order for the next tick.
    virtual void give(Order order) = 0;
    virtual void tick() = 0;
    /// Nothing more will happen unless somebody gives an order.
    [[nodiscard]] virtual bool finished() const = 0;
    [[nodiscard]] virtual Hash hash() const = 0;

    /// The start and every order.
    [[nodiscard]] virtual io::MapFile replay() const = 0;
    /// The replay with the running state.
    [[nodiscard]] virtual io::MapFile save() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Game> clone() const = 0;

protected:
    Game() = default;
    Game(const Game&) = default;
    Game(Game&&) = default;
    Game& operator=(const Game&) = default;
    Game& operator=(Game&&) = default;
};

/// The game that a map, a replay or a save describes.
[[nodiscard]] Result<std::unique_ptr<Game>> open_game(io::MapFile file);

} // namespace marchland::play
