/// A scene as a file describes it: rooms with their nets, characters, scripts and orders.
///
/// Values that own their data. Any number of threads may read one that none writes.
/// Rooms and characters are referred to by number, which must be in range; points by name,
/// because each net of a room numbers its own.
#pragma once

#include <marchland/core/tick.hpp>
#include <marchland/map/net.hpp>

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace marchland {

enum class RoomId : std::uint32_t {};
enum class CharacterId : std::uint32_t {};

constexpr std::size_t index(RoomId id) {
    return static_cast<std::size_t>(id);
}
constexpr std::size_t index(CharacterId id) {
    return static_cast<std::size_t>(id);
}
constexpr RoomId room_id(std::size_t index) {
    return static_cast<RoomId>(index);
}
constexpr CharacterId character_id(std::size_t index) {
    return static_cast<CharacterId>(index);
}

/// What a character can be told to do.
namespace deed {

struct WalkTo {
    std::string point;
    friend bool operator==(const WalkTo&, const WalkTo&) = default;
};

/// To the spot of the character's net that is nearest to `target`.
struct WalkNear {
    Position target;
    friend bool operator==(const WalkNear&, const WalkNear&) = default;
};

/// Walks to the exit at that point and goes through it.
struct Leave {
    std::string exit;
    friend bool operator==(const Leave&, const Leave&) = default;
};

/// Lasts as long as it takes to read.
struct Say {
    std::string text;
    friend bool operator==(const Say&, const Say&) = default;
};

struct Wait {
    Tick ticks = 0;
    friend bool operator==(const Wait&, const Wait&) = default;
};

/// On the spot, even in the middle of an edge.
struct Halt {
    friend bool operator==(const Halt&, const Halt&) = default;
};

} // namespace deed

using Deed =
    std::variant<deed::WalkTo, deed::WalkNear, deed::Leave, deed::Say, deed::Wait, deed::Halt>;

/// One line of a script.
struct Action {
    std::optional<CharacterId> who; ///< the player's character, if nobody is named
    Deed deed;
    bool meanwhile = false; ///< the next line does not wait for this one to end
    Extra extra{};
    friend bool operator==(const Action&, const Action&) = default;
};

using Script = std::vector<Action>;

/// A script that runs when a walk of the player's character ends at a point.
struct PointAction {
    std::string at;
    std::string label; ///< what the pointer shows there
    Script script;
    Extra extra{};
    friend bool operator==(const PointAction&, const PointAction&) = default;
};

struct Exit {
    std::string at;
    RoomId to{};
    std::string arrive; ///< the point in that room
    Extra extra{};
    friend bool operator==(const Exit&, const Exit&) = default;
};

/// A thing to look at. The engine only carries it: nets alone decide where one can walk.
struct Prop {
    std::string sprite; ///< a plain box, if empty or unknown
    Position at;        ///< the corner with the least x, y and z
    Position size;
    std::string point;     ///< where a click on it leads, if anywhere
    bool backdrop = false; ///< behind everything else, like floor and walls
    Extra extra{};
    friend bool operator==(const Prop&, const Prop&) = default;
};

struct NamedNet {
    std::string name;
    Net net;
    Extra extra{};
    friend bool operator==(const NamedNet&, const NamedNet&) = default;
};

struct Room {
    std::string name;
    std::vector<NamedNet> nets; ///< at least one
    std::vector<Exit> exits{};
    std::vector<PointAction> actions{};
    std::vector<Prop> props{};
    Extra extra{};

    /// Whether any of its nets has a point of that name.
    [[nodiscard]] bool has_point(std::string_view point) const;
    /// Null if there is none at that point.
    [[nodiscard]] const Exit* exit_at(std::string_view point) const;
    [[nodiscard]] const PointAction* action_at(std::string_view point) const;
    friend bool operator==(const Room&, const Room&) = default;
};

struct Character {
    std::string name;
    RoomId room{};
    std::string at;                       ///< a point of its net in that room
    std::map<RoomId, std::size_t> nets{}; ///< in any other room it uses the first
    std::optional<Length> speed{};        ///< weight a second, above 0
    std::string figure{};                 ///< what it looks like; the engine only carries it
    Extra extra{};

    [[nodiscard]] std::size_t net_in(RoomId where) const;
    friend bool operator==(const Character&, const Character&) = default;
};

/// An action given from outside. It takes effect at the start of its tick.
struct SceneOrder {
    Tick tick = 0;
    Action action;
    friend bool operator==(const SceneOrder&, const SceneOrder&) = default;
};

struct Scene {
    std::string name;
    std::vector<Room> rooms; ///< at least one
    std::vector<Character> characters{};
    CharacterId player{};
    Script script{};                  ///< the opening
    std::vector<SceneOrder> orders{}; ///< by tick
    /// For each language, such as "de", the scene's texts in it. The engine only carries them.
    std::map<std::string, std::map<std::string, std::string>> translations{};
    Extra extra{};

    [[nodiscard]] const Room& room(RoomId id) const { return rooms[index(id)]; }
    [[nodiscard]] const Character& character(CharacterId id) const { return characters[index(id)]; }
    [[nodiscard]] const Net& net_of(CharacterId who, RoomId where) const;
    friend bool operator==(const Scene&, const Scene&) = default;
};

} // namespace marchland
