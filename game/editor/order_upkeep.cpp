#include "editor/order_upkeep.hpp"

#include <algorithm>

namespace marchland::editor {
namespace {

/// Lets `mend` change each order, and keeps those for which it returns true.
template <class Mend> std::vector<TimedOrder> mended(std::vector<TimedOrder> orders, Mend mend) {
    std::vector<TimedOrder> kept;
    for (TimedOrder& timed : orders) {
        if (mend(timed.order)) {
            kept.push_back(std::move(timed));
        }
    }
    return kept;
}

std::vector<UnitId>* units_of(Order& order) {
    if (auto* move = std::get_if<Move>(&order)) {
        return &move->units;
    }
    auto* stop = std::get_if<Stop>(&order);
    return stop != nullptr ? &stop->units : nullptr;
}

} // namespace

std::vector<TimedOrder> renumbered(std::vector<TimedOrder> orders, const Renumber& renumber) {
    return mended(std::move(orders), [&](Order& order) {
        std::vector<UnitId>* units = units_of(order);
        if (units == nullptr || units->empty()) {
            return true;
        }
        std::vector<UnitId> left;
        for (const UnitId id : *units) {
            if (const auto number = renumber(index(id))) {
                left.push_back(unit_id(*number));
            }
        }
        *units = std::move(left);
        return !units->empty();
    });
}

std::vector<TimedOrder> confined(std::vector<TimedOrder> orders, Size map) {
    return mended(std::move(orders), [map](Order& order) {
        if (auto* move = std::get_if<Move>(&order)) {
            move->to = {std::min(move->to.x, map.width - 1), std::min(move->to.y, map.height - 1)};
        }
        auto* change = std::get_if<SetTiles>(&order);
        return change == nullptr ||
               std::erase_if(change->cells, [map](Cell cell) { return !map.contains(cell); }) ==
                   0 ||
               !change->cells.empty();
    });
}

} // namespace marchland::editor
