#include <marchland/path/costs.hpp>

#include <gtest/gtest.h>

#include <limits>

namespace marchland {
namespace {

template <class Number> int cost_made_of(Number number) {
    return make_costs({1, 1}, [&](Cell) { return number; })[{0, 0}];
}

TEST(MakeCosts, ADearCellNeverBecomesAWall) {
    EXPECT_EQ(cost_made_of(1), 1);
    EXPECT_EQ(cost_made_of(255), 255);
    EXPECT_EQ(cost_made_of(256), 255);
    EXPECT_EQ(cost_made_of(std::numeric_limits<std::uint64_t>::max()), 255);
}

TEST(MakeCosts, WhatIsBelowOneOrNotFiniteIsAWall) {
    EXPECT_EQ(cost_made_of(std::numeric_limits<float>::infinity()), wall);
    EXPECT_EQ(cost_made_of(wall), wall);
    EXPECT_EQ(cost_made_of(-1), wall);
    EXPECT_EQ(cost_made_of(std::numeric_limits<double>::quiet_NaN()), wall);
}

} // namespace
} // namespace marchland
