#pragma once

#include <marchland/sim/scene/stage.hpp>

#include <initializer_list>
#include <string>
#include <vector>

namespace marchland::test {

constexpr Length units(double value) {
    return static_cast<Length>(value * whole_length + (value < 0 ? -0.5 : 0.5));
}

constexpr Position place(double x, double y, double z) {
    return {units(x), units(y), units(z)};
}

struct Joint {
    std::string from;
    std::string to;
    std::optional<double> weight{};
};

Net net_from(std::vector<Waypoint> points, std::initializer_list<Joint> joints);
Spot named(const Net& net, std::string_view name);

/// One room with `net`, and Ada on its first point.
Scene scene_on(Net net);
inline constexpr CharacterId ada{};

/// Returns how many ticks it took.
Tick run_to_end(Stage& stage);

/// Inside a RapidCheck property: a small net with ties, edges of no weight, double edges and
/// parts that are cut off.
Net any_net();
Spot any_spot(const Net& net);
/// Two rooms of such nets, with exits, point actions, an opening and orders for 200 ticks.
Scene any_scene();

} // namespace marchland::test
