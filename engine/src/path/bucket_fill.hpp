#pragma once

#include "path/search.hpp"

#include <cstddef>
#include <vector>

namespace marchland {

/// Dijkstra's search with a ring of buckets for its queue. A bucket is as wide as the cheapest
/// step, so no cell can improve another of the same bucket, and they need no order.
class BucketFill {
public:
    static constexpr std::size_t most_cells = std::size_t{1} << 28U;

    [[nodiscard]] static bool can_serve(const SearchMap::Layout& map);

    /// False, with the field half filled, if distances come near to overflowing.
    [[nodiscard]] bool run(const Search& search);

private:
    struct Entry {
        std::uint32_t cell_and_way; ///< the cell's index, and in four bits the step that led there
        Distance distance;
    };

    std::vector<std::vector<Entry>> ring_;
};

} // namespace marchland
