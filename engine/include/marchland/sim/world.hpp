/// The running tile game.
#pragma once

#include <marchland/core/hash.hpp>
#include <marchland/sim/scenario.hpp>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace marchland {

class World {
public:
    /// The scenario at tick 0. Its orders are not applied: see `Playthrough`.
    explicit World(const Scenario& scenario);
    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    /// Applies `orders`, then updates every unit once.
    void tick(std::span<const Order> orders = {});

    /// Empty if the cell is a wall, taken or off the map.
    std::optional<UnitId> add_unit(const Placement& placement);
    void remove_unit(UnitId id);

    /// The next tick to run.
    [[nodiscard]] Tick now() const;
    [[nodiscard]] const Rules& rules() const;
    [[nodiscard]] const Tiles& tiles() const;
    /// Differs from its earlier values whenever the tiles do. Not part of the state.
    [[nodiscard]] std::uint64_t tiles_revision() const;
    [[nodiscard]] std::span<const Unit> units() const;
    [[nodiscard]] const Unit& unit(UnitId id) const { return units()[index(id)]; }
    [[nodiscard]] std::optional<UnitId> unit_at(Cell cell) const;
    /// The goals that wait behind the unit's running order.
    [[nodiscard]] std::vector<Cell> queued_goals(UnitId id) const;
    /// The units that began a step in the last tick, by number.
    [[nodiscard]] std::span<const UnitId> stepped() const;
    /// Every order has ended and nobody is in mid-step.
    [[nodiscard]] bool at_rest() const;
    [[nodiscard]] Hash hash() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace marchland
