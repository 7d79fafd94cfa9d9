#pragma once

#include "path/search.hpp"

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace marchland {

/// Dijkstra's search with a ring of buckets for its queue. A bucket is as wide as the cheapest
/// step, so no cell can improve another of the same bucket, and they need no order.
/// A corridor is followed at once, without queueing its cells.
class BucketFill {
public:
    /// How many buckets ahead a corridor is followed. What is written there may yet be bettered
    /// from the other end, and this limits the waste.
    static constexpr int lead = 12;

    [[nodiscard]] static bool can_serve(const SearchMap::Layout& map);

    /// False, with the field half filled, if distances come near to overflowing.
    [[nodiscard]] bool run(const Search& search);

private:
    struct Entry {
        std::uint32_t cell; ///< its index
        Distance distance;
        std::uint32_t exits; ///< those worth trying, and at least one
    };

    /// Unlike a vector, it can be offered an entry without a branch on whether to take it.
    class Bucket {
    public:
        void push_if(bool wanted, Entry entry) {
            if (tail_ == end_) {
                grow();
            }
            *tail_ = entry;
            tail_ += wanted ? 1 : 0;
        }

        /// They stay valid until the next push.
        std::span<const Entry> take_all() {
            return {room_.data(), std::exchange(tail_, room_.data())};
        }

    private:
        void grow();

        Entry* tail_ = nullptr;
        Entry* end_ = nullptr;
        std::vector<Entry> room_;
    };

    std::vector<Bucket> ring_;
};

} // namespace marchland
