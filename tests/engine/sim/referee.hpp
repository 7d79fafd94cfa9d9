#pragma once

#include "support/pictures.hpp"

#include <marchland/sim/playthrough.hpp>

#include <initializer_list>
#include <ostream>
#include <span>
#include <vector>

namespace marchland {

std::ostream& operator<<(std::ostream& out, Status status);

namespace test {

World world_from(const std::vector<std::string_view>& rows, Rules rules = {});
Move send(std::initializer_list<int> units, Cell to, bool queue = false);
/// Of the units from 0 to `count - 1`.
Move send_all(int count, Cell to);
const Unit& unit_of(const World& world, int number);

/// Runs a world, and throws if a tick breaks a rule of movement. It shares no code with the engine.
class Referee {
public:
    explicit Referee(World world);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Unit& unit(int number) const { return unit_of(world_, number); }
    /// The cells that a unit has entered.
    [[nodiscard]] const std::vector<Cell>& trail(int number) const { return trails_.at(number); }
    /// When the last step so far ends.
    [[nodiscard]] Tick last_step_ends() const { return last_step_ends_; }

    void tick(std::span<const Order> orders = {});
    void give(const Order& order) { tick({&order, 1}); }
    void run(Tick ticks);
    /// False if the world is not at rest after `most` more ticks.
    [[nodiscard]] bool rests_within(Tick most);

    std::optional<UnitId> add_unit(const Placement& placement);
    void remove_unit(UnitId id) { world_.remove_unit(id); }

private:
    void check_step(UnitId id) const;

    World world_;
    std::vector<Unit> before_;
    std::vector<std::vector<Cell>> trails_;
    Tick last_step_ends_ = 0;
};

} // namespace test
} // namespace marchland
