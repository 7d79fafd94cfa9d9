#include <marchland/path/route.hpp>
#include <marchland/sim/crowd.hpp>

#include <iostream>

int main() {
    using namespace marchland;
    const std::vector<std::string> map{"....#.....", //
                                       ".~~.#.~~~.", //
                                       ".~~...~~~."};
    const CostGrid costs = make_costs({10, 3}, [&](Cell cell) {
        const char ground = map[cell.y][cell.x];
        return ground == '#' ? wall : ground == '~' ? 5 : 1; // any cost from 1 to 255
    });
    const Cell goal{9, 2};

    const Route route = find_route(costs, {0, 0}, goal).value();
    std::cout << "route: " << route.cells.size() << " cells, " << route.distance << " ticks\n";

    const DistanceField field = flood_fill(costs, goal); // the way from everywhere
    std::cout << "field: " << field[{0, 2}] << " ticks from 0,2\n";

    Crowd crowd(costs);
    const std::vector units{*crowd.add_unit({0, 0}), *crowd.add_unit({0, 1})};
    crowd.send(units, goal);
    while (!crowd.at_rest()) {
        crowd.tick();
    }
    std::cout << "crowd: at rest after " << crowd.now() << " ticks\n";
}
