#include <marchland/sim/playthrough.hpp>

#include <algorithm>
#include <utility>

namespace marchland {
namespace {

std::vector<TimedOrder>::const_iterator first_from(const std::vector<TimedOrder>& orders,
                                                   Tick tick) {
    return std::partition_point(orders.begin(), orders.end(),
                                [&](const TimedOrder& order) { return order.tick < tick; });
}

} // namespace

Playthrough::Playthrough(Scenario scenario) : scenario_(std::move(scenario)), world_(scenario_) {}

Playthrough::Playthrough(Scenario scenario, World world)
    : scenario_(std::move(scenario)), world_(std::move(world)) {}

void Playthrough::give(Order order) {
    scenario_.orders.insert(first_from(scenario_.orders, world_.now() + 1),
                            {world_.now(), std::move(order)});
}

void Playthrough::tick() {
    std::vector<Order> due;
    for (auto next = first_from(scenario_.orders, world_.now());
         next != scenario_.orders.end() && next->tick == world_.now(); ++next) {
        due.push_back(next->order);
    }
    world_.tick(due);
}

bool Playthrough::finished() const {
    return first_from(scenario_.orders, world_.now()) == scenario_.orders.end() && world_.at_rest();
}

} // namespace marchland
