#include "engine/sim/referee.hpp"

#include <marchland/sim/inspect.hpp>

#include <gmock/gmock.h>

#include <cstdlib>

namespace marchland {
namespace {

using test::send;
using test::world_from;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using testing::Not;

test::Referee walked(World world, Cell goal) {
    test::Referee game(std::move(world));
    game.give(send({0}, goal));
    EXPECT_TRUE(game.rests_within(20'000));
    return game;
}

World alone_on_a_plain(Size size, Cell at = {}) {
    return World({.tiles = Tiles(size, Tile::one), .units = {{Player::one, at}}});
}

TEST(OneUnit, StopsBeforeAGoalThatIsAWall) {
    const test::Referee game = walked(world_from({"a111#"}), {4, 0});
    EXPECT_EQ(game.unit(0).at, (Cell{3, 0}));
    EXPECT_EQ(game.unit(0).status, Status::partial);
}

TEST(OneUnit, StopsOnTheNearSideOfAWall) {
    const test::Referee game = walked(world_from({"11111", //
                                                  "a1#11", //
                                                  "11111"}),
                                      {2, 1});
    EXPECT_THAT(game.trail(0), ElementsAre(Cell{1, 1}));
}

TEST(OneUnit, DoesNotSqueezeBetweenTwoWalls) {
    const test::Referee game = walked(world_from({"a#", //
                                                  "#G"}),
                                      {1, 1});
    EXPECT_THAT(game.trail(0), IsEmpty());
    EXPECT_EQ(game.unit(0).status, Status::partial);
}

TEST(OneUnit, WalksDueEastWithoutAKink) {
    const test::Referee game = walked(alone_on_a_plain({11, 11}, {0, 5}), {10, 5});
    EXPECT_THAT(game.trail(0), Each(Field(&Cell::y, 5)));
    EXPECT_EQ(game.last_step_ends(), 100);
}

TEST(OneUnit, TakesFourteenTicksForADiagonalStep) {
    EXPECT_EQ(walked(alone_on_a_plain({11, 11}), {10, 10}).last_step_ends(), 140);
}

TEST(OneUnit, KeepsWithinHalfACellOfTheStraightLine) {
    const test::Referee game = walked(alone_on_a_plain({200, 200}), {150, 47});
    ASSERT_EQ(game.trail(0).size(), 150U);
    for (const Cell cell : game.trail(0)) {
        EXPECT_LE(std::abs(cell.y * 150 - cell.x * 47), 75) << cell;
    }
}

TEST(OneUnit, WalksRoundEnemyGroundWhenThatIsQuicker) {
    const test::Referee game = walked(world_from({"a221", //
                                                  "1111"}),
                                      {3, 0});
    EXPECT_THAT(game.trail(0), ElementsAre(Cell{1, 1}, Cell{2, 1}, Cell{3, 0}));
}

TEST(OneUnit, GetsTheSameRouteTwiceAndANewOneOnceAWallIsUp) {
    test::Referee game(world_from({"a1111", //
                                   "11111"}));
    const std::vector<Cell> first = preview(game.world(), UnitId{}, {4, 0}).path;
    EXPECT_EQ(preview(game.world(), UnitId{}, {4, 0}).path, first);
    ASSERT_THAT(first, Contains(Cell{2, 0}));

    game.give(SetTiles{{{2, 0}}, Tile::rock});

    EXPECT_THAT(preview(game.world(), UnitId{}, {4, 0}).path, Not(Contains(Cell{2, 0})));
}

TEST(OneUnit, VisitsQueuedGoalsInOrderAndLosesNoTickBetweenThem) {
    test::Referee game(world_from({"a11111"}));
    const std::vector<Order> orders{send({0}, {3, 0}), send({0}, {2, 0}, true),
                                    send({0}, {5, 0}, true)};
    game.tick(orders);
    EXPECT_THAT(game.world().queued_goals(UnitId{}), ElementsAre(Cell{2, 0}, Cell{5, 0}));
    ASSERT_TRUE(game.rests_within(100));
    EXPECT_THAT(game.trail(0), ElementsAre(Cell{1, 0}, Cell{2, 0}, Cell{3, 0}, Cell{2, 0},
                                           Cell{3, 0}, Cell{4, 0}, Cell{5, 0}));
    EXPECT_EQ(game.last_step_ends(), 70);
}

TEST(OneUnit, DoesNotDitherWhenSentToItsGoalAgainAndAgain) {
    const test::Referee once = walked(alone_on_a_plain({30, 30}), {25, 9});
    test::Referee often(alone_on_a_plain({30, 30}));
    while (often.unit(0).at != Cell{25, 9}) {
        often.give(send({0}, {25, 9}));
    }
    EXPECT_EQ(often.trail(0), once.trail(0));
    EXPECT_EQ(often.world().field_use().plans, 1U);
}

TEST(OneUnit, ChangesItsWayAtTheNextStepWhenTheGroundChangesHands) {
    test::Referee game(world_from({"a111111", //
                                   "1111111"}));
    game.give(send({0}, {6, 0}));
    game.give(SetTiles{{{2, 0}, {3, 0}}, Tile::two});
    ASSERT_TRUE(game.rests_within(100));
    EXPECT_EQ(game.last_step_ends(), 68);
}

TEST(OneUnit, EndsPartialWhenAWallCutsItOffInMidMarch) {
    test::Referee game(world_from({"a111111"}));
    game.give(send({0}, {6, 0}));
    game.give(SetTiles{{{4, 0}}, Tile::water});
    ASSERT_TRUE(game.rests_within(100));
    EXPECT_EQ(game.unit(0).at, (Cell{3, 0}));
    EXPECT_EQ(game.unit(0).status, Status::partial);
}

TEST(OneUnit, ArrivesAfterAllWhenTheWallBeforeItsGoalFalls) {
    test::Referee game(world_from({"a111#11"}));
    game.give(send({0}, {6, 0}));
    game.give(SetTiles{{{4, 0}}, Tile::bridge});
    ASSERT_TRUE(game.rests_within(100));
    EXPECT_EQ(game.unit(0).at, (Cell{6, 0}));
    EXPECT_EQ(game.unit(0).status, Status::arrived);
}

TEST(OneUnit, ShowsItsFieldInTicksWithoutUnitsAsWalls) {
    const Inspection seen = inspect(world_from({"ab2#1"}), UnitId{}, {3, 0});
    EXPECT_EQ(seen.goal, (Cell{2, 0}));
    EXPECT_THAT(seen.before.values().subspan(7, 7), ElementsAre(-1, -10, -8, 0, -1, -8, -1));
    EXPECT_THAT(seen.filled.values().subspan(7, 7), ElementsAre(-1, 40, 30, 0, -1, -8, -1));
    EXPECT_THAT(seen.waves.values().subspan(7, 7), ElementsAre(-1, 4, 3, 0, -1, -1, -1));
    EXPECT_EQ(seen.last_wave, 4);
    EXPECT_EQ(seen.step, Direction::east);
}

} // namespace
} // namespace marchland
