// All shortest ways from one point of a waypoint net of 100,000 points: distances and
// predecessors, with the arrays allocated inside the timing. Boost.Graph searches a prebuilt
// compressed sparse row graph with the same 64-bit weights. "floor" is a jittered lattice with a
// fifth of its edges missing; "tangle" joins each point to three others anywhere.
#include "harness/harness.hpp"

#include <marchland/core/random.hpp>
#include <marchland/path/dijkstra.hpp>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

namespace marchland::bench {
namespace {

enum class NetShape : std::uint8_t { floor, tangle };

Net large_net(NetShape shape) {
    constexpr std::size_t across = 400;
    constexpr std::size_t count = 100'000;
    Random random(7);
    const auto near = [&](std::size_t line) {
        return static_cast<Length>(line * whole_length + random.next() % 6000);
    };
    std::vector<Waypoint> points;
    std::vector<Edge> edges;
    for (std::size_t i = 0; i < count; ++i) {
        points.push_back({std::to_string(i), {near(i % across), 0, near(i / across)}});
        for (const std::size_t step : {std::size_t{1}, across, across + 1}) {
            if (shape == NetShape::tangle) {
                edges.push_back(
                    {point_id(i), point_id((i + 1 + random.next() % (count - 1)) % count)});
            } else if (i + step < count && (step == across || (i + 1) % across != 0) &&
                       (i == 0 || random.next() % 5 != 0)) {
                edges.push_back({point_id(i), point_id(i + step)});
            }
        }
    }
    return {std::move(points), std::move(edges)};
}

struct NetArc {
    Length weight = 0;
};
using NetGraph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, NetArc,
                                       boost::no_property, std::uint32_t, std::uint32_t>;

NetGraph graph_of_net(const Net& net) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ends;
    std::vector<NetArc> arcs;
    const auto count = static_cast<std::uint32_t>(net.points().size());
    for (std::uint32_t from = 0; from < count; ++from) {
        for (const Link& link : net.links(point_id(from))) {
            ends.emplace_back(from, static_cast<std::uint32_t>(link.to));
            arcs.push_back({link.weight});
        }
    }
    return {boost::edges_are_sorted, ends.begin(), ends.end(), arcs.begin(), count};
}

void compare_nets(Bench& bench) {
    for (const NetShape shape : {NetShape::floor, NetShape::tangle}) {
        const std::string work =
            shape == NetShape::floor ? "net/100000/floor" : "net/100000/tangle";
        const Net net = large_net(shape);
        const NetGraph graph = graph_of_net(net);
        std::vector<Length> ours;
        std::vector<Length> theirs;
        const auto by_boost = [&] {
            std::vector<Length> distance(net.points().size());
            std::vector<std::uint32_t> previous(net.points().size());
            boost::dijkstra_shortest_paths_no_color_map(
                graph, 0,
                boost::weight_map(boost::get(&NetArc::weight, graph))
                    .distance_map(distance.data())
                    .predecessor_map(previous.data()));
            theirs = std::move(distance);
        };
        bench.compare(work, [&] { ours = dijkstra(net, {}).distance; }, {{"boost", by_boost}});
        bench.require(ours == theirs, work + ": the distances differ");
    }
}

const Suite nets{"nets", "Dijkstra on a waypoint net", Gives::ratios, compare_nets};

} // namespace
} // namespace marchland::bench
