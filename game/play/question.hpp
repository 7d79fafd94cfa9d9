#pragma once

#include <marchland/sim/inspect.hpp>

namespace marchland::play {

/// "How does this unit get there?", with all that the answer depends on. A search is run again
/// only when its question has changed.
struct Question {
    UnitId unit{};
    Cell from;
    Cell goal;
    Rules rules;
    std::uint64_t tiles = 0;
    Hash crowd{}; ///< where everybody stands; only classic searches look at that

    [[nodiscard]] static Question of(const World& world, UnitId unit, Cell goal);
    friend bool operator==(const Question&, const Question&) = default;
};

/// The latest preview of a walk.
class Forecast {
public:
    const Walk& of(const World& world, UnitId unit, Cell goal);
    void forget() { question_.reset(); }

private:
    std::optional<Question> question_;
    Walk walk_;
};

/// Somewhere worth showing a way to when nobody has named a goal: the open cell nearest to the
/// unit's mirror image across the middle of the map.
[[nodiscard]] Cell sample_goal(const World& world, UnitId unit);

} // namespace marchland::play
