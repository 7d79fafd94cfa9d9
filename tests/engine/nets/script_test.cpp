#include "nets.hpp"

#include <gmock/gmock.h>

namespace marchland::test {
namespace {

using testing::ElementsAre;

constexpr CharacterId ben = character_id(1);

/// Door --- Desk --- Window, 2 apart, with Ada and Ben at the door. It leads to the yard.
Scene office() {
    Scene scene = scene_on(
        net_from({{"Door"}, {"Desk"}, {"Window"}}, {{"Door", "Desk", 2}, {"Desk", "Window", 2}}));
    scene.rooms.push_back(
        {"Yard", {{"floor", net_from({{"Tree"}, {"Gate"}}, {{"Tree", "Gate", 2}})}}});
    scene.rooms[0].exits = {{"Door", room_id(1), "Gate"}};
    scene.rooms[0].actions = {{"Desk", "", {{std::nullopt, deed::Say{"Mail"}}}}};
    scene.characters.push_back({.name = "Ben", .at = "Door", .speed = units(2)});
    return scene;
}

/// Runs to the end, and tells who said what at which tick.
std::vector<std::string> talk_in(Stage& stage) {
    std::vector<std::string> lines;
    while (!stage.finished() && stage.now() < 10'000) {
        stage.tick();
        for (const StageEvent& event : stage.events()) {
            if (event.what == StageEvent::What::said) {
                lines.push_back(std::to_string(stage.now() - 1) + " " +
                                stage.scene().character(event.who).name + ": " +
                                stage.actor(event.who).saying);
            }
        }
    }
    return lines;
}

std::vector<std::string> talk_of(Script script, Scene scene = office()) {
    scene.script = std::move(script);
    Stage stage(std::move(scene));
    return talk_in(stage);
}

TEST(Script, EachLineWaitsForTheOneBefore) {
    EXPECT_THAT(talk_of({{ben, deed::WalkTo{"Window"}},
                         {ada, deed::Wait{30}},
                         {ada, deed::Say{"Süß"}},
                         {ben, deed::Say{"Yes"}}}),
                ElementsAre("150 Ada: Süß", "219 Ben: Yes"));
}

TEST(Script, GoesOnAtOnceAfterALineThatHappensMeanwhile) {
    EXPECT_THAT(talk_of({{ben, deed::WalkTo{"Window"}, true},
                         {ada, deed::Say{"Go"}},
                         {ben, deed::Say{"Here"}}}),
                ElementsAre("0 Ada: Go", "120 Ben: Here"));
}

TEST(Script, LeavesByAnExitAndWalksOnInTheNextRoom) {
    Scene scene = office();
    scene.script = {
        {ada, deed::WalkTo{"Window"}}, {ada, deed::Leave{"Door"}}, {ada, deed::WalkTo{"Tree"}}};
    Stage stage(scene);
    EXPECT_EQ(run_to_end(stage), 300);
    EXPECT_EQ(stage.actor(ada).room, room_id(1));
    EXPECT_EQ(stage.actor(ada).walk.at(), named(stage.net(ada), "Tree"));
    EXPECT_EQ(stage.actor(ben).room, room_id(0));
}

TEST(Script, APointsActionRunsBeforeTheScriptGoesOn) {
    EXPECT_THAT(talk_of({{ada, deed::WalkTo{"Desk"}}, {ben, deed::Say{"Well?"}}}),
                ElementsAre("60 Ada: Mail", "132 Ben: Well?"));
}

TEST(Script, APointsActionIgnoresPassersByAndOtherCharacters) {
    EXPECT_THAT(talk_of({{ada, deed::WalkTo{"Window"}}, {ben, deed::WalkTo{"Desk"}}}),
                ElementsAre());
}

TEST(Script, AnActionThatReturnsToItsOwnPointRunsOnce) {
    Scene scene = office();
    scene.rooms[0].actions[0].script.push_back({ada, deed::WalkTo{"Desk"}});
    EXPECT_THAT(talk_of({{ada, deed::WalkTo{"Desk"}}}, scene), ElementsAre("60 Ada: Mail"));
}

TEST(Script, AnOrderEndsOnlyAScriptInWhichTheCharacterHasAPart) {
    Scene scene = office();
    scene.orders = {{5, {ada, deed::WalkTo{"Window"}}}};
    EXPECT_THAT(talk_of({{ben, deed::Wait{10}}, {ada, deed::Say{"Hi"}}}, scene), ElementsAre());
    EXPECT_THAT(talk_of({{ben, deed::Wait{10}}, {ben, deed::Say{"Hi"}}}, scene),
                ElementsAre("10 Ben: Hi"));
}

TEST(Script, APointThatTheNetLacksLeavesTheCharacterBlocked) {
    Stage stage(office());
    stage.give({ada, deed::WalkTo{"Tree"}});
    EXPECT_EQ(run_to_end(stage), 1);
    EXPECT_EQ(stage.actor(ada).status, Status::blocked);
}

} // namespace
} // namespace marchland::test
