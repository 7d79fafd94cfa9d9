#include "support/pictures.hpp"

#include <marchland/core/grid.hpp>
#include <marchland/core/hash.hpp>
#include <marchland/core/random.hpp>
#include <marchland/core/result.hpp>

#include <gmock/gmock.h>

#include <set>

namespace marchland {
namespace {

using testing::ElementsAre;

template <class... Parts> Hash hash_of(Parts... parts) {
    Hasher hasher;
    (hasher.add(parts), ...);
    return hasher.result();
}

TEST(Direction, FourMovesAreEastWestNorthSouth) {
    std::vector<Cell> neighbours;
    for (const Direction direction : directions(Moves::four)) {
        neighbours.push_back(Cell{5, 5} + direction);
    }
    EXPECT_THAT(neighbours, ElementsAre(Cell{6, 5}, Cell{4, 5}, Cell{5, 4}, Cell{5, 6}));
}

TEST(Direction, IsFoundBetweenNeighboursOnly) {
    for (const Direction direction : all_directions) {
        EXPECT_EQ(direction_between({3, 3}, Cell{3, 3} + direction), direction);
        EXPECT_EQ(is_diagonal(direction), offset(direction).dx * offset(direction).dy != 0);
    }
    EXPECT_FALSE(direction_between({3, 3}, {3, 3}));
    EXPECT_FALSE(direction_between({3, 3}, {5, 3}));
}

TEST(Size, CountsMoreCellsThanAnIntHolds) {
    EXPECT_EQ((Size{60'000, 60'000}.cells()), 3'600'000'000U);
}

TEST(Grid, HoldsItsCellsRowByRow) {
    Grid<int> grid({3, 2});
    for_each_cell(grid.size(), [&](Cell cell) { grid[cell] = 10 * cell.y + cell.x; });
    EXPECT_THAT(grid.values(), ElementsAre(0, 1, 2, 10, 11, 12));
}

TEST(Grid, EndsAtEachOfItsFourSides) {
    const Grid<int> grid({3, 2});
    EXPECT_TRUE(grid.contains({0, 0}) && grid.contains({2, 1}));
    for (const Cell outside : {Cell{-1, 0}, Cell{0, -1}, Cell{3, 0}, Cell{0, 2}}) {
        EXPECT_FALSE(grid.contains(outside)) << outside;
    }
}

TEST(Grid, OfAnotherShapeIsAnotherGrid) {
    EXPECT_FALSE(Grid<int>({3, 2}) == Grid<int>({2, 3}));
}

TEST(Random, IsSplitMix64) {
    Random random(0);
    EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
    EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
}

TEST(Random, GoesOnFromASavedState) {
    Random random(5);
    random.next();
    Random restored(random.state());
    EXPECT_EQ(restored.next(), random.next());
}

TEST(Random, DrawsBothEndsOfARangeAndNothingElse) {
    Random random(1);
    std::set<int> seen;
    for (int draw = 0; draw < 100; ++draw) {
        seen.insert(random.between(-1, 2));
    }
    EXPECT_THAT(seen, ElementsAre(-1, 0, 1, 2));
}

TEST(Hash, DependsOnOrderAndOnWhereATextEnds) {
    using namespace std::string_view_literals;
    EXPECT_NE(hash_of(1, 2), hash_of(2, 1));
    EXPECT_NE(hash_of(0), hash_of(0, 0));
    EXPECT_NE(hash_of("ab"sv, "c"sv), hash_of("a"sv, "bc"sv));
}

TEST(Hash, DoesNotDependOnTheWidthOfAnInteger) {
    EXPECT_EQ(hash_of(std::int16_t{-3}), hash_of(std::int64_t{-3}));
}

TEST(Hash, IsWrittenAsSixteenDigits) {
    EXPECT_EQ(to_string(Hash{0xAB01}), "000000000000ab01");
}

TEST(Result, HoldsAValueOrAnError) {
    const Result<int> good = 7;
    const Result<int> bad = Error{"a.json", "line 3", "too short"};
    ASSERT_TRUE(good);
    ASSERT_FALSE(bad);
    EXPECT_EQ(*good, 7);
    EXPECT_EQ(bad.error().message(), "a.json: line 3: too short");
    EXPECT_THROW(static_cast<void>(*bad), std::bad_variant_access);
}

TEST(Error, LeavesOutThePartsItLacks) {
    EXPECT_EQ((Error{"", "", "too short"}.message()), "too short");
    EXPECT_EQ((Error{"a.json", "", "too short"}.message()), "a.json: too short");
}

} // namespace
} // namespace marchland
