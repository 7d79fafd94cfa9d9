#include "nets.hpp"
#include "support/files.hpp"

#include <marchland/io/scene_file.hpp>

#include <gmock/gmock.h>

namespace marchland::test {
namespace {

Scene shipped(const std::string& name) {
    const auto file = io::read_scene(source_path("assets/scenes/" + name + ".json"));
    EXPECT_THAT(file->notes, testing::IsEmpty());
    return file->scene;
}

TEST(ArticleExample, DecidesAsTheArticleDoes) {
    const Net net = shipped("dijkstra").rooms[0].nets[0].net;
    const ShortestPaths paths = recorded_dijkstra(net, named(net, "A"));
    std::vector<std::string> story;
    for (const Decision& decision : std::span(paths.decisions).first(8)) {
        const std::array<std::string, 4> words{"start ", "tick off ", "note ", "reject "};
        story.push_back(words.at(static_cast<std::size_t>(decision.verdict)) +
                        net.point(decision.point).name + " " + length_text(decision.sum) +
                        (decision.by == PointId::none ? "" : " by " + net.point(decision.by).name));
    }
    EXPECT_THAT(story, testing::ElementsAre("start A 0", "tick off A 0", "note B 2 by A",
                                            "note C 4 by A", "tick off B 2", "reject C 5 by B",
                                            "tick off C 4", "note D 7 by C"));

    std::string route;
    for (const PointId point : points_to(paths, named(net, "H").point)) {
        route += net.point(point).name;
    }
    EXPECT_EQ(route, "ACDEFH");
    EXPECT_EQ(net.points().size(), 12);
}

TEST(Headquarters, OnlyMaraClimbsToTheGalleryAndOnlyHankReachesTheSafe) {
    const CharacterId mara = character_id(0);
    const CharacterId hank = character_id(1);
    Stage stage(shipped("headquarters"));
    EXPECT_LT(run_to_end(stage), 15 * ticks_per_second) << "the opening is short";
    const auto both = [&](const Deed& deed) {
        stage.give({mara, deed});
        stage.give({hank, deed});
        run_to_end(stage);
    };
    both(deed::WalkNear{place(4, 2.2, 1)});
    EXPECT_EQ(stage.position(mara).y, units(2.2));
    EXPECT_EQ(stage.position(hank).y, 0);
    both(deed::Leave{"Exit"});
    both(deed::WalkTo{"Safe"});
    EXPECT_EQ(stage.actor(mara).status, Status::partial);
    EXPECT_EQ(stage.actor(hank).status, Status::arrived);
}

TEST(Headquarters, MaraTalksToHankOnlyWhileHeIsInTheRoom) {
    const auto talks_after = [](const Deed& hanks) {
        Stage stage(shipped("headquarters"));
        run_to_end(stage);
        stage.give({character_id(1), hanks});
        run_to_end(stage);
        stage.give({character_id(0), deed::WalkTo{"Hank"}});
        bool spoke = false;
        while (!stage.finished()) {
            stage.tick();
            spoke = spoke || !stage.actor(character_id(0)).saying.empty();
        }
        return spoke;
    };
    EXPECT_TRUE(talks_after(deed::WalkTo{"Desk"}));
    EXPECT_FALSE(talks_after(deed::Leave{"Exit"}));
}

TEST(Headquarters, NoEdgeRunsThroughFurniture) {
    for (const Room& room : shipped("headquarters").rooms) {
        for (const Prop& prop : room.props) {
            const auto inside = [&](Position at) {
                return !prop.backdrop && at.x >= prop.at.x && at.x <= prop.at.x + prop.size.x &&
                       at.y >= prop.at.y && at.y < prop.at.y + prop.size.y && at.z >= prop.at.z &&
                       at.z <= prop.at.z + prop.size.z && prop.sprite != "grille-gate";
            };
            for (const NamedNet& each : room.nets) {
                for (std::size_t i = 0; i < each.net.edges().size(); ++i) {
                    for (Length along = 0; along < each.net.weight(edge_id(i));
                         along += units(0.1)) {
                        ASSERT_FALSE(inside(each.net.position(each.net.spot(edge_id(i), along))))
                            << prop.sprite << " stands on edge " << i << " of " << each.name;
                    }
                }
            }
        }
    }
}

TEST(Headquarters, IsWrittenAsItWasReadAndSpeaksGermanThroughout) {
    const Scene scene = shipped("headquarters");
    EXPECT_TRUE(io::parse_scene(io::scene_text({scene}), "")->scene == scene);

    const auto& german = scene.translations.at("de");
    Script lines = scene.script;
    for (const Room& room : scene.rooms) {
        EXPECT_TRUE(german.contains(room.name)) << room.name;
        for (const PointAction& action : room.actions) {
            EXPECT_TRUE(german.contains(action.label)) << action.label;
            lines.insert(lines.end(), action.script.begin(), action.script.end());
        }
    }
    for (const Action& line : lines) {
        if (const auto* say = std::get_if<deed::Say>(&line.deed)) {
            EXPECT_TRUE(german.contains(say->text)) << say->text;
        }
    }
}

} // namespace
} // namespace marchland::test
