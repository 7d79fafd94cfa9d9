#include "searches.hpp"

#include <gmock/gmock.h>

#ifdef MARCHLAND_SIMD
#include <hwy/targets.h>
#endif

#include <thread>

namespace marchland::test {
namespace {

using testing::Each;
using testing::ElementsAre;

constexpr Distance far = unreachable;

std::vector<Distance> numbers(const DistanceField& field) {
    return {field.values().begin(), field.values().end()};
}

void expect_exact(const CostGrid& costs, const std::vector<Cell>& goals, StepCosts steps) {
    static Searcher searcher; // shared, to show that no fill leaves anything behind
    static DistanceField field;
    const DistanceField expected = reference_fill(costs, goals, steps);
    for_each_method(costs, steps, [&](const SearchMap& map) {
        searcher.fill(map, goals, field);
        EXPECT_TRUE(field == expected);
    });
}

TEST(FloodFill, AStepPaysForTheCellItEnters) {
    EXPECT_THAT(numbers(flood_fill(costs_from({"2315"}), {0, 0})), ElementsAre(0, 20, 50, 60));
}

TEST(FloodFill, CutsCornersOnlyWhereThatIsAllowed) {
    // clang-format off
    const CostGrid costs = costs_from({"1#1",
                                       "11#"});
    // clang-format on
    EXPECT_THAT(numbers(flood_fill(costs, {0, 0})), ElementsAre(0, far, far, 10, 20, far));
    EXPECT_THAT(numbers(flood_fill(costs, {0, 0}, classic_steps)),
                ElementsAre(0, far, 2, 1, 1, far));
}

TEST(FloodFill, FourMovesIgnoreThePriceOfADiagonal) {
    EXPECT_THAT(numbers(flood_fill(CostGrid({2, 2}, 1), {0, 0}, {7, 0, Moves::four})),
                ElementsAre(0, 7, 7, 14));
}

TEST(FloodFill, LeadsToTheNearestOfSeveralGoals) {
    const std::vector<Cell> goals{{0, 0}, {4, 0}, {4, 0}, {5, 0}, {-1, 0}};
    EXPECT_THAT(numbers(flood_fill(costs_from({"11111#"}), goals)),
                ElementsAre(0, 10, 20, 10, 0, far));
}

TEST(FloodFill, AGoalOnAWallOrOffTheMapIsReachedFromNowhere) {
    const CostGrid costs = costs_from({"1#1"});
    for (const Cell goal : {Cell{1, 0}, Cell{3, 0}, Cell{0, -1}, Cell{2'000'000'000, 5}}) {
        EXPECT_THAT(numbers(flood_fill(costs, goal)), ElementsAre(far, far, far));
    }
    EXPECT_THAT(numbers(flood_fill(costs, std::vector<Cell>{})), Each(far));
}

TEST(FloodFill, AMapWithoutCellsGivesAFieldWithoutCells) {
    for (const Size size : {Size{0, 0}, Size{0, 5}, Size{5, 0}}) {
        EXPECT_EQ(flood_fill(CostGrid(size), Cell{}).size(), size);
    }
}

TEST(FloodFill, EveryMethodAgreesWithTheReferenceOnRandomMaps) {
    for (std::uint64_t seed = 0; seed < 400 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const CostGrid costs = random_costs(random);
        std::vector<Cell> goals(random.percent(70) ? 1 : 6);
        for (Cell& goal : goals) {
            goal = random_cell(random, costs.size());
        }
        expect_exact(costs, goals, random_steps(random));
    }
}

TEST(FloodFill, StartsFromEveryCellWhereBlocksMeet) {
    for_each_cell({4, 4}, [](Cell near) {
        expect_exact(CostGrid({33, 33}, 1), {near + Offset{13, 13}}, modern_steps);
    });
}

TEST(FloodFill, NeighbouringCorridorsMayDifferByMoreThanSixteenBits) {
    expect_exact(serpentine({300, 21}, 255), {{0, 0}}, modern_steps);
    expect_exact(serpentine({16, 16}, 1), {{0, 0}}, {8191, 8191});
}

TEST(FloodFill, WhatIsTooFarToCountIsUnreachable) {
    const CostGrid costs({260, 1}, 255);
    const StepCosts dear{65535, 65535};
    const DistanceField field = flood_fill(costs, {0, 0}, dear);
    EXPECT_EQ((field[{257, 0}]), 257U * 255 * 65535);
    EXPECT_EQ((field[{258, 0}]), unreachable);
    expect_exact(costs, {{0, 0}}, dear);
}

TEST(FloodFill, SweepsDoNotWrapRoundEither) {
    constexpr Distance step = 8191;
    constexpr int last_in_reach = unreachable / step;
    const SearchMap map(CostGrid({last_in_reach + 40, 1}, 1), {step, step}, SearchMethod::sweeps);
    const DistanceField field = Searcher().fill(map, {0, 0});
    EXPECT_EQ((field[{last_in_reach, 0}]), last_in_reach * step);
    EXPECT_THAT(field.values().last(39), Each(far));
}

TEST(SearchMap, ChoosesAMethodThatSuitsTheMapAndThePrices) {
    const CostGrid open({40, 40}, 1);
    EXPECT_EQ(SearchMap(serpentine({40, 40}, 1)).method(), SearchMethod::buckets);
    EXPECT_EQ(SearchMap(open, {60000, 65000}).method(), SearchMethod::buckets);
    EXPECT_EQ(SearchMap(open, {1, 65000}).method(), SearchMethod::heap);
    EXPECT_EQ(SearchMap(open, {0, 1}).method(), SearchMethod::heap);
#ifdef MARCHLAND_SIMD
    if ((hwy::SupportedTargets() & (HWY_AVX2 | HWY_SSE4)) != 0) {
        EXPECT_EQ(SearchMap(open).method(), SearchMethod::sweeps);
        EXPECT_EQ(SearchMap(open, {985, 1393}).method(), SearchMethod::sweeps);
    }
#else
    EXPECT_EQ(SearchMap(open).method(), SearchMethod::buckets);
#endif
}

TEST(SearchMap, KeepsItsOwnCopyOfTheCosts) {
    CostGrid costs = costs_from({"111"});
    const SearchMap map(costs);
    costs[{1, 0}] = wall;
    EXPECT_THAT(numbers(Searcher().fill(map, {0, 0})), ElementsAre(0, 10, 20));
}

TEST(SearchMap, ServesSeveralThreadsAtOnce) {
    const CostGrid costs({100, 100}, 2);
    const SearchMap map(costs);
    DistanceField theirs;
    std::thread other([&] { theirs = Searcher().fill(map, {99, 0}); });
    const DistanceField ours = Searcher().fill(map, {0, 0});
    other.join();
    EXPECT_TRUE(ours == reference_fill(costs, {{0, 0}}, modern_steps));
    EXPECT_TRUE(theirs == reference_fill(costs, {{99, 0}}, modern_steps));
}

} // namespace
} // namespace marchland::test
