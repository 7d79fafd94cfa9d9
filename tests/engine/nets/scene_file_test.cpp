#include "nets.hpp"
#include "support/files.hpp"

#include <marchland/io/scene_file.hpp>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace marchland::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view two_rooms = R"({
  "format": "marchland-scene", "version": 1,
  "rooms": [{
    "name": "Office",
    "nets": [{
      "name": "floor",
      "points": [{"name": "Exit", "at": [0, 0, 0]}, {"name": "C01", "at": [3, 0, 4]},
                 {"name": "Pinboard", "at": [3, 1, 9]}],
      "edges": [{"from": "Exit", "to": "C01"}, {"from": "C01", "to": "Pinboard", "weight": 7}]
    }],
    "exits": [{"at": "Exit", "to": "Yard", "arrive": "Gate"}]
  }, {
    "name": "Yard",
    "nets": [{"name": "gravel", "edges": [{"from": "Gate", "to": "Tree"}],
              "points": [{"name": "Gate", "at": [0, 0, 0]}, {"name": "Tree", "at": [1, 0, 0]}]}]
  }],
  "characters": [{"name": "Stone", "room": "Office", "at": "Exit", "nets": {"Office": "floor"}}],
  "script": [{"who": "Stone", "walk": "Pinboard"}, {"who": "Stone", "say": "Nothing new."}]
})";

Result<io::SceneFile> two_rooms_with(std::string_view old_text, std::string_view new_text) {
    std::string text(two_rooms);
    return io::parse_scene(text.replace(text.find(old_text), old_text.size(), new_text), "a.json");
}

std::string complaint_about(std::string_view old_text, std::string_view new_text) {
    const auto file = two_rooms_with(old_text, new_text);
    return file ? "it was accepted" : file.error().message();
}

TEST(SceneFile, RefusesANameUsedTwice) {
    EXPECT_THAT(complaint_about(R"("name": "C01")", R"("name": "Exit")"),
                AllOf(HasSubstr("a.json: rooms[0].nets[0].points[1].name (line 7"),
                      HasSubstr(R"("Exit" is used twice: points[0])")));
    EXPECT_THAT(complaint_about(R"("name": "Yard")", R"("name": "Office")"),
                AllOf(HasSubstr("rooms[1].name"), HasSubstr("used twice")));
}

TEST(SceneFile, RefusesAPointWithNoEdge) {
    EXPECT_THAT(complaint_about(R"({"from": "Exit", "to": "C01"},)", ""),
                AllOf(HasSubstr("points[0]"), HasSubstr(R"("Exit" has no edge)")));
}

TEST(SceneFile, RefusesAnyNegativeWeight) {
    for (const char* weight : {"-7}", "-0.00001}"}) {
        EXPECT_THAT(complaint_about("7}", weight),
                    AllOf(HasSubstr("edges[1].weight"), HasSubstr("negative")));
    }
}

TEST(SceneFile, OffersTheClosestNameForEachKindOfSlip) {
    const std::vector<std::array<std::string, 4>> slips{
        {R"("to": "Pinboard")", R"("to": "Pinbord")", "edges[1].to", "Pinboard"},
        {R"("who": "Stone")", R"("who": "Stoen")", "script[0].who", "Stone"},
        {R"("walk": "Pinboard")", R"("walk": "pinboard")", "script[0].walk", "Pinboard"},
        {R"("walk": "Pinboard")", R"("wlak": "Pinboard")", "script[0]", "walk"},
        {R"("room": "Office")", R"("room": "Ofice")", "characters[0].room", "Office"},
        {R"("Office": "floor")", R"("Office": "flor")", "characters[0].nets.Office", "floor"},
        {R"("arrive": "Gate")", R"("arrive": "Gaet")", "exits[0].arrive", "Gate"}};
    for (const auto& [right, wrong, place, meant] : slips) {
        EXPECT_THAT(complaint_about(right, wrong),
                    AllOf(HasSubstr(place), HasSubstr("did you mean \"" + meant + "\"")));
    }
}

