#include "engine/io/maps.hpp"

#include <marchland/io/scen_file.hpp>

#include <cstdlib>

namespace marchland::test {
namespace {

std::vector<io::Problem> problems_in(std::string text) {
    return value_of(io::parse_scen(std::move(text), "in"));
}

struct Tally {
    std::size_t lines = 0;
    std::size_t wrong = 0;
};

Tally check_published(const std::filesystem::path& scen, std::size_t every) {
    const std::vector<io::Problem> all = value_of(io::read_scen(scen));
    std::vector<io::Problem> problems;
    for (std::size_t at = 0; at < all.size(); at += every) {
        problems.push_back(all[at]);
    }
    const io::MapFile map = value_of(io::read_map(value_of(io::find_map(scen, all.at(0)))));
    const auto lengths = value_of(io::find_lengths(map.scenario.tiles, problems));
    Tally tally{problems.size()};
    for (std::size_t at = 0; at < problems.size(); ++at) {
        tally.wrong += io::agrees(problems[at], lengths[at]) ? 0 : 1;
    }
    return tally;
}

bool wants_every_line() {
    return std::getenv("MARCHLAND_ALL_LINES") != nullptr;
}

TEST(MovingAi, OpenGroundIsPlayerOnesAndTheHeaderMayComeInAnyOrder) {
    EXPECT_THAT(
        rows_of(parsed("# mine\nWidth 4\ntype octile\n\nheight\t2 # rows\nmap\n.GS.\n@OTW")),
        ElementsAre("1111", "##T~"));
}

TEST(MovingAi, NamesThePlaceAndCauseOfEachFault) {
    const std::string header = "type octile\nheight 2\nwidth 2\nmap\n";
    EXPECT_THAT(refusal("type octile-corner\n"),
                StartsWith("in: line 1: the type \"octile-corner\""));
    EXPECT_THAT(refusal("height 2\nmap\n"), StartsWith("in: line 2: the header gives no width"));
    EXPECT_THAT(refusal("height 2\nheight 3\n"), HasSubstr("the height is given twice"));
    EXPECT_THAT(refusal("height 99999\nwidth 99999\nmap\n"), HasSubstr("larger than the limit"));
    EXPECT_THAT(refusal(header + "..\n.x"),
                StartsWith("in: line 6, column 2: \"x\" is no terrain"));
    EXPECT_THAT(refusal(header + "..\n..."), StartsWith("in: line 6: this row has 3 cells"));
    EXPECT_THAT(refusal(header + "..\n"), HasSubstr("ends after 1 row"));
    EXPECT_THAT(refusal(header + "..\n..\n.."), StartsWith("in: line 7: more rows"));
}

TEST(Scen, ReadsTabsSpacesAndWhatASpreadsheetMakesOfThem) {
    for (const char* text : {"version 1\n0\tmy maps/a.map\t5\t3\t0\t1\t4\t2\t4.5",
                             "version 1.0\r\n0 my maps/a.map 5 3 0 1 4 2 4.5\r\n\r\n",
                             "version 1;;;;;;;;\n0;my maps/a.map;5;3;0;1;4;2;4,5\n;;;;;;;;",
                             "version 1,,,,,,,,\n0,\"my maps/a.map\",5,3,0,1,4,2,4.5\n,,,,,,,,"}) {
        EXPECT_THAT(problems_in(text),
                    ElementsAre(testing::FieldsAre(2, "my maps/a.map", Size{5, 3}, Cell{0, 1},
                                                   Cell{4, 2}, testing::Optional(4.5))));
    }
}

TEST(Scen, NamesThePlaceAndCauseOfEachFault) {
    const auto refused = [](const char* text) { return message_of(io::parse_scen(text, "in")); };
    EXPECT_THAT(refused("version 2\n"), StartsWith("in: line 1: only \"version 1\""));
    EXPECT_THAT(refused("type octile\n"), HasSubstr("no Moving AI scenario"));
    EXPECT_THAT(refused("version 1\n0 a 5 3 0 1 4 2"), StartsWith("in: line 2: expected 9 fields"));
    EXPECT_THAT(refused("version 1\n0 a 5 3 0 1 4 2 1 1"), HasSubstr("9 fields, found 10"));
    EXPECT_THAT(refused("version 1\n0 a 5 3 0 1 5 2 1"), HasSubstr("5,2 is off the map"));
    EXPECT_THAT(refused("version 1\n0 a 5 3 0 1 4 2 nan"),
                HasSubstr("column 17: expected a length"));
}

TEST(Scen, LengthsCutNoCornerAndZeroBetweenTwoCellsMeansNoWay) {
    const Tiles tiles = scenario_from({"1#2#1", //
                                       "122#1", "112#1"})
                            .tiles;
    const auto problems = problems_in("version 1\n0 a 5 3 0 0 2 0 4\n0 a 5 3 0 1 2 2 2.41\n"
                                      "0 a 5 3 0 0 4 0 0\n0 a 5 3 0 0 0 0 0\n");
    const auto lengths = value_of(io::find_lengths(tiles, problems));
    EXPECT_THAT(lengths, ElementsAre(4.0, testing::Optional(testing::DoubleNear(2.41421356, 1e-8)),
                                     std::nullopt, 0.0));
    for (std::size_t at = 0; at < problems.size(); ++at) {
        EXPECT_TRUE(io::agrees(problems[at], lengths[at]));
        EXPECT_FALSE(io::agrees(problems[at], lengths[at].value_or(1) + 0.01));
    }
    EXPECT_THAT(message_of(io::find_lengths(Tiles({3, 5}, Tile::one), problems)),
                "line 2: this is for a map of 5x3, but the map is 3x5");
}

TEST(PublishedScenarios, OurLengthsAreTheirs) {
    if (!std::filesystem::exists(public_map("movingai"))) {
        GTEST_SKIP() << "the public maps are absent";
    }
    std::size_t lines = 0;
    for (const auto& entry : std::filesystem::directory_iterator(public_map("movingai"))) {
        if (entry.path().extension() == ".scen") {
            const Tally tally = check_published(entry.path(), wants_every_line() ? 1 : 120);
            EXPECT_EQ(tally.wrong, 0U) << entry.path();
            lines += tally.lines;
        }
    }
    EXPECT_GE(lines, wants_every_line() ? 21'449U : 180U);
}

TEST(PublishedScenarios, ThePairThatDoesNotMatchIsFoundOut) {
    const auto scen = public_map("movingai/mismatch/battleground.map.scen");
    if (!std::filesystem::exists(scen)) {
        GTEST_SKIP() << "the public maps are absent";
    }
    if (wants_every_line()) {
        EXPECT_EQ(check_published(scen, 1).wrong, 70U);
    } else {
        EXPECT_THAT(check_published(scen, 15).wrong, AllOf(testing::Gt(0U), testing::Lt(15U)));
    }
}

} // namespace
} // namespace marchland::test
