/// A running scene together with every order given in it: a game, its save and its replay in one.
///
/// A stage owns its scene and is a value for one thread. It is a pure function of the scene and
/// the orders. A tick takes O(characters), plus one search for each walk begun. Nothing fails:
/// a character told to go to a point or exit that its net lacks stays put, `blocked`.
#pragma once

#include <marchland/core/hash.hpp>
#include <marchland/sim/scene/scene.hpp>
#include <marchland/sim/scene/walk.hpp>
#include <marchland/sim/unit.hpp>

namespace marchland {

/// A character as it is now.
struct Actor {
    RoomId room{};
    NetWalk walk; ///< the running one, or else the last
    Status status = Status::idle;
    bool leaving = false; ///< it goes through the exit at the walk's goal
    std::string saying{};
    Tick busy_until = 0; ///< with saying or waiting
};

/// A script that is under way.
struct Cue {
    /// The room and the number of its point action; neither for the opening.
    std::optional<std::pair<RoomId, std::size_t>> action;
    std::size_t next = 0; ///< the first line not yet begun
    friend bool operator==(const Cue&, const Cue&) = default;
};

/// All that a save adds to a scene.
struct StageState {
    Tick now = 0; ///< the next tick to run
    std::vector<Actor> actors;
    std::vector<Cue> cues; ///< only the last one runs; the others wait for it
};

struct StageEvent {
    enum class What : std::uint8_t { set_off, passed, arrived, fell_short, entered, said };
    What what = What::set_off;
    CharacterId who{};
    RoomId room{};
    Spot spot;
};

class Stage {
public:
    explicit Stage(Scene scene);
    /// Goes on from `state`, which `scene` led to.
    Stage(Scene scene, StageState state);

    /// Records an order for the next tick. It replaces what the character is doing, and ends
    /// each script in which that character still has a part.
    void give(Action action);
    /// Applies the orders that are due, goes on with the script, then moves everybody.
    void tick();

    [[nodiscard]] Tick now() const { return state_.now; }
    /// The start and every order, given or still to come.
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const StageState& state() const { return state_; }
    [[nodiscard]] const Actor& actor(CharacterId who) const { return state_.actors[index(who)]; }
    /// The character's net in the room where it is.
    [[nodiscard]] const Net& net(CharacterId who) const;
    [[nodiscard]] Position position(CharacterId who) const;
    /// Weight a second. Unless the scene says, it is 2, changed as far as it takes for the walk
    /// from the first point of the character's first net to the farthest to last 1 to 30 seconds.
    [[nodiscard]] Length speed(CharacterId who) const { return speeds_[index(who)]; }
    /// What happened in the last tick, in order.
    [[nodiscard]] std::span<const StageEvent> events() const { return events_; }
    /// No order or line is still to come, and nobody is doing anything.
    [[nodiscard]] bool finished() const;
    [[nodiscard]] Hash hash() const;

private:
    [[nodiscard]] bool busy(CharacterId who) const;
    [[nodiscard]] CharacterId performer(const Action& action) const;
    void obey(const Action& order);
    void follow_script();
    void begin(const Action& action);
    void set_off(CharacterId who, std::optional<Spot> goal, bool leaving);
    void move(CharacterId who);
    void arrive(CharacterId who);
    void report(StageEvent::What what, CharacterId who);

    Scene scene_;
    StageState state_;
    std::vector<Length> speeds_;
    std::vector<StageEvent> events_;
};

/// The lines that `cue` runs through.
[[nodiscard]] const Script& script_of(const Scene& scene, const Cue& cue);

} // namespace marchland
