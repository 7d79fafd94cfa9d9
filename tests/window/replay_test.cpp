#include "window/driver.hpp"

namespace marchland::test {
namespace {

/// One unit walks east along a road, a cell every ten ticks.
class Watching : public WindowTest {
protected:
    void start_on_the_road(std::string_view more_keys) {
        start({home().write("road.json", R"({"format": "marchland-map", "version": 1,
            "tiles": ["1111111111111", "1111111111111"], "units": [{"player": 1, "at": [0, 0]}],
            "orders": [{"tick": 0, "units": [0], "to": [12, 0]}])" +
                                             std::string(more_keys) + "}")});
    }
};

TEST_F(Watching, AReplayIsDraggedBackwardsLookedIntoAndTakenOver) {
    start_on_the_road(R"(, "ends": 130)");
    EXPECT_EQ(report()["screen"], "replay");
    const Json end = wait_for("/paused", true);
    EXPECT_EQ(end["tick"], 130);
    EXPECT_EQ(end["units"][0]["at"], Json({12, 0}));

    drag(pixel_of("replay/slider", 0.98), pixel_of("replay/slider", 0.5));
    const Json middle = wait_for("/seeking", false);
    EXPECT_NEAR(middle["tick"].get<int>(), 65, 1);
    EXPECT_EQ(middle["units"][0]["at"], Json({7, 0}));

    press("F2");
    EXPECT_EQ(wait_for("/overlay", "filled")["search_goal"], Json({12, 0}));
    press("F2");
    click(Cell{2, 1});
    press("n");
    EXPECT_EQ(report()["units"][0]["goal"], Json({12, 0}));

    click("take-over");
    wait_for("/screen", "play");
    press("ctrl+a");
    click(Cell{2, 1});
    press("space");
    wait_for("/units/0/at", {2, 1});
}

TEST_F(Watching, AGamesMenuShowsItsReplayAndSavesIt) {
    start_on_the_road("");
    EXPECT_EQ(report()["screen"], "play");
    wait_for("/units/0/status", "arrived");
    press("space");
    const Json played = wait_for("/paused", true)["tick"];

    press("Escape");
    click("watch-replay");
    EXPECT_EQ(wait_for("/screen", "replay")["length"], played);
    click("leave-replay");
    EXPECT_EQ(wait_for("/screen", "play")["tick"], played);

    press("Escape");
    click("save-replay");
    press("Return");
    wait_for("/screen", "play");
    start({(data() / "replays/road.json").string()});
    EXPECT_EQ(wait_for("/screen", "replay")["length"], played);
}

} // namespace
} // namespace marchland::test
