#include "nets.hpp"

#include <rapidcheck.h>

namespace marchland::test {
namespace {

/// From `least` to `most`, whatever RapidCheck's size.
int any_between(int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

Position any_position() {
    return {any_between(-20'000, 20'000), any_between(0, 1) * whole_length,
            any_between(-2, 2) * whole_length};
}

Deed any_deed() {
    switch (any_between(0, 7)) {
    case 0:
        return deed::Halt{};
    case 1:
        return deed::Wait{any_between(0, 20)};
    case 2:
        return deed::Say{"Oh."};
    case 3:
        return deed::Leave{"P0"};
    case 4:
    case 5:
        return deed::WalkTo{"P" + std::to_string(any_between(0, 1))};
    default:
        return deed::WalkNear{any_position()};
    }
}

Action any_action() {
    return {character_id(any_between(0, 1)), any_deed()};
}

Script any_script() {
    Script script(any_between(1, 3));
    for (Action& line : script) {
        line = any_action();
        line.meanwhile = any_between(0, 3) == 0;
    }
    return script;
}

} // namespace

Net net_from(std::vector<Waypoint> points, std::initializer_list<Joint> joints) {
    const Net loose(points, {});
    std::vector<Edge> edges;
    for (const Joint& joint : joints) {
        edges.push_back({named(loose, joint.from).point, named(loose, joint.to).point,
                         joint.weight ? std::optional(units(*joint.weight)) : std::nullopt});
    }
    return {std::move(points), std::move(edges)};
}

Spot named(const Net& net, std::string_view name) {
    return {net.find(name).value_or(PointId::none)};
}

Scene scene_on(Net net) {
    const std::string first = net.points().front().name;
    return {.rooms = {{"Hall", {{"floor", std::move(net)}}}},
            .characters = {{.name = "Ada", .at = first, .speed = units(2)}}};
}

Tick run_to_end(Stage& stage) {
    const Tick begun = stage.now();
    while (!stage.finished() && stage.now() < begun + 100'000) {
        stage.tick();
    }
    return stage.now() - begun;
}

Net any_net() {
    const int count = any_between(2, 9);
    std::vector<Waypoint> points;
    std::vector<Edge> edges;
    const int edge_count = count + any_between(0, 3);
    for (int i = 0; i < edge_count; ++i) {
        const int from = i % count;
        if (i < count) {
            points.push_back({"P" + std::to_string(i), any_position()});
        }
        const int to = any_between(0, 1) == 0 && (from ^ 1) < count
                           ? from ^ 1
                           : (from + any_between(1, count - 1)) % count;
        const int weight = any_between(-3, 4);
        edges.push_back({point_id(from), point_id(to),
                         weight < 0 ? std::nullopt : std::optional(weight * whole_length)});
    }
    return {std::move(points), std::move(edges)};
}

Spot any_spot(const Net& net) {
    const EdgeId edge = edge_id(any_between(0, static_cast<int>(net.edges().size()) - 1));
    return net.spot(edge, net.weight(edge) * any_between(0, 8) / 8);
}

Scene any_scene() {
    Scene scene;
    for (std::size_t i = 0; i < 2; ++i) {
        Room room{"Room " + std::to_string(i), {}};
        room.nets.push_back({"one", any_net()});
        room.nets.push_back({"other", any_net()});
        room.exits.push_back({"P0", room_id(1 - i), "P1"});
        room.actions.push_back({"P1", "", any_script()});
        scene.rooms.push_back(std::move(room));
    }
    scene.characters = {{.name = "Ada", .at = "P1", .speed = any_between(30'000, 200'000)},
                        {.name = "Ben", .at = "P0", .nets = {{RoomId{}, 1}}}};
    scene.script = any_script();
    for (Tick tick = any_between(0, 60); tick < 200; tick += any_between(0, 50)) {
        scene.orders.push_back({tick, any_action()});
        if (scene.orders.size() > 20) {
            break;
        }
    }
    return scene;
}

} // namespace marchland::test
