#include "engine/sim/referee.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

namespace marchland {
namespace {

/// `count` units in rows of ten in the top left corner of open ground.
Scenario army_on_a_plain(Size size, int count) {
    Scenario scenario{.tiles = Tiles(size, Tile::one)};
    for (int i = 0; i < count; ++i) {
        scenario.units.push_back({Player::one, {i % 10, i / 10}});
    }
    return scenario;
}

double farthest_from(const World& world, Cell cell) {
    double farthest = 0;
    for (const Unit& unit : world.units()) {
        farthest = std::max(farthest, std::hypot(unit.at.x - cell.x, unit.at.y - cell.y));
    }
    return farthest;
}

auto all_are(Status status) {
    return testing::Each(testing::Field(&Unit::status, status));
}

std::vector<Unit> units_in(const test::Referee& game) {
    return {game.world().units().begin(), game.world().units().end()};
}

TEST(Friends, AllUseTheNearBridge) {
    Scenario scenario = army_on_a_plain({30, 40}, 30);
    for (int y = 0; y < 40; ++y) {
        scenario.tiles[{15, y}] = y == 2 || y == 36 ? Tile::bridge : Tile::water;
    }
    test::Referee game{World(scenario)};
    game.give(test::send_all(30, {25, 4}));
    ASSERT_TRUE(game.rests_within(2000));
    for (int unit = 0; unit < 30; ++unit) {
        EXPECT_THAT(game.trail(unit), testing::Contains(Cell{15, 2}));
    }
}

TEST(Friends, PassEachOtherInACorridor) {
    test::Referee game(test::world_from({"a111b"}));
    game.tick(std::vector<Order>{test::send({0}, {4, 0}), test::send({1}, {0, 0})});
    ASSERT_TRUE(game.rests_within(60));
    EXPECT_EQ(game.unit(0).at, (Cell{4, 0}));
    EXPECT_EQ(game.unit(1).at, (Cell{0, 0}));
    EXPECT_THAT(units_in(game), all_are(Status::arrived));
}

TEST(Friends, MakeWayInTheOnlyPassageAndGoBack) {
    test::Referee game(test::world_from({"11#11", //
                                         "a1b1G", //
                                         "11#11"}));
    game.give(test::send({0}, {4, 1}));
    ASSERT_TRUE(game.rests_within(60));
    EXPECT_EQ(game.unit(0).step.ends(), 40);
    EXPECT_THAT(game.trail(1), testing::ElementsAre(Cell{1, 1}, Cell{2, 1}));
    EXPECT_EQ(game.unit(1).status, Status::idle);
}

TEST(Friends, LetOutAUnitThatTheyRing) {
    test::Referee game(test::world_from({"bbb11", //
                                         "bab1G", //
                                         "bbb11"}));
    game.give(test::send({4}, {4, 1}));
    ASSERT_TRUE(game.rests_within(60));
    EXPECT_EQ(game.unit(4).at, (Cell{4, 1}));
}

TEST(Friends, SentToOneCellEndAsACompactGroup) {
    test::Referee game{World(army_on_a_plain({40, 30}, 50))};
    game.give(test::send_all(50, {28, 15}));
    ASSERT_TRUE(game.rests_within(600));
    EXPECT_THAT(units_in(game), all_are(Status::arrived));
    EXPECT_LE(farthest_from(game.world(), {28, 15}), 4.3);
    EXPECT_TRUE(game.world().unit_at({28, 15}));
    const std::vector<Unit> at_rest = units_in(game);
    game.run(200);
    EXPECT_EQ(units_in(game), at_rest);
}

TEST(Friends, SentToOneCellOneByOneEndAsCompactAndShareAField) {
    test::Referee game{World(army_on_a_plain({40, 30}, 50))};
    for (int unit = 49; unit >= 0; --unit) {
        game.give(test::send({unit}, {28, 15}));
        game.run(20);
    }
    ASSERT_TRUE(game.rests_within(600));
    EXPECT_LE(farthest_from(game.world(), {28, 15}), 4.5);
    EXPECT_EQ(game.world().field_use().plans, 1U);
}

TEST(Friends, MoveThroughACorridorAsATrainAtFullSpeed) {
    test::Referee game(test::world_from({"aaaaa1111111111111111111111111"}));
    game.give(test::send_all(5, {29, 0}));
    game.run(199);
    for (int unit = 0; unit < 5; ++unit) {
        EXPECT_EQ(game.unit(unit).at, (Cell{unit + 20, 0}));
    }
}

TEST(Friends, SentToAnIslandShareOnePlanAndEndPartialAtTheShore) {
    Scenario scenario = army_on_a_plain({200, 200}, 100);
    for_each_cell({21, 21}, [&](Cell cell) { scenario.tiles[cell + Offset{60, 0}] = Tile::water; });
    scenario.tiles[{68, 10}] = Tile::one;
    test::Referee game{World(scenario)};
    game.give(test::send_all(100, {68, 10}));
    ASSERT_TRUE(game.rests_within(2000));
    EXPECT_EQ(game.world().field_use().plans, 1U);
    EXPECT_THAT(units_in(game), all_are(Status::partial));
    EXPECT_LE(farthest_from(game.world(), {59, 10}), 8.5);
}

TEST(Friends, OnBothSidesOfAWallEachGetAsNearAsTheyCan) {
    test::Referee game(test::world_from({"a11#G1b"}));
    game.give(test::send({0, 1}, {4, 0}));
    ASSERT_TRUE(game.rests_within(60));
    EXPECT_EQ(game.unit(0).at, (Cell{2, 0}));
    EXPECT_EQ(game.unit(0).status, Status::partial);
    EXPECT_EQ(game.unit(1).status, Status::arrived);
}

TEST(Friends, AllPassAQueuedGoalWithoutFilingThroughItsCell) {
    test::Referee game{World(army_on_a_plain({50, 50}, 60))};
    Move then = test::send_all(60, {40, 42});
    then.queue = true;
    game.tick(std::vector<Order>{test::send_all(60, {40, 6}), then});
    ASSERT_TRUE(game.rests_within(1100));
    for (int unit = 0; unit < 60; ++unit) {
        EXPECT_TRUE(std::any_of(game.trail(unit).begin(), game.trail(unit).end(), [](Cell cell) {
            return std::hypot(cell.x - 40, cell.y - 6) < 5;
        })) << unit;
    }
    EXPECT_LE(farthest_from(game.world(), {40, 42}), 5);
}

TEST(Friends, WaitForTheGoodRoadInsteadOfSteppingIntoASwamp) {
    test::Referee game(test::world_from({"aa11111", //
                                         "a2222.."},
                                        {.slowdown = 100}));
    game.give(test::send_all(3, {6, 0}));
    EXPECT_TRUE(game.rests_within(1500));
    EXPECT_THAT(game.trail(2), testing::Not(testing::Contains(Cell{1, 1})));
}

} // namespace
} // namespace marchland
