#include "fields.hpp"
#include "skirmish/news.hpp"

#include <gmock/gmock.h>

#include <map>

namespace marchland::skirmish {
namespace {

TEST(Sound, EachIsShortAudibleAndFreeOfClicks) {
    for (std::size_t number = 0; number < sound_count; ++number) {
        SCOPED_TRACE(number);
        const Samples samples = synthesise(static_cast<Sound>(number));
        ASSERT_GT(samples.size(), samples_per_second / 20);
        EXPECT_LT(samples.size(), 3 * samples_per_second / 2);
        EXPECT_EQ(samples.front(), 0);
        EXPECT_EQ(samples.back(), 0);
        const float peak = std::max(std::ranges::max(samples), -std::ranges::min(samples));
        EXPECT_GT(peak, 0.05F);
        EXPECT_LT(peak, 0.6F);
    }
}

TEST(Sound, AMixGrowsAndStaysInRange) {
    Samples mix{0.75F, -0.25F};
    mix_into(mix, Samples{0.75F, 0.5F, 0.125F});
    EXPECT_THAT(mix, testing::ElementsAre(1, 0.25F, 0.125F));
}

std::map<Sound, int> heard(Match match, Player listener, Tick ticks) {
    std::map<Sound, int> counts;
    for (; ticks > 0 && !match.finished(); --ticks) {
        match.tick();
        for (const Sound sound : sounds_of_tick(match.battle(), listener)) {
            ++counts[sound];
        }
    }
    return counts;
}

TEST(Sound, AFightIsHeardBlowByBlow) {
    const std::map<Sound, int> expected{{Sound::clash, 4}, {Sound::arrow, 4}, {Sound::fall, 1}};
    EXPECT_EQ(heard(test::match_from({"rA###?"}), Player::one, seconds(9)), expected);
}

TEST(Sound, ACaptureSoundsDifferentToEachSide) {
    const Match match = test::match_from({"s#F#F#?"});
    EXPECT_EQ(heard(match, Player::one, seconds(70)), (std::map<Sound, int>{{Sound::flag_won, 1}}));
    EXPECT_EQ(heard(match, Player::two, seconds(70)),
              (std::map<Sound, int>{{Sound::alarm, 1}, {Sound::flag_lost, 1}}));
}

} // namespace
} // namespace marchland::skirmish
