/// Chance that is the same on every platform, which the standard distributions are not.
///
/// A generator is a plain value for one thread. Each draw takes constant time and cannot fail.
#pragma once

#include <cstdint>

namespace marchland {

/// Spreads every bit of `value` over the whole result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31U);
}

class Random {
public:
    /// `Random(other.state())` goes on where `other` is.
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15U); }

    /// From 0 to `count - 1`; `count` is at least 1.
    constexpr int below(int count) {
        return static_cast<int>(next() % static_cast<std::uint64_t>(count));
    }

    /// From `least` to `most`, both included.
    constexpr int between(int least, int most) { return least + below(most - least + 1); }

    constexpr bool percent(int chance) { return below(100) < chance; }

    [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

} // namespace marchland
