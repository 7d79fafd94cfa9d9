#include "engine/io/maps.hpp"

#include <sstream>

namespace marchland::test {
namespace {

std::vector<std::string> fields_of(const std::string& text, char separator) {
    std::vector<std::string> fields;
    std::istringstream in(text);
    for (std::string field; std::getline(in, field, separator);) {
        fields.push_back(field);
    }
    return fields;
}

class PublishedTiledMaps : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(public_map("tiled"))) {
            GTEST_SKIP() << "the public maps are absent";
        }
    }

    static Result<io::MapFile> open(const std::string& name, const io::ReadOptions& options = {}) {
        return io::read_map(public_map("tiled/" + name), options);
    }
};

TEST_F(PublishedTiledMaps, HaveTheSizeAndFilledCellsThatTiledShows) {
    const auto lines = fields_of(read_file(public_map("tiled/expected.tsv")), '\n');
    ASSERT_GE(lines.size(), 25U);
    for (const std::string& line : std::span(lines).subspan(1)) {
        SCOPED_TRACE(line);
        const std::vector<std::string> fields = fields_of(line, '\t');
        if (fields[1] == "hexagonal" || fields[1] == "staggered") {
            EXPECT_THAT(message_of(open(fields[0])), HasSubstr("orientation \"" + fields[1]));
            continue;
        }
        for (const std::string& layer : fields_of(fields[4], ';')) {
            const std::vector<std::string> name_and_count = fields_of(layer, '=');
            const io::MapFile map = value_of(open(fields[0], {{name_and_count[0]}}));
            EXPECT_EQ(map.scenario.tiles.size(),
                      (Size{std::stoi(fields[2]), std::stoi(fields[3])}));
            EXPECT_EQ(walls_in(map), std::stoi(name_and_count[1])) << layer;
        }
    }
}

TEST_F(PublishedTiledMaps, EachWayOfMarkingWallsIsFoundAndNamed) {
    const std::vector<std::tuple<std::string, int, std::string>> cases{
        {"manaworld/maps/011-3.tmx", 3215, "the layer \"Collision\", by name"},
        {"workadventure/conference.tmj", 128, "the layer \"collisions\", by name"},
        {"tuxemon/maps/spyder_routef.tmx", 144 + 24 + 34 + 36 + 60 + 40,
         "the layer \"Collisions\""},
        {"grid-engine/jungle-test.json", 86, "by a tile property"},
        {"pytiled_parser/map_tests/external_tileset_dif_dir/map.json", 1, "by collision shapes"},
        {"tiled-examples/rpg/island.tmx", 0, R"("Over" and "Objects", and --walls LAYER)"}};
    for (const auto& [name, walls, way] : cases) {
        const io::MapFile map = value_of(open(name));
        EXPECT_EQ(walls_in(map), walls) << name;
        EXPECT_THAT(map.notes.at(0), HasSubstr(way));
    }
}

TEST_F(PublishedTiledMaps, WallObjectsOffTheGridBlockAndThePlayerDoesNot) {
    const Tiles tiles = value_of(open("kidscancode/level1.tmx")).scenario.tiles;
    EXPECT_TRUE(is_wall(tiles[{8, 12}])); // 48 by 32 pixels in a cell of 64
    EXPECT_FALSE(is_wall(tiles[{5, 3}])); // in the layer "Obstacles", too
}

} // namespace
} // namespace marchland::test
