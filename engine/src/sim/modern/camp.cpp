// How a march ends: in a compact camp round its target, with a post for each member.
#include "sim/modern/traffic.hpp"

namespace marchland::sim {
namespace {

bool camp_holds(const March& march, Cell cell) {
    const auto strip =
        std::partition_point(march.camp.begin(), march.camp.end(), [&](const saved::Strip& s) {
            return s.first.y < cell.y || (s.first.y == cell.y && s.first.x + s.length <= cell.x);
        });
    return strip != march.camp.end() && strip->first.y == cell.y && strip->first.x <= cell.x;
}

Field field_round(Traffic& traffic, Player player, Cell target, Box window) {
    CostGrid costs = costs_in(traffic.terrain.costs(player), window);
    for_each_in(window, [&](Cell cell) {
        if (cell != target && traffic.is_barred(cell, player)) {
            costs[within(window, cell)] = wall;
        }
    });
    traffic.scout_budget -= static_cast<std::int64_t>(window.size().cells());
    return fill_window(window, std::move(costs), {&target, 1}, traffic.terrain.moves(),
                       traffic.searchers.get().front());
}

/// The least distance within which `wanted` cells are unclaimed, or else that of all reachable
/// cells. Empty if the window is too small to tell.
std::optional<Distance> camp_radius(const Traffic& traffic, const Field& field,
                                    std::size_t wanted) {
    const Box inner{
        {field.window.first.x + (field.window.first.x > 0 ? 1 : 0),
         field.window.first.y + (field.window.first.y > 0 ? 1 : 0)},
        {field.window.last.x - (field.window.last.x + 1 < traffic.terrain.size().width ? 1 : 0),
         field.window.last.y - (field.window.last.y + 1 < traffic.terrain.size().height ? 1 : 0)}};
    Distance to_edge = unreachable;
    std::vector<Distance> unclaimed;
    for_each_in(field.window, [&](Cell cell) {
        const Distance distance = field.at(cell);
        if (!inner.contains(cell)) {
            to_edge = std::min(to_edge, distance);
        }
        if (distance != unreachable && traffic.claims[cell] == 0) {
            unclaimed.push_back(distance);
        }
    });
    Distance radius = unreachable - 1;
    if (unclaimed.size() >= wanted) {
        const auto last = unclaimed.begin() + static_cast<std::ptrdiff_t>(wanted - 1);
        std::nth_element(unclaimed.begin(), last, unclaimed.end());
        radius = *last;
    }
    return radius <= to_edge ? std::optional(radius) : std::nullopt;
}

std::vector<saved::Strip> strips_within(const Field& field, Distance radius) {
    std::vector<saved::Strip> strips;
    for_each_in(field.window, [&](Cell cell) {
        if (field.at(cell) > radius) {
            return;
        }
        if (!strips.empty() && strips.back().first + Offset{strips.back().length, 0} == cell) {
            ++strips.back().length;
        } else {
            strips.push_back({cell});
        }
    });
    return strips;
}

std::optional<Path> path_to_free_post(Traffic& traffic, const March& march, Cell from) {
    return traffic.scout.get(traffic.terrain.size())
        .find(traffic.terrain, from, SIZE_MAX, traffic.scout_budget, [&](Cell cell) {
            if (traffic.claims[cell] == 0) {
                return camp_holds(march, cell) ? Verdict::found : Verdict::avoid;
            }
            return traffic.is_barred(cell, march.player) ? Verdict::avoid : Verdict::cross;
        });
}

} // namespace

void pitch_camp(Traffic& traffic, March& march) {
    const Cell target = march.target.value_or(march.goal);
    std::size_t wanted = 0;
    for (const UnitId id : traffic.call_roll(march)) {
        wanted += traffic.mover(id).stance == Stance::marching ? 1 : 0;
    }
    // Units come and go, so a camp is measured again now and then: a large one less often.
    march.camp_expires = traffic.now() + patience;
    if (wanted <= 1 && traffic.claims[target] == 0) {
        march.camp = {{target}};
        return;
    }
    int margin = 2;
    while (static_cast<std::size_t>(margin) * margin * 5 < march.members * 2) {
        ++margin;
    }
    for (;; margin *= 2) {
        const Box window = widened({target, target}, margin, traffic.terrain.size());
        const Field field = field_round(traffic, march.player, target, window);
        if (const auto radius = camp_radius(traffic, field, std::max<std::size_t>(wanted, 1))) {
            march.camp = strips_within(field, *radius);
            march.camp_expires += static_cast<Tick>(window.size().cells() / 16);
            return;
        }
    }
}

bool is_in_camp(Traffic& traffic, March& march, Cell cell) {
    if (march.target && traffic.now() >= march.camp_expires && traffic.scout_budget > 0) {
        pitch_camp(traffic, march);
    }
    return camp_holds(march, cell);
}

void seek_post(Traffic& traffic, UnitId id, Cell entrance) {
    March& march = traffic.march_of(id);
    const Cell at = traffic.roster[id].at;
    if (at == march.target && traffic.claims[at] == 0) {
        traffic.place(id, {});
        return;
    }
    std::optional<Path> path = path_to_free_post(traffic, march, at);
    if (!path) {
        pitch_camp(traffic, march);
        if (!camp_holds(march, entrance)) {
            return;
        }
        path = path_to_free_post(traffic, march, at);
    }
    traffic.place(id, path.value_or(Path{}));
}

} // namespace marchland::sim
