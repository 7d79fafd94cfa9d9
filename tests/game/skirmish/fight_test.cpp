#include "fields.hpp"

#include <gmock/gmock.h>

namespace marchland::skirmish {
namespace {

using test::match_from;
using test::run;

constexpr UnitId first{0};
constexpr UnitId second{1};
constexpr UnitId third{2};

int lost(const Match& match, UnitId id) {
    return traits(match.world().unit(id).kind).health - match.battle().soldier(id).health;
}

TEST(Fight, ABlowTakesOnePointOrTwoFromPrey) {
    Match match = match_from({"sR###?"});
    run(match, blow_ticks + 1);
    EXPECT_EQ(lost(match, first), 1);
    EXPECT_EQ(lost(match, second), 2);
    run(match, slow_reload_ticks);
    EXPECT_EQ(lost(match, second), 4);
}

TEST(Fight, OwnGroundGivesThreeBlowsForTwo) {
    Scenario map = test::field_from({"sS###?"});
    map.tiles[{0, 0}] = Tile::one;
    Match match = *Match::begin(map, {});
    run(match, seconds(6));
    EXPECT_EQ(lost(match, first), 4);
    EXPECT_EQ(lost(match, second), 6);
}

TEST(Fight, EachKindBeatsItsPreyWhoeverAttacks) {
    for (const std::string_view row : {"s........R###?", "r........A###?", "a........S###?"}) {
        for (const Player attacker : both_players) {
            Match match = match_from({row});
            match.command(attacker, Advance{{first, second}, {attacker == Player::one ? 9 : 0, 0}});
            run(match, seconds(30));
            EXPECT_TRUE(match.battle().alive(first)) << row;
            EXPECT_FALSE(match.battle().alive(second)) << row;
        }
    }
}

TEST(Fight, EqualsFallTogetherWhateverTheirNumbers) {
    for (const std::string_view row : {"sS###?", "Ss###?", "a..A###?"}) {
        Match match = match_from({row});
        run(match, seconds(30));
        EXPECT_EQ(fallen(match.world()), (Sides<int>{1, 1})) << row;
    }
}

TEST(Fight, ArchersShootOverWaterAsFarAsTheyReach) {
    Match near = match_from({"a~~S###?"});
    Match far = match_from({"a~~~S###?"});
    run(near, seconds(1));
    run(far, seconds(1));
    EXPECT_EQ(lost(near, second), 2);
    EXPECT_EQ(lost(far, second), 0);
}

TEST(Fight, PreyIsStruckFirst) {
    Match match = match_from({"AsR###?"});
    run(match, blow_ticks + 1);
    EXPECT_EQ(lost(match, first), 0);
    EXPECT_EQ(lost(match, third), 2);
}

TEST(Fight, WoundsHealOnlyOnOwnGround) {
    Match match = match_from({"1.sR###?"});
    run(match, seconds(30));
    const int wounds = lost(match, first);
    EXPECT_EQ(wounds, traits(Kind::rider).health / 2);
    match.command(Player::one, Move{{first}, {0, 0}});
    run(match, seconds(2) + wounds * heal_ticks);
    EXPECT_EQ(lost(match, first), 0);
}

TEST(Duty, AMarchPassesAnEnemyWithoutABlow) {
    Match match = match_from({"a111111111111###?", //
                              "######~##########", //
                              "######R##########"});
    match.command(Player::one, Move{{first}, {12, 0}});
    run(match, seconds(4));
    EXPECT_EQ(match.world().unit(first).at, (Cell{12, 0}));
    EXPECT_EQ(lost(match, second), 0);
}

TEST(Duty, AnAdvanceFightsWhatItMeetsAndThenVisitsEveryGoal) {
    Match match = match_from({"s111111111111###?", //
                              "######R#####1####"});
    match.command(Player::one, Advance{{first}, {12, 1}});
    run(match, seconds(3));
    match.command(Player::one, Advance{{first}, {9, 0}, true});
    bool visited = false;
    for (Tick tick = 0; tick < seconds(20); ++tick) {
        match.tick();
        visited = visited || match.world().unit(first).at == Cell{12, 1};
    }
    EXPECT_FALSE(match.battle().alive(second));
    EXPECT_TRUE(visited);
    EXPECT_EQ(match.world().unit(first).at, (Cell{9, 0}));
}

TEST(Duty, AGuardGoesForAnArcherAndBackToItsPost) {
    Match match = match_from({"r..A###?"});
    run(match, seconds(12));
    EXPECT_FALSE(match.battle().alive(second));
    EXPECT_EQ(match.world().unit(first).at, (Cell{0, 0}));
}

TEST(Duty, AGuardIsNotLuredAway) {
    Match match = match_from({"s...R...............###?"});
    match.command(Player::two, Move{{second}, {19, 0}});
    int farthest = 0;
    for (Tick tick = 0; tick < seconds(12); ++tick) {
        match.tick();
        farthest = std::max(farthest, match.world().unit(first).at.x);
    }
    EXPECT_THAT(farthest, testing::AllOf(testing::Ge(1), testing::Le(leash)));
    EXPECT_EQ(match.world().unit(first).at, (Cell{0, 0}));
}

TEST(Duty, AChaseFollowsItsQuarryRoundCornersUntilItFalls) {
    Match match = match_from({"r.......A....###?", //
                              "############.####", //
                              ".............####"});
    match.command(Player::one, Chase{{first}, second});
    match.command(Player::two, Move{{second}, {0, 2}});
    run(match, seconds(30));
    EXPECT_FALSE(match.battle().alive(second));
    EXPECT_EQ(match.battle().soldier(first).duty, Duty::guard);
}

TEST(Duty, ComradesGoRoundEachOtherToJoinAFight) {
    Match match = match_from({".....###?", //
                              "sssS.####", //
                              ".....####"});
    run(match, seconds(4));
    for (const UnitId id : {first, second, third}) {
        EXPECT_TRUE(within(match.world().unit(id).at, {3, 1}, 1));
    }
}

TEST(Command, NobodyCommandsTheOtherSideOrWhatIsNotThere) {
    Match match = match_from({"s.....#.....S..F..#?"});
    Match untouched = match;
    match.command(Player::one, Advance{{second, UnitId{99}}, {8, 0}});
    match.command(Player::one, Move{{first}, {-1, 50}});
    match.command(Player::one, Chase{{first}, UnitId{99}});
    match.command(Player::one, Chase{{first}, first});
    match.command(Player::one, Rally{0, Cell{8, 0}});
    match.command(Player::one, Recruit{7, Kind::rider});
    run(match, seconds(1));
    run(untouched, seconds(1));
    EXPECT_EQ(match.hash(), untouched.hash());
}

} // namespace
} // namespace marchland::skirmish
