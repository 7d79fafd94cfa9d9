#include "searches.hpp"

#include <gtest/gtest.h>

#ifdef MARCHLAND_SIMD
#include <hwy/targets.h>
#endif

#include <array>
#include <deque>

namespace marchland::test {
namespace {

template <class T, std::size_t Count>
T one_of(Random& random, const std::array<T, Count>& choices) {
    return choices[random.below(Count)];
}

} // namespace

CostGrid costs_from(const std::vector<std::string_view>& rows) {
    const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    return make_costs(size, [&](Cell cell) {
        const char letter = rows[cell.y][cell.x];
        return letter == '#' ? wall : letter - '0';
    });
}

DistanceField reference_fill(const CostGrid& costs, const std::vector<Cell>& goals,
                             StepCosts steps) {
    const auto is_open = [&](Cell cell) { return costs.contains(cell) && costs[cell] != wall; };
    DistanceField field(costs.size(), unreachable);
    std::deque<Cell> changed;
    for (const Cell goal : goals) {
        if (is_open(goal)) {
            field[goal] = 0;
            changed.push_back(goal);
        }
    }
    for (; !changed.empty(); changed.pop_front()) {
        const Cell to = changed.front();
        for (const Direction direction : directions(steps.moves)) {
            const Cell from = to + direction;
            const bool clear = is_open({from.x, to.y}) && is_open({to.x, from.y});
            if (!is_open(from) || (!clear && steps.corners == Corners::avoid)) {
                continue;
            }
            const std::uint64_t price = is_diagonal(direction) ? steps.diagonal : steps.straight;
            if (const std::uint64_t way = field[to] + price * costs[to]; way < field[from]) {
                field[from] = static_cast<Distance>(way);
                changed.push_back(from);
            }
        }
    }
    return field;
}

CostGrid random_costs(Random& random) {
    const auto side = [&] {
        return random.percent(50) ? random.between(1, 70)
                                  : one_of(random, std::array{1, 2, 8, 9, 15, 16, 17, 31, 32, 46});
    };
    const Size size{side(), side()};
    const int walls = one_of(random, std::array{0, 5, 25, 40});
    const int greatest = one_of(random, std::array{1, 3, 5, 255});
    const int least = random.percent(20) ? random.between(1, greatest) : 1;
    const bool extremes = random.percent(50);
    const bool corridors = random.percent(25);
    return make_costs(size, [&](Cell cell) {
        const bool between = cell.x % 2 != cell.y % 2;
        const bool pillar = cell.x % 2 == 1 && cell.y % 2 == 1;
        if (corridors ? pillar || (between && random.percent(walls)) : random.percent(walls)) {
            return int{wall};
        }
        return extremes ? one_of(random, std::array{least, greatest})
                        : random.between(least, greatest);
    });
}

StepCosts random_steps(Random& random) {
    using Prices = std::array<std::uint16_t, 2>;
    const Prices prices = one_of(random, std::array<Prices, 16>{{{10, 14},
                                                                 {10, 14},
                                                                 {10, 14},
                                                                 {1, 1},
                                                                 {1, 1},
                                                                 {2, 3},
                                                                 {3, 10},
                                                                 {31, 32},
                                                                 {985, 1393},
                                                                 {1600, 1638},
                                                                 {8191, 8191},
                                                                 {65535, 65535},
                                                                 {1, 65535},
                                                                 {14, 10},
                                                                 {0, 5},
                                                                 {5, 0}}});
    return {prices[0], prices[1], random.percent(25) ? Moves::four : Moves::eight,
            random.percent(50) ? Corners::cut : Corners::avoid};
}

Cell random_cell(Random& random, Size size) {
    return {random.below(size.width), random.below(size.height)};
}

CostGrid serpentine(Size size, Cost cost) {
    return make_costs(size, [&](Cell cell) {
        const int gap = cell.y % 4 == 1 ? size.width - 1 : 0;
        return cell.y % 2 == 0 || cell.x == gap ? cost : wall;
    });
}

void for_each_method(const CostGrid& costs, StepCosts steps,
                     const std::function<void(const SearchMap&)>& check) {
    for (const SearchMethod method : {SearchMethod::heap, SearchMethod::buckets}) {
        SCOPED_TRACE(method == SearchMethod::heap ? "heap" : "buckets");
        check(SearchMap(costs, steps, method));
    }
#ifdef MARCHLAND_SIMD
    for (std::int64_t targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
        const std::int64_t target = targets & -targets;
        hwy::SetSupportedTargetsForTest(target);
        const SearchMap map(costs, steps, SearchMethod::sweeps);
        if (map.method() == SearchMethod::sweeps) {
            SCOPED_TRACE(hwy::TargetName(target));
            check(map);
        }
    }
    hwy::SetSupportedTargetsForTest(0);
#endif
}

} // namespace marchland::test
