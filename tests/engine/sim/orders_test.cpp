#include "engine/sim/referee.hpp"

#include <gmock/gmock.h>

namespace marchland {
namespace {

class Orders : public testing::TestWithParam<Preset> {
protected:
    static test::Referee game_on(const std::vector<std::string_view>& rows) {
        return test::Referee(test::world_from(rows, {GetParam()}));
    }
};

TEST_P(Orders, AStopFinishesTheStepAndDropsTheQueue) {
    test::Referee game = game_on({"a1111"});
    game.give(test::send({0}, {4, 0}));
    game.give(test::send({0}, {0, 0}, true));
    game.give(Stop{{UnitId{}}});
    EXPECT_FALSE(game.world().at_rest());
    ASSERT_TRUE(game.rests_within(7));
    EXPECT_EQ(game.unit(0).at, (Cell{1, 0}));
    EXPECT_EQ(game.unit(0).status, Status::idle);
    EXPECT_THAT(game.world().queued_goals(UnitId{}), testing::IsEmpty());
}

TEST_P(Orders, ANewOrderWaitsForTheRunningStepAndReplacesTheQueue) {
    test::Referee game = game_on({"1a111"});
    game.give(test::send({0}, {4, 0}));
    game.give(test::send({0}, {3, 0}, true));
    game.give(test::send({0}, {0, 0}));
    ASSERT_TRUE(game.rests_within(100));
    EXPECT_THAT(game.trail(0), testing::ElementsAre(Cell{2, 0}, Cell{1, 0}, Cell{0, 0}));
    EXPECT_EQ(game.last_step_ends(), 30);
}

TEST_P(Orders, UnknownRemovedAndRepeatedUnitsAndCellsOffTheMapAreIgnored) {
    test::Referee game = game_on({"a111b"});
    game.remove_unit(unit_id(1));
    game.remove_unit(unit_id(1));
    game.remove_unit(unit_id(7));
    game.tick(std::vector<Order>{test::send({0, 0, 1, 99}, {4, 0}), test::send({0}, {5, 0}),
                                 Stop{{unit_id(99)}}, SetTiles{{{-1, 0}}, Tile::rock},
                                 SetRules{{.slowdown = 0}}});
    ASSERT_TRUE(game.rests_within(41));
    EXPECT_EQ(game.world().unit_at({4, 0}), UnitId{});
    EXPECT_EQ(game.world().rules(), Rules{GetParam()});
}

TEST_P(Orders, OneOrderMayNameUnitsOfBothPlayers) {
    test::Referee game = game_on({"a111111", "111111u"});
    game.give(test::send({0, 1}, {2, 0}));
    game.run(300);
    EXPECT_EQ(game.unit(0).at, (Cell{2, 0}));
    EXPECT_TRUE(direction_between(game.unit(1).at, {2, 0}));
}

TEST_P(Orders, NoWallIsPutOnAUnitAndNoUnitOnAWallOrAUnit) {
    test::Referee game = game_on({"a11"});
    const std::uint64_t revision = game.world().tiles_revision();
    game.give(SetTiles{{{0, 0}, {1, 0}}, Tile::trees});
    EXPECT_THAT(game.world().tiles().values(),
                testing::ElementsAre(Tile::one, Tile::trees, Tile::one));
    EXPECT_NE(game.world().tiles_revision(), revision);
    for (const Cell cell : {Cell{0, 0}, Cell{1, 0}, Cell{3, 0}}) {
        EXPECT_FALSE(game.add_unit({Player::two, cell}));
    }
    EXPECT_EQ(game.add_unit({Player::two, {2, 0}}), unit_id(1));
}

TEST_P(Orders, AWayOpensWhenTheUnitInItIsRemoved) {
    test::Referee game = game_on({"a1u11"});
    game.give(test::send({0}, {4, 0}));
    game.run(20);
    game.remove_unit(unit_id(1));
    ASSERT_TRUE(game.rests_within(100));
    EXPECT_EQ(game.unit(0).at, (Cell{4, 0}));
}

INSTANTIATE_TEST_SUITE_P(BothRules, Orders, testing::Values(Preset::classic, Preset::modern));

TEST(SwitchingRules, TheModernOnesUndoAClassicJam) {
    test::Referee game(test::world_from({"a111b"}, {Preset::classic}));
    game.tick(std::vector<Order>{test::send({0}, {4, 0}), test::send({1}, {0, 0})});
    ASSERT_FALSE(game.rests_within(500));
    game.give(SetRules{{Preset::modern}});
    ASSERT_TRUE(game.rests_within(50));
    EXPECT_EQ(game.unit(0).at, (Cell{4, 0}));
}

TEST(SwitchingRules, AMarchAndItsQueueGoOnUnderClassic) {
    test::Referee game(test::world_from({"a111", "1111", "1111", "1111"}));
    game.tick(std::vector<Order>{test::send({0}, {3, 3}), test::send({0}, {3, 0}, true)});
    game.give(SetRules{{Preset::classic}});
    ASSERT_TRUE(game.rests_within(100));
    EXPECT_EQ(game.unit(0).at, (Cell{3, 0}));
    EXPECT_EQ(game.last_step_ends(), 14 + 20 + 30);
}

TEST(Playthrough, RecordsOrdersAmongThoseStillToComeAndReplaysToTheSameHash) {
    Scenario scenario = test::scenario_from({"a1111"});
    scenario.orders = {{50, test::send({0}, {0, 0})}};
    Playthrough game(scenario);
    game.tick();
    EXPECT_FALSE(game.finished());
    game.give(test::send({0}, {4, 0}));
    while (!game.finished()) {
        game.tick();
    }
    EXPECT_EQ(game.world().now(), 91);
    EXPECT_EQ(game.scenario().orders.front().tick, 1);

    Playthrough replay(game.scenario());
    while (!replay.finished()) {
        replay.tick();
    }
    EXPECT_EQ(replay.world().hash(), game.world().hash());
    EXPECT_NE(World(scenario).hash(), game.world().hash());
}

} // namespace
} // namespace marchland
