#include <marchland/sim/playthrough.hpp>

#include "sim/timetable.hpp"
#include <utility>

namespace marchland {

Playthrough::Playthrough(Scenario scenario) : scenario_(std::move(scenario)), world_(scenario_) {}

Playthrough::Playthrough(Scenario scenario, World world)
    : scenario_(std::move(scenario)), world_(std::move(world)) {}

void Playthrough::give(Order order) {
    scenario_.orders.insert(sim::first_order_from(scenario_.orders, world_.now() + 1),
                            {world_.now(), std::move(order)});
}

void Playthrough::tick() {
    std::vector<Order> due;
    for (auto next = sim::first_order_from(scenario_.orders, world_.now());
         next != scenario_.orders.end() && next->tick == world_.now(); ++next) {
        due.push_back(next->order);
    }
    world_.tick(due);
}

bool Playthrough::finished() const {
    return sim::first_order_from(scenario_.orders, world_.now()) == scenario_.orders.end() &&
           world_.at_rest();
}

} // namespace marchland
