#pragma once

#include <marchland/core/tick.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace marchland::play {

/// Turns real time into ticks, so that the game's speed does not depend on the frame rate.
class Clock {
public:
    /// The ticks to run after `seconds` have passed. A long stall is not made up for.
    int advance(double seconds) {
        constexpr double longest_frame = 0.25;
        if (paused_) {
            return 0;
        }
        share_ += std::min(seconds, longest_frame) * ticks_per_second * speed();
        const double whole = std::floor(share_);
        share_ -= whole;
        return static_cast<int>(whole);
    }

    /// The moment to draw when `now` is the next tick: somewhere in the last one.
    [[nodiscard]] double time(Tick now) const {
        return static_cast<double>(now) - (paused_ ? 0 : 1 - share_);
    }

    [[nodiscard]] bool paused() const { return paused_; }
    void set_paused(bool paused) { paused_ = paused; }

    [[nodiscard]] double speed() const { return speeds[gear_]; }
    [[nodiscard]] bool is_slowest() const { return gear_ == 0; }
    [[nodiscard]] bool is_fastest() const { return gear_ + 1 == speeds.size(); }
    void slower() { gear_ -= is_slowest() ? 0 : 1; }
    void faster() { gear_ += is_fastest() ? 0 : 1; }
    void normal_speed() { gear_ = normal_gear; }

private:
    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
    static constexpr std::size_t normal_gear = 3;

    std::size_t gear_ = normal_gear;
    double share_ = 0;
    bool paused_ = false;
};

} // namespace marchland::play
