#include "harness/peers.hpp"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

#include <utility>

namespace marchland::bench {
namespace {

/// Dijkstra on a compressed sparse row graph that holds the open cells only.
class BoostGrid : public FieldPeer {
public:
    BoostGrid(const CostGrid& costs, StepCosts steps) : vertices_(costs.size(), no_vertex) {
        Vertex count = 0;
        for_each_cell(costs.size(), [&](Cell cell) {
            if (costs[cell] != wall) {
                vertices_[cell] = count++;
            }
        });
        std::vector<std::pair<Vertex, Vertex>> edges;
        std::vector<Arc> arcs;
        for_each_cell(costs.size(), [&](Cell cell) {
            for (const Direction direction : all_directions) {
                const auto cost = step_cost(costs, cell, direction, steps);
                if (cost && costs[cell] != wall) {
                    edges.emplace_back(vertices_[cell + direction], vertices_[cell]);
                    arcs.push_back({*cost});
                }
            }
        });
        graph_ = Graph(boost::edges_are_unsorted_multi_pass, edges.begin(), edges.end(),
                       arcs.begin(), count);
        distances_.resize(count);
    }

    void fill(Cell goal) override {
        boost::dijkstra_shortest_paths_no_color_map(
            graph_, vertices_[goal],
            boost::weight_map(boost::get(&Arc::cost, graph_)).distance_map(distances_.data()));
    }

    [[nodiscard]] Distance distance(Cell cell) const override {
        return vertices_[cell] == no_vertex ? unreachable : distances_[vertices_[cell]];
    }

private:
    struct Arc {
        Distance cost;
    };
    using Vertex = std::uint32_t;
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Arc,
                                                     boost::no_property, Vertex, Vertex>;
    static constexpr Vertex no_vertex = ~Vertex{0};

    Grid<Vertex> vertices_;
    Graph graph_;
    std::vector<Distance> distances_;
};

} // namespace

std::unique_ptr<FieldPeer> boost_dijkstra(const CostGrid& costs, StepCosts steps) {
    return std::make_unique<BoostGrid>(costs, steps);
}

} // namespace marchland::bench
