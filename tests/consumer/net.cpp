#include <marchland/path/dijkstra.hpp>

#include <iostream>

int main() {
    using namespace marchland;
    constexpr Length metre = whole_length;
    const PointId door = point_id(0);
    const PointId desk = point_id(1);
    const PointId safe = point_id(2);
    const Net net({{"door", {0, 0, 0}},
                   {"desk", {3 * metre, 0, 4 * metre}},
                   {"safe", {3 * metre, 0, 6 * metre}}},
                  {{door, desk}, {desk, safe}, {door, safe, 9 * metre}}); // the last has a weight

    const ShortestPaths paths = dijkstra(net, {door});
    for (const PointId point : points_to(paths, safe)) {
        std::cout << net.point(point).name << ": " << length_text(paths.distance[index(point)])
                  << '\n';
    }
}
