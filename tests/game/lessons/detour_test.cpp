#include "lessons/detour.hpp"

#include "lessons/lesson.hpp"
#include "lessons/walks.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"

#include <gmock/gmock.h>

namespace marchland::lessons {
namespace {

/// The longest walk that the game itself makes of any set of `left` more walls.
Tick longest_by_trying_all(Scenario& map, Cell goal, int left, std::size_t first = 0) {
    const Walk walk = walk_to(map, goal);
    if (walk.status != Status::arrived) {
        return 0;
    }
    Tick longest = walk.ticks;
    for (std::size_t cell = first; left > 0 && cell < map.tiles.size().cells(); ++cell) {
        if (cell != map.tiles.index(goal) && cell != map.tiles.index(map.units[0].at)) {
            const Tile was = std::exchange(map.tiles.values()[cell], Tile::rock);
            longest = std::max(longest, longest_by_trying_all(map, goal, left - 1, cell + 1));
            map.tiles.values()[cell] = was;
        }
    }
    return longest;
}

TEST(Detour, IsAsLongAsTheBestOfAllSetsOfWallsUnderEveryRuleSet) {
    for (const Preset preset : {Preset::classic, Preset::modern}) {
        for (const Moves moves : {Moves::four, Moves::eight}) {
            Scenario map = test::scenario_from({"11211", //
                                                "a1#11", //
                                                "11121", //
                                                "12111"},
                                               {preset, moves});
            const Detour found = longest_detour(map, {4, 1}, 3);
            EXPECT_TRUE(found.proven);
            EXPECT_EQ(found.ticks, longest_by_trying_all(map, {4, 1}, 3));
        }
    }
}

TEST(Detour, ASearchThatGivesUpClaimsNoProof) {
    const Scenario map = test::scenario_from({"11111", "a1111", "11111"});
    EXPECT_FALSE(longest_detour(map, {4, 1}, 3, {.routes = 5}).proven);
}

TEST(Detour, TheParOfTheFiveWallsLessonCanBeReachedAndTheBestIsKnown) {
    const Lesson lesson =
        io::or_fail(read_lesson(test::source_path("assets/lessons/6-five-walls.json")));
    const Task& task = *lesson.exercises.back().task;
    Board board = task.exhibit({}).boards.front();
    const Cell goal = board.pennants.front().at;

    const Detour best = longest_detour(board.scenario, goal, 5);
    EXPECT_TRUE(best.proven);
    EXPECT_EQ(best.ticks, 300);
    EXPECT_LE(std::stoi(task.facts().at("par")), best.ticks);
    for (const Cell cell : best.walls) {
        board.scenario.tiles[cell] = Tile::rock;
    }
    EXPECT_EQ(walk_to(board.scenario, goal).ticks, best.ticks);
}

} // namespace
} // namespace marchland::lessons