TEST(SceneFile, ChecksAScriptInTheRoomThatItHasLedTo) {
    EXPECT_TRUE(two_rooms_with(R"("say": "Nothing new.")", R"("leave": "Exit"}, {"walk": "Tree")"));
    EXPECT_THAT(complaint_about(R"("say": "Nothing new.")", R"("leave": "Exit"}, {"walk": "C01")"),
                HasSubstr(R"("Stone" has no point "C01" in "Yard")"));
    EXPECT_THAT(complaint_about(R"("walk": "Pinboard")", R"("leave": "Pinboard")"),
                HasSubstr(R"(there is no exit at "Pinboard")"));
}

TEST(SceneFile, RefusesANewerVersionAndCoordinatesPastTheLimit) {
    EXPECT_THAT(complaint_about(R"("version": 1)", R"("version": 2)"), HasSubstr("version"));
    EXPECT_THAT(complaint_about("[3, 1, 9]", "[3, 1e9, 9]"), HasSubstr("points[2].at[1]"));
}

TEST(SceneFile, NotesAMisspeltWeight) {
    EXPECT_THAT(two_rooms_with("weight", "wieght")->notes,
                testing::ElementsAre(HasSubstr(R"(did you mean "weight")")));
}

TEST(SceneFile, KeepsUnknownKeysOnEveryObject) {
    std::string text(two_rooms);
    int added = 0;
    for (const std::string first :
         {R"("format")", R"("name")", R"("from")", R"("who")", R"("arrive")"}) {
        for (auto at = text.rfind(first); at != std::string::npos; at = text.rfind(first, at - 1)) {
            text.insert(at, "\"mine" + std::to_string(added++) + "\": [1], ");
        }
    }
    const std::string written = io::scene_text(*io::parse_scene(text, "a.json"));
    EXPECT_EQ(added, 17);
    for (int i = 0; i < added; ++i) {
        EXPECT_THAT(written, HasSubstr("\"mine" + std::to_string(i) + "\": [1]"));
    }
}

RC_GTEST_PROP(SceneSave, GoesOnAsIfNeverStoppedAndReplaysFromTheStart, ()) {
    const Scene planned = any_scene();
    Scene unplayed = planned;
    unplayed.orders.clear();
    Stage played(unplayed);
    const auto play_until = [&](Stage& stage, Tick end) {
        for (; stage.now() < end; stage.tick()) {
            for (const SceneOrder& order : planned.orders) {
                if (order.tick == stage.now()) {
                    stage.give(order.action);
                }
            }
        }
    };
    play_until(played, *rc::gen::resize(100, rc::gen::inRange(0, 200)));

    const auto save = io::parse_scene(io::scene_text(io::save_of(played)), "save.json");
    RC_ASSERT((save ? std::string() : save.error().message()) == "");
    RC_ASSERT(save->scene == played.scene());
    Stage resumed = io::stage_of(*save);
    for (Tick end = played.now(); end < 260; end += 10) {
        play_until(played, end);
        play_until(resumed, end);
        RC_ASSERT(resumed.hash() == played.hash());
    }

    Stage replay(resumed.scene());
    while (replay.now() < played.now()) {
        replay.tick();
    }
    RC_ASSERT(replay.hash() == played.hash());
}

TEST(SceneSave, OneOfVersionOneOpensInMidWalkAndPlaysOn) {
    const auto save = io::read_scene(source_path("tests/data/versions/scene-1.json"));
    ASSERT_TRUE(save) << save.error().message();
    Stage stage = io::stage_of(*save);
    EXPECT_EQ(stage.now(), 90);
    EXPECT_EQ(stage.position(ada), place(2, 0, 0));
    EXPECT_EQ(stage.actor(character_id(1)).saying, "Mind the step.");
    EXPECT_EQ(run_to_end(stage), 60);
    EXPECT_EQ(stage.actor(ada).room, room_id(1));
}

} // namespace
} // namespace marchland::test
