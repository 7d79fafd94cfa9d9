/// Lists of orders that are sorted by their `tick`, as maps and scenes both have them.
#pragma once

#include <marchland/core/tick.hpp>

#include <algorithm>
#include <vector>

namespace marchland::sim {

/// The first order that is due at `tick` or later.
template <class Timed> auto first_order_from(const std::vector<Timed>& orders, Tick tick) {
    return std::partition_point(orders.begin(), orders.end(),
                                [&](const Timed& order) { return order.tick < tick; });
}

} // namespace marchland::sim
