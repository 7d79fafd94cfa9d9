#include "io/scene/reading.hpp"

#include <cmath>
#include <unordered_map>

namespace marchland::io {

std::string name_hint(std::string_view word, std::span<const std::string_view> names) {
    std::string hint = did_you_mean(word, names);
    if (hint.empty() && !names.empty()) {
        hint.append(names.size() == 1 ? "; there is only " : "; there are ")
            .append(listed(names, "and"));
    }
    return hint;
}

std::string no_such_point(const NamedNet& net, std::string_view name) {
    return "the net " + in_quotes(net.name) + " has no point " + in_quotes(name) +
           name_hint(name, names_in(net.net.points()));
}

namespace scenes {
namespace {

using PointNumbers = std::unordered_map<std::string, PointId>;

Edge read_edge(json::Object keys, const std::vector<Waypoint>& points, const PointNumbers& numbers,
               Notes& notes) {
    const auto end_at = [&](json::Value name) {
        const std::string text = name.text();
        const auto found = numbers.find(text);
        if (found == numbers.end()) {
            name.fail("this net has no point " + in_quotes(text) +
                      name_hint(text, names_in(points)));
        }
        return found->second;
    };
    Edge edge{end_at(keys["from"]), end_at(keys["to"])};
    if (edge.from == edge.to) {
        keys.fail("this edge joins " + in_quotes(points[index(edge.from)].name) + " to itself");
    }
    if (const auto weight = keys.find("weight")) {
        edge.weight = read_length(*weight);
        if (weight->number(-HUGE_VAL, HUGE_VAL) < 0) {
            weight->fail("the weight between " + in_quotes(points[index(edge.from)].name) +
                         " and " + in_quotes(points[index(edge.to)].name) +
                         " is negative; Dijkstra's algorithm needs weights of 0 or more");
        }
    }
    edge.extra = unknown_keys(keys, {"weight"}, notes);
    return edge;
}

} // namespace

Length read_length(json::Value number) {
    constexpr double unit = whole_length;
    constexpr double most = longest_length / unit;
    return std::llround(number.number(-most, most) * unit);
}

Position read_position(json::Value list) {
    const std::vector<json::Value> parts = list.tuple(3);
    return {read_length(parts[0]), read_length(parts[1]), read_length(parts[2])};
}

std::string read_name(json::Value text) {
    std::string name = text.text();
    if (name.empty() || name.size() > max_name_bytes) {
        text.fail("a name has 1 to " + std::to_string(max_name_bytes) + " bytes");
    }
    if (std::any_of(name.begin(), name.end(), [](unsigned char byte) { return byte < ' '; })) {
        text.fail("the name " + in_quotes(name) + " holds a control character");
    }
    return name;
}

PointId read_point(json::Value name, const NamedNet& net) {
    const std::string text = name.text();
    const auto point = net.net.find(text);
    if (!point) {
        name.fail(no_such_point(net, text));
    }
    return *point;
}

std::string read_point_in(json::Value name, const Room& room) {
    std::string text = name.text();
    if (!room.has_point(text)) {
        std::vector<std::string_view> names;
        for (const NamedNet& each : room.nets) {
            const auto more = names_in(each.net.points());
            names.insert(names.end(), more.begin(), more.end());
        }
        name.fail("the room " + in_quotes(room.name) + " has no point " + in_quotes(text) +
                  name_hint(text, names));
    }
    return text;
}

NamedNet read_net(json::Object keys, const Room& room, Notes& notes) {
    const auto given_name = keys.find("name");
    std::string name = given_name || !room.nets.empty()
                           ? read_new_name(keys["name"], room.nets, "net of a room")
                           : "floor";

    const json::List point_list = keys["points"].list(most_net_points);
    if (point_list.empty()) {
        keys["points"].fail("a net needs at least two points and an edge between them");
    }
    std::vector<Waypoint> points;
    PointNumbers numbers(point_list.size());
    for (const json::Value item : point_list) {
        json::Object point = item.object();
        points.push_back({read_name(point["name"]), read_position(point["at"]), point.rest()});
        const auto [first, is_new] =
            numbers.emplace(points.back().name, point_id(points.size() - 1));
        if (!is_new) {
            point["name"].fail("the name " + in_quotes(first->first) + " is used twice: points[" +
                               std::to_string(index(first->second)) + "] has it too");
        }
    }

    std::vector<Edge> edges;
    for (const json::Value item : keys["edges"].list(max_net_edges)) {
        edges.push_back(read_edge(item.object(), points, numbers, notes));
    }

    Net net(std::move(points), std::move(edges));
    std::size_t number = 0;
    for (const json::Value item : point_list) {
        if (const PointId point = point_id(number++); net.links(point).empty()) {
            item.fail("the point " + in_quotes(net.point(point).name) +
                      " has no edge; each point needs at least one");
        }
    }
    return {std::move(name), std::move(net), keys.rest()};
}

} // namespace scenes
} // namespace marchland::io
