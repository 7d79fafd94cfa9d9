#include "engine/sim/referee.hpp"
#include "support/files.hpp"

#include <marchland/io/map_file.hpp>
#include <marchland/io/names.hpp>

#include <gtest/gtest.h>

#include <fstream>

namespace marchland {
namespace {

struct CrowdCase {
    std::string name;
    std::string status;
    Tick lower_bound = 0;
    Tick at_most = 0;
};

std::vector<CrowdCase> crowd_cases() {
    std::ifstream in(test::source_path("tests/data/crowd-cases/expected.tsv"));
    std::string skipped;
    std::getline(in, skipped);
    std::vector<CrowdCase> cases;
    for (CrowdCase row;
         in >> row.name >> row.status >> row.lower_bound >> skipped >> row.at_most;) {
        cases.push_back(row);
    }
    return cases;
}

TEST(CrowdCases, AllEndWithinTheirLimitsAndBystandersAreBackOnTheirCells) {
    const std::vector<CrowdCase> cases = crowd_cases();
    ASSERT_EQ(cases.size(), 13U);
    for (const CrowdCase& example : cases) {
        SCOPED_TRACE(example.name);
        const Result<io::MapFile> file =
            io::read_map(test::source_path("tests/data/crowd-cases/" + example.name + ".json"));
        ASSERT_TRUE(file) << file.error().message();
        const Scenario& scenario = file->scenario;
        std::vector<Order> orders;
        std::vector<bool> ordered(scenario.units.size());
        for (const TimedOrder& timed : scenario.orders) {
            orders.push_back(timed.order);
            for (const UnitId id : std::get<Move>(timed.order).units) {
                ordered[index(id)] = true;
            }
        }

        test::Referee game{World(scenario)};
        game.tick(orders);
        ASSERT_TRUE(game.rests_within(2 * example.at_most));

        RecordProperty(example.name, static_cast<int>(game.last_step_ends()));
        EXPECT_LE(game.last_step_ends(), example.at_most);
        for (std::size_t i = 0; i < ordered.size(); ++i) {
            const Unit& unit = game.world().units()[i];
            EXPECT_EQ(io::name_of(unit.status), ordered[i] ? example.status : "idle") << i;
            EXPECT_TRUE(ordered[i] || unit.at == scenario.units[i].at) << i;
        }
    }
}

} // namespace
} // namespace marchland
