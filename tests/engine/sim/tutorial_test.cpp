#include "support/files.hpp"
#include "support/pictures.hpp"

#include <marchland/sim/inspect.hpp>
#include <marchland/sim/playthrough.hpp>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace marchland {
namespace {

using nlohmann::json;
using Rows = std::vector<std::vector<Tick>>;

Cell cell_in(const json& pair) {
    return {pair[0], pair[1]};
}

Scenario scenario_in(const json& map) {
    const auto rows = map["tiles"].get<std::vector<std::string>>();
    Scenario scenario =
        test::scenario_from({rows.begin(), rows.end()},
                            {Preset::classic, static_cast<Moves>(map["rules"].value("moves", 8)),
                             map["rules"].value("slowdown", 3)});
    for (const json& unit : map["units"]) {
        scenario.units.push_back({unit["player"], cell_in(unit["at"])});
    }
    for (const json& order : map["orders"]) {
        scenario.orders.push_back({order["tick"], Move{order["units"], cell_in(order["to"])}});
    }
    return scenario;
}

Rows rows_of(const PathMap& map) {
    Rows rows(map.height());
    for_each_cell(map.size(), [&](Cell cell) { rows[cell.y].push_back(map[cell]); });
    return rows;
}

const std::vector<json>& tutorial_cases() {
    static const std::vector<json> cases = [] {
        std::vector<json> read;
        std::ifstream in(test::source_path("tests/data/tutorial-cases.jsonl"));
        for (std::string line; std::getline(in, line);) {
            read.push_back(json::parse(line));
        }
        return read;
    }();
    return cases;
}

TEST(Tutorial, EveryPathMapMatchesBeforeAndAfterTheFill) {
    ASSERT_EQ(tutorial_cases().size(), 70U);
    for (const json& example : tutorial_cases()) {
        SCOPED_TRACE(&example - tutorial_cases().data());
        const json& expected = example["pathmap"];
        const Inspection seen =
            inspect(World(scenario_in(example["map"])), expected["unit"], cell_in(expected["to"]));
        ASSERT_EQ(seen.fill_ran, !expected["before"].is_null());
        if (seen.fill_ran) {
            EXPECT_EQ(rows_of(seen.before), expected["before"].get<Rows>());
            EXPECT_EQ(rows_of(seen.filled), expected["after"].get<Rows>());
        }
        EXPECT_EQ(seen.step ? Cell{} + *seen.step : Cell{},
                  expected["step"].is_null() ? Cell{} : cell_in(expected["step"]));
    }
}

TEST(Tutorial, EveryTraceMatches) {
    ASSERT_EQ(tutorial_cases().size(), 70U);
    for (const json& example : tutorial_cases()) {
        SCOPED_TRACE(&example - tutorial_cases().data());
        Playthrough run(scenario_in(example["map"]));
        Rows trace;
        for (Tick tick = 0; tick < 600; ++tick) {
            run.tick();
            for (const UnitId id : run.world().stepped()) {
                const Unit& unit = run.world().unit(id);
                trace.push_back(
                    {tick, static_cast<Tick>(id), unit.at.x, unit.at.y, unit.step.ticks});
            }
        }
        EXPECT_EQ(trace, example["trace"].get<Rows>());
    }
}

} // namespace
} // namespace marchland
