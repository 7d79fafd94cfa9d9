#include <marchland/sim/scene/walk.hpp>

#include <cstdlib>

namespace marchland {

NetWalk::NetWalk(const Net& net, Spot from, Spot goal)
    : from_(from), goal_(goal), at_(from),
      route_(from == goal ? NetRoute{{}, goal, 0} : route_to(net, dijkstra(net, from), goal)) {
    advance(net, 0); // past edges that weigh nothing, so that `walked` always tells the place
}

std::span<const Leg> NetWalk::advance(const Net& net, Length distance) {
    const std::size_t first = leg_;
    for (; !ended(); ++leg_) {
        const Leg& leg = route_.legs[leg_];
        const Length here = net.along(leg.edge, at_);
        const Length gap = net.along(leg.edge, leg.to) - here;
        if (std::abs(gap) > distance) {
            at_ = net.spot(leg.edge, gap > 0 ? here + distance : here - distance);
            walked_ += distance;
            break;
        }
        at_ = leg.to;
        walked_ += std::abs(gap);
        distance -= std::abs(gap);
    }
    return std::span(route_.legs).subspan(first, leg_ - first);
}

} // namespace marchland
