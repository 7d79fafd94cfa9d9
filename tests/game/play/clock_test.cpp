#include "play/clock.hpp"

#include <gmock/gmock.h>

namespace marchland::play {
namespace {

TEST(Clock, RunsSixtyTicksASecondAndMovesEvenlyAtAnyFrameRate) {
    for (const int rate : {30, 60, 144}) {
        Clock clock;
        Tick now = 0;
        for (int frame = 0; frame < 10 * rate; ++frame) {
            const double before = clock.time(now);
            now += clock.advance(1.0 / rate);
            ASSERT_NEAR(clock.time(now) - before, 60.0 / rate, 1e-6);
        }
        EXPECT_NEAR(static_cast<double>(now), 600, 1) << rate << " frames a second";
    }
}

TEST(Clock, StandsWhilePausedAndDoesNotMakeUpForAStall) {
    Clock clock;
    clock.set_paused(true);
    EXPECT_EQ(clock.advance(0.1), 0);
    clock.set_paused(false);
    EXPECT_EQ(clock.advance(60), 15);
}

TEST(Clock, GoesFasterAndSlowerWithinLimits) {
    Clock clock;
    clock.faster();
    EXPECT_EQ(clock.advance(0.25), 30);
    for (int i = 0; i < 20; ++i) {
        clock.slower();
    }
    EXPECT_EQ(clock.speed(), 0.1);
}

} // namespace
} // namespace marchland::play
