#include "nets.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace marchland::test {
namespace {

/// A --- B --- C, and D --- E cut off beside them.
Scene corridor() {
    return scene_on(net_from({{"A", place(0, 0, 0)},
                              {"B", place(4, 0, 0)},
                              {"C", place(8, 0, 0)},
                              {"D", place(5, 0, 3)},
                              {"E", place(5, 0, 6)}},
                             {{"A", "B"}, {"B", "C"}, {"D", "E"}}));
}

void run_for(Stage& stage, Tick ticks) {
    for (Tick i = 0; i < ticks; ++i) {
        stage.tick();
    }
}

TEST(Walking, StopsInMidEdgeAndTurnsRoundThere) {
    Stage stage(corridor());
    stage.give({ada, deed::WalkTo{"C"}});
    run_for(stage, 90);
    stage.give({ada, deed::Halt{}});
    run_for(stage, 30);
    EXPECT_EQ(stage.position(ada), place(3, 0, 0));
    EXPECT_EQ(stage.actor(ada).status, Status::idle);

    stage.give({ada, deed::WalkNear{place(1, 0, -5)}});
    EXPECT_EQ(run_to_end(stage), 60);
    EXPECT_EQ(stage.position(ada), place(1, 0, 0));
    EXPECT_EQ(stage.actor(ada).status, Status::arrived);
}

TEST(Walking, LeavesAHeavyEdgeWhenTheWayRoundIsShorter) {
    const Net net =
        net_from({{"A"}, {"B"}, {"C"}}, {{"A", "B", 100}, {"A", "C", 1}, {"C", "B", 1}});
    const NetWalk walk(net, net.spot(EdgeId{}, units(1)), net.spot(EdgeId{}, units(99)));
    EXPECT_EQ(walk.route().length, units(4));
}

TEST(Walking, EndsPartialAsNearAsItCanToASpotThatIsCutOff) {
    Stage stage(corridor());
    stage.give({ada, deed::WalkTo{"E"}});
    run_to_end(stage);
    EXPECT_EQ(stage.position(ada), place(5, 0, 0));
    EXPECT_EQ(stage.actor(ada).status, Status::partial);
}

TEST(Walking, TheSameSpotClickedOnEveryTickIsOneWalk) {
    for (const Position target : {place(6.3, 0, 0.7), place(5, 0, 4)}) {
        Stage once(corridor());
        Stage again(corridor());
        once.give({ada, deed::WalkNear{target}});
        for (int tick = 0; tick < 300; ++tick) {
            again.give({ada, deed::WalkNear{target}});
            again.tick();
            once.tick();
            ASSERT_EQ(again.position(ada), once.position(ada)) << "at tick " << tick;
            ASSERT_EQ(again.actor(ada).status, once.actor(ada).status);
        }
    }
}

TEST(Walking, ALineCutIntoTwentyEdgesTakesAsLongAsOneEdge) {
    const auto ticks_over = [](int pieces) {
        std::vector<Waypoint> points{{"0"}};
        std::vector<Edge> edges;
        for (int i = 1; i <= pieces; ++i) {
            points.push_back({std::to_string(i), place(7.0 * i / pieces, 0, 0)});
            edges.push_back({point_id(i - 1), point_id(i)});
        }
        Stage stage(scene_on(Net(points, edges)));
        stage.give({ada, deed::WalkTo{std::to_string(pieces)}});
        return run_to_end(stage);
    };
    EXPECT_EQ(ticks_over(1), 210);
    EXPECT_EQ(ticks_over(20), 210);
    EXPECT_EQ(ticks_over(1000), 210);
}

TEST(Walking, TheUsualSpeedSuitsTheScaleOfTheNet) {
    const auto ticks_over = [](double length) {
        Scene scene = scene_on(net_from({{"A"}, {"B", place(length, 0, 0)}}, {{"A", "B"}}));
        scene.characters[0].speed.reset();
        scene.script = {{ada, deed::WalkTo{"B"}}};
        Stage stage(scene);
        return run_to_end(stage);
    };
    EXPECT_EQ(ticks_over(0.01), 60);
    EXPECT_EQ(ticks_over(10), 300);
    EXPECT_EQ(ticks_over(3'000'000), 1800);
}

RC_GTEST_PROP(Walking, ACharacterNeverLeavesItsNetAndNeverJumps, ()) {
    Stage stage(any_scene());
    for (int tick = 0; tick < 220; ++tick) {
        const std::vector<Actor> before = stage.state().actors;
        stage.tick();
        for (const CharacterId who : {character_id(0), character_id(1)}) {
            const Net& net = stage.net(who);
            const Spot at = stage.actor(who).walk.at();
            RC_ASSERT(net.holds(at));
            const Actor& earlier = before[index(who)];
            if (earlier.room == stage.actor(who).room && earlier.walk.at() != at) {
                const NetWalk shortest(net, earlier.walk.at(), at);
                RC_ASSERT(!shortest.falls_short());
                RC_ASSERT(shortest.route().length <= stage.speed(who) / ticks_per_second + 1);
            }
        }
    }
}

} // namespace
} // namespace marchland::test
