/// A world together with the scenario that led to it: a game, its save and its replay in one.
///
/// It owns both, and is as thread-safe as a `World`. Finding the orders of a tick takes time
/// logarithmic in their number. Nothing here can fail.
#pragma once

#include <marchland/sim/world.hpp>

namespace marchland {

class Playthrough {
public:
    explicit Playthrough(Scenario scenario);
    /// Goes on from `world`, which `scenario` led to.
    Playthrough(Scenario scenario, World world);

    /// Records `order` for the next tick.
    void give(Order order);
    /// Runs one tick with the orders that are due.
    void tick();

    /// No order is still to come, and the world is at rest.
    [[nodiscard]] bool finished() const;
    [[nodiscard]] const World& world() const { return world_; }
    /// The start and every order, given or still to come.
    [[nodiscard]] const Scenario& scenario() const { return scenario_; }

private:
    Scenario scenario_;
    World world_;
};

} // namespace marchland
