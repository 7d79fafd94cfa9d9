#include "nets.hpp"

#include <gtest/gtest.h>

namespace marchland::test {
namespace {

TEST(Net, AnEdgeWeighsItsLengthInSpaceUnlessItSaysOtherwise) {
    const Net net = net_from({{"A", place(0, 0, 0)}, {"B", place(2, 3, 6)}, {"C", place(3, 4, 7)}},
                             {{"A", "B"}, {"B", "C"}, {"A", "C", 1.5}});
    EXPECT_EQ(net.weight(edge_id(0)), 70'000);
    EXPECT_EQ(net.weight(edge_id(1)), 17'321); // the root of 3 is 1.73205...
    EXPECT_EQ(net.weight(edge_id(2)), 15'000);
}

TEST(Net, StaysExactAtTheLargestCoordinates) {
    const Length far = longest_length;
    const Net net = net_from({{"A", {-far, -far, -far}}, {"B", {far, far, far}}}, {{"A", "B"}});
    EXPECT_EQ(net.weight(EdgeId{}), 3'464'101'615'138);
    EXPECT_EQ(net.position(net.nearest({3, 0, -3})), Position{});
}

TEST(Net, TheNearestSpotMayLieInsideAnEdge) {
    const Net net = net_from({{"A", place(0, 0, 0)}, {"B", place(4, 0, 0)}}, {{"A", "B", 8}});
    EXPECT_EQ(net.nearest(place(1, 0, 5)), net.spot(EdgeId{}, units(2)));
    EXPECT_EQ(net.position(net.nearest(place(1, 0, 5))), place(1, 0, 0));
    EXPECT_EQ(net.nearest(place(9, 9, 9)), named(net, "B"));
}

TEST(Net, HeightCountsInWhatIsNearest) {
    const Net net = net_from({{"A", place(0, 0, 0)},
                              {"B", place(4, 0, 0)},
                              {"C", place(0, 3, 0)},
                              {"D", place(4, 3, 0)}},
                             {{"A", "B"}, {"C", "D"}});
    EXPECT_EQ(net.position(net.nearest(place(2, 2, 0))), place(2, 3, 0));
}

TEST(Net, WritesLengthsWithAsFewDecimalsAsTheyNeed) {
    EXPECT_EQ(length_text(100'000), "10");
    EXPECT_EQ(length_text(-2'500), "-0.25");
    EXPECT_EQ(length_text(10'001), "1.0001");
}

} // namespace
} // namespace marchland::test
