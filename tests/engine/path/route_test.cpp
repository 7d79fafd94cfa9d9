#include "searches.hpp"
#include "support/pictures.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

namespace marchland::test {
namespace {

/// Empty, and infinitely long, where there is none.
Route or_nowhere(const std::optional<Route>& route) {
    return route.value_or(Route{{}, unreachable});
}

/// Checks that the steps are legal, and adds them up.
std::uint64_t walk(const CostGrid& costs, const std::vector<Cell>& cells, StepCosts steps) {
    std::uint64_t total = 0;
    for (std::size_t step = 1; step < cells.size(); ++step) {
        const auto direction = direction_between(cells[step - 1], cells[step]);
        const auto cost =
            direction ? step_cost(costs, cells[step - 1], *direction, steps) : std::nullopt;
        EXPECT_TRUE(cost) << "from " << cells[step - 1] << " to " << cells[step];
        total += cost.value_or(0);
    }
    return total;
}

TEST(Route, WalksAroundSlowGroundWhenThatIsQuicker) {
    // clang-format off
    const CostGrid costs = costs_from({"1331",
                                       "1111"});
    // clang-format on
    const Route route = or_nowhere(find_route(costs, {0, 0}, {3, 0}));
    EXPECT_THAT(route.cells, testing::ElementsAre(Cell{0, 0}, Cell{1, 1}, Cell{2, 1}, Cell{3, 0}));
    EXPECT_EQ(route.distance, 38U);
}

TEST(Route, ToWhereOneStandsIsThatCell) {
    const Route route = or_nowhere(find_route(costs_from({"11"}), {1, 0}, {1, 0}));
    EXPECT_THAT(route.cells, testing::ElementsAre(Cell{1, 0}));
    EXPECT_EQ(route.distance, 0U);
}

TEST(Route, ThereIsNoneThroughOrOntoAWallOrOffTheMap) {
    const CostGrid costs = costs_from({"1#1"});
    for (const Cell end : {Cell{2, 0}, Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}}) {
        EXPECT_FALSE(find_route(costs, {0, 0}, end)) << end;
        EXPECT_FALSE(find_route(costs, end, {0, 0})) << end;
    }
}

TEST(Route, KeepsToTheStraightLineOnOpenGround) {
    for (const StepCosts steps : {modern_steps, classic_steps}) {
        for (const int rise : {0, 13}) {
            const Route route =
                or_nowhere(find_route(CostGrid({41, 41}, 1), {0, 20}, {40, 20 + rise}, steps));
            EXPECT_EQ(route.cells.size(), 41U);
            for (const Cell cell : route.cells) {
                EXPECT_LE(std::abs((cell.y - 20) * 40 - cell.x * rise), 20) << cell;
            }
        }
    }
}

TEST(Route, IsTheQuickestAndTheSameByEveryMethodOnRandomMaps) {
    Searcher searcher;
    for (std::uint64_t seed = 1000; seed < 1300 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const CostGrid costs = random_costs(random);
        const StepCosts steps = random_steps(random);
        const Cell to = random_cell(random, costs.size());
        const DistanceField field = reference_fill(costs, {to}, steps);
        for (int trip = 0; trip < 3; ++trip) {
            const Cell from = random_cell(random, costs.size());
            const Route route = or_nowhere(find_route(costs, from, to, steps));
            ASSERT_EQ(route.distance, field[from]);
            if (route.distance != unreachable) {
                EXPECT_EQ(route.cells.front(), from);
                EXPECT_EQ(route.cells.back(), to);
                EXPECT_EQ(walk(costs, route.cells, steps), route.distance);
            }
            for_each_method(costs, steps, [&](const SearchMap& map) {
                EXPECT_EQ(or_nowhere(searcher.route(map, from, to)).cells, route.cells);
            });
        }
    }
}

TEST(Route, AShortOneLeavesNothingBehindForTheNext) {
    Random random(7);
    for (const CostGrid& costs : {CostGrid({90, 90}, 1), serpentine({90, 5}, 1)}) {
        for_each_method(costs, modern_steps, [&](const SearchMap& map) {
            Searcher used;
            for (int trip = 0; trip < 150; ++trip) {
                const Cell from = random_cell(random, costs.size());
                const Cell to = from + Offset{random.between(-9, 9), random.between(-2, 2)};
                ASSERT_EQ(or_nowhere(used.route(map, from, to)).distance,
                          or_nowhere(Searcher().route(map, from, to)).distance);
            }
        });
    }
}

} // namespace
} // namespace marchland::test
