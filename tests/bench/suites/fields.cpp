#include "harness/harness.hpp"
#include "harness/maps.hpp"
#include "harness/peers.hpp"

#include <marchland/path/searcher.hpp>

#include <algorithm>

namespace marchland::bench {
namespace {

constexpr int field_side = 512;

struct FieldWork {
    std::string name;
    CostGrid costs;
    StepCosts steps;
    Cell goal;
};

FieldWork field_work(const std::string& rules, Terrain terrain, int side) {
    CostGrid costs = make_terrain(terrain, side);
    const Cell goal = mainland_near(costs, {side / 2, side / 2});
    return {rules + "/" + name_of(terrain), std::move(costs),
            rules == "classic" ? classic_steps : modern_steps, goal};
}

bool agrees(const FieldPeer& peer, const DistanceField& field) {
    bool same = true;
    for_each_cell(field.size(), [&](Cell cell) { same &= peer.distance(cell) == field[cell]; });
    return same;
}

/// Ours is the one call that a newcomer makes, so it pays for preparing the map and for memory.
void compare_field(Bench& bench, const FieldWork& work) {
    const std::string name = "field/" + work.name;
    const std::array peers{std::pair{"libtcod", libtcod_dijkstra(work.costs, work.steps)},
                           std::pair{"boost", boost_dijkstra(work.costs, work.steps)},
                           std::pair{"heap", heap_dijkstra(work.costs, work.steps)}};
    std::vector<Contestant> contestants;
    contestants.reserve(peers.size());
    for (const auto& peer : peers) {
        contestants.push_back({peer.first, [&] { peer.second->fill(work.goal); }});
    }
    DistanceField field;
    bench.compare(
        name, [&] { field = flood_fill(work.costs, work.goal, work.steps); }, contestants);
    for (const auto& [peer_name, peer] : peers) {
        bench.require(agrees(*peer, field), name + " differs from " + peer_name);
    }
}

void compare_fields(Bench& bench) {
    for (const char* rules : {"classic", "modern"}) {
        for (const Terrain terrain : all_terrains) {
            compare_field(bench, field_work(rules, terrain, field_side));
        }
    }
}

const Suite field_suite{"field", "A whole 512x512 field: times faster than each peer",
                        Gives::ratios, compare_fields};

} // namespace
} // namespace marchland::bench
