#include "engine/sim/referee.hpp"

#include <marchland/sim/inspect.hpp>

#include <gmock/gmock.h>

namespace marchland {
namespace {

constexpr Rules level_ground{.slowdown = 1};

/// Two armies of `count` on either side of a wall `thickness` thick, each sent through the one
/// gap to the other's side.
test::Referee armies_at_a_gap(int count, int thickness) {
    Scenario scenario{.rules = level_ground, .tiles = Tiles({40 + thickness, 15}, Tile::unowned)};
    for_each_cell({thickness, 15}, [&](Cell cell) {
        scenario.tiles[cell + Offset{20, 0}] = cell.y == 7 ? Tile::bridge : Tile::water;
    });
    Move east{{}, {34 + thickness, 7}};
    Move west{{}, {5, 7}};
    for (int i = 0; i < count; ++i) {
        east.units.push_back(unit_id(scenario.units.size()));
        scenario.units.push_back({Player::one, {16 - i / 10, 3 + i % 10}});
        west.units.push_back(unit_id(scenario.units.size()));
        scenario.units.push_back({Player::two, {23 + thickness + i / 10, 3 + i % 10}});
    }
    test::Referee game{World(scenario)};
    game.tick(std::vector<Order>{east, west});
    return game;
}

TEST(Enemies, OneWhoStandsInTheWayIsWalkedRoundAndNeverPushed) {
    test::Referee game(test::world_from({"a111u1G", //
                                         "1#####1", //
                                         "1111111"}));
    game.give(test::send({0}, {6, 0}));
    game.run(65);
    EXPECT_THAT(preview(game.world(), UnitId{}, {6, 0}).path, testing::Contains(Cell{3, 2}));
    EXPECT_EQ((inspect(game.world(), UnitId{}, {6, 0}).filled[bordered(Cell{0, 0})]), 100);
    ASSERT_TRUE(game.rests_within(200));
    EXPECT_EQ(game.unit(0).at, (Cell{6, 0}));
    EXPECT_EQ(game.unit(0).status, Status::arrived);
    EXPECT_THAT(game.trail(1), testing::IsEmpty());
}

TEST(Enemies, WithNoWayRoundTheOrderEndsBlocked) {
    test::Referee game(test::world_from({"a11u1G"}));
    game.give(test::send({0}, {5, 0}));
    ASSERT_TRUE(game.rests_within(60));
    EXPECT_EQ(game.unit(0).at, (Cell{2, 0}));
    EXPECT_EQ(game.unit(0).status, Status::blocked);
}

TEST(Enemies, OneWhoStandsOnTheGoalBlocksTheOrderAtArmsLength) {
    test::Referee game(test::world_from({"11111", //
                                         "a11u1", //
                                         "11111"}));
    game.give(test::send({0}, {3, 1}));
    ASSERT_TRUE(game.rests_within(100));
    EXPECT_EQ(game.unit(0).at, (Cell{2, 1}));
    EXPECT_EQ(game.unit(0).status, Status::blocked);
}

TEST(Enemies, ASlowColumnThatCrossesTheWayOnlyCausesAWait) {
    test::Referee game(test::world_from({"#u#", "#u#", "#u#", "#u#", //
                                         "auG",                      //
                                         "#.#", "#.#", "#.#", "#.#", "#.#", "#.#"},
                                        {.slowdown = 40}));
    game.tick(std::vector<Order>{test::send({0, 1, 2, 3, 5}, {1, 10}), test::send({4}, {2, 4})});
    ASSERT_TRUE(game.rests_within(5000));
    EXPECT_EQ(game.unit(4).status, Status::arrived);
}

TEST(Enemies, WhoMeetHeadOnInTheOpenStepRoundEachOther) {
    test::Referee game(test::world_from({"1111111", //
                                         "a11111u", //
                                         "1111111"},
                                        {Preset::modern, Moves::four, 1}));
    game.tick(std::vector<Order>{test::send({0}, {6, 1}), test::send({1}, {0, 1})});
    ASSERT_TRUE(game.rests_within(110));
    EXPECT_EQ(game.unit(0).at, (Cell{6, 1}));
    EXPECT_EQ(game.unit(1).at, (Cell{0, 1}));
}

TEST(Enemies, WhoMeetInACorridorUseThePassingPlaceOnWhicheverSideItIs) {
    for (const char* bay : {"#1#######", "#######1#"}) {
        test::Referee game(test::world_from({"a1111111u", bay}, level_ground));
        game.tick(std::vector<Order>{test::send({0}, {8, 0}), test::send({1}, {0, 0})});
        ASSERT_TRUE(game.rests_within(300));
        EXPECT_EQ(game.unit(0).at, (Cell{8, 0}));
        EXPECT_EQ(game.unit(1).at, (Cell{0, 0}));
    }
}

TEST(Enemies, WhoMeetWhereNeitherCanGiveWayBothEndBlocked) {
    test::Referee game(test::world_from({"a1111u"}, level_ground));
    game.tick(std::vector<Order>{test::send({0}, {5, 0}), test::send({1}, {0, 0})});
    ASSERT_TRUE(game.rests_within(500));
    EXPECT_EQ(game.unit(0).status, Status::blocked);
    EXPECT_EQ(game.unit(1).status, Status::blocked);
}

TEST(Enemies, TwoArmiesTakeTurnsAtOneBridgeAndAllArrive) {
    for (const int thickness : {1, 10}) {
        test::Referee game = armies_at_a_gap(40, thickness);
        ASSERT_TRUE(game.rests_within(2000));
        for (const Unit& unit : game.world().units()) {
            EXPECT_EQ(unit.status, Status::arrived);
        }
    }
}

} // namespace
} // namespace marchland
