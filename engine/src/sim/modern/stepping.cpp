// Who steps where in one tick.
//
// Among friends this always ends. Marchers only go downhill; every other move lowers the sum of
// the squared lengths of all paths; and whoever waits, waits in a chain that leads to a free
// cell, a unit in mid-step, a friend who makes way, or back to itself, and such a ring turns.
#include "sim/modern/traffic.hpp"

namespace marchland::sim {
namespace {

class Stepper {
public:
    explicit Stepper(Traffic& traffic)
        : traffic_(traffic), roster_(traffic.roster), waiting_(traffic.rounds + 1),
          done_(traffic.rounds + 2) {
        traffic.rounds += 2;
    }

    /// A friend in the way has its turn first, so that a column moves as one.
    void give_turn(UnitId first) {
        if (traffic_.mover(first).turn >= waiting_) {
            return;
        }
        call(first);
        while (!chain_.empty()) {
            const UnitId id = chain_.back();
            if (!roster_.is_ready(id) || act(id) == Turn::over) {
                traffic_.mover(id).turn = done_;
                chain_.pop_back();
            }
        }
    }

    Round result() { return std::move(round_); }

private:
    enum class Turn : std::uint8_t { over, goes_on };

    Turn call(UnitId id) {
        traffic_.mover(id).turn = waiting_;
        chain_.push_back(id);
        return Turn::goes_on;
    }

    Wants wants_of(UnitId id) {
        Mover& mover = traffic_.mover(id);
        if (mover.wants_revision != traffic_.terrain.revision()) {
            mover.wants = traffic_.wants_of(id);
            mover.wants_revision = traffic_.terrain.revision();
        }
        return mover.wants;
    }

    Turn act(UnitId id) {
        const Wants wants = wants_of(id);
        if (wants.empty()) {
            return stand(id);
        }
        const Unit& unit = roster_[id];
        const std::optional<UnitId> other = roster_.holder(unit.at + wants.best());
        if (!other) {
            return is_backing_off(id) ? back_off(id, wants.best()) : step(id, wants.best());
        }
        const bool is_friend = roster_[*other].player == unit.player;
        if (is_friend && is_backing_off(id) && traffic_.mover(*other).stance == Stance::marching) {
            round_.behind_yielders.push_back({traffic_.mover(id).rival, *other});
            return Turn::over;
        }
        if (is_friend && traffic_.mover(*other).turn < waiting_ && roster_.is_ready(*other)) {
            return call(*other);
        }
        if (has_passed_waypoint(id)) {
            return end_order(id);
        }
        for (Wants rest = wants.rest(); !rest.empty(); rest = rest.rest()) {
            if (!roster_.holder(unit.at + rest.best())) {
                return step(id, rest.best());
            }
        }
        if (is_friend) {
            return meet_friend(id, *other, wants.best());
        }
        round_.facing_enemies.push_back(id);
        return Turn::over;
    }

    [[nodiscard]] bool is_backing_off(UnitId id) const {
        return traffic_.mover(id).stance == Stance::yielding && !traffic_.mover(id).path.empty();
    }

    /// The rival follows at once, or else a friend would fill the cell that was cleared for it.
    Turn back_off(UnitId id, Direction direction) {
        const Cell cleared = roster_[id].at;
        const UnitId rival = traffic_.mover(id).rival;
        step(id, direction);
        if (roster_.has(rival) && roster_[rival].player != roster_[id].player &&
            roster_.is_ready(rival)) {
            const Wants wants = wants_of(rival);
            if (!wants.empty() && roster_[rival].at + wants.best() == cleared) {
                step(rival, wants.best());
            }
        }
        return Turn::over;
    }

    /// A group need not file through the very cell of a goal that is not its last.
    bool has_passed_waypoint(UnitId id) {
        return traffic_.mover(id).stance == Stance::marching && roster_.has_queue(id) &&
               is_in_camp(traffic_, traffic_.march_of(id), roster_[id].at);
    }

    /// For a unit with no step to want.
    Turn stand(UnitId id) {
        Mover& mover = traffic_.mover(id);
        if (mover.stance == Stance::marching) {
            March& march = traffic_.march_of(id);
            if (roster_[id].at != march.target) {
                traffic_.request(march, Need::plan);
                return Turn::over;
            }
            return roster_.has_queue(id) ? end_order(id) : enter_camp(id, roster_[id].at);
        }
        if (!mover.path.empty()) {
            traffic_.give_up_post(id); // a wall has gone up on the way
            return Turn::goes_on;
        }
        if (mover.stance == Stance::yielding) {
            if (may_resume(traffic_, id)) {
                traffic_.enlist(id);
            }
            return Turn::over;
        }
        if (roster_[id].status == Status::moving) {
            return end_order(id);
        }
        if (mover.march != MarchId::none) {
            traffic_.perhaps_over.push_back(mover.march);
        }
        roster_.sleep(id);
        return Turn::over;
    }

    Turn end_order(UnitId id) {
        if (traffic_.end_order(id, traffic_.march_of(id).outcome)) {
            round_.sent_on.push_back(id);
            return Turn::over;
        }
        return Turn::goes_on;
    }

    Turn enter_camp(UnitId id, Cell entrance) {
        if (traffic_.scout_budget <= 0) {
            return Turn::over;
        }
        seek_post(traffic_, id, entrance);
        return traffic_.mover(id).stance == Stance::marching ? Turn::over : Turn::goes_on;
    }

    Turn meet_friend(UnitId id, UnitId other, Direction direction) {
        const Mover& mine = traffic_.mover(id);
        const Mover& theirs = traffic_.mover(other);
        const bool marching = mine.stance == Stance::marching;
        if (marching && theirs.stance == Stance::placed &&
            is_in_camp(traffic_, traffic_.march_of(id), roster_[other].at)) {
            return roster_.has_queue(id) ? end_order(id) : enter_camp(id, roster_[other].at);
        }
        if (theirs.turn == waiting_) {
            return turn_ring(other);
        }
        if (theirs.stance == Stance::marching || (is_backing_off(other) && !is_backing_off(id))) {
            return Turn::over;
        }
        if (!marching && theirs.path.empty() && mine.post == theirs.post) {
            traffic_.give_up_post(id);
            return Turn::over;
        }
        if (!marching && mine.path.size() < theirs.path.size() + 2) {
            return push_past(id, other, direction);
        }
        if (!marching && mine.march != MarchId::none && mine.march == theirs.march) {
            return trade_posts(id, other, direction);
        }
        return roster_.is_ready(other) ? swap_cells(id, other, direction) : Turn::over;
    }

    /// One who backs off may swap however short its path. The friend may then swap back, so each
    /// time counts as a setback, or the two would never stop.
    Turn push_past(UnitId id, UnitId other, Direction direction) {
        constexpr int most_pushes = 16;
        int& setbacks = traffic_.mover(id).setbacks;
        if (!is_backing_off(id) || is_backing_off(other) || !roster_.is_ready(other) ||
            setbacks >= most_pushes) {
            return Turn::over;
        }
        ++setbacks;
        return swap_cells(id, other, direction);
    }

    /// Everybody in the chain from `first` on wants the cell of the next, and the last one its.
    Turn turn_ring(UnitId first) {
        for (auto member = chain_.rbegin();; ++member) {
            step(*member, wants_of(*member).best());
            if (*member == first) {
                return Turn::over;
            }
        }
    }

    /// The comrade in the way walks the rest of the path, and leaves its own post in exchange.
    Turn trade_posts(UnitId id, UnitId other, Direction direction) {
        Mover& mine = traffic_.mover(id);
        Mover& theirs = traffic_.mover(other);
        mine.path.pop_back();
        std::swap(mine.path, theirs.path);
        std::swap(mine.post, theirs.post);
        mine.path.push_back(direction);
        theirs.wants_revision = 0;
        theirs.turn = 0;
        roster_.wake(other);
        return Turn::goes_on;
    }

    Turn swap_cells(UnitId id, UnitId other, Direction direction) {
        Path& path = traffic_.mover(other).path;
        const Cell vacated = roster_[id].at;
        const std::vector<Cell> ahead = cells_along(path, roster_[other].at);
        const auto loop = std::find(ahead.begin(), ahead.end(), vacated);
        if (loop == ahead.end()) {
            path.push_back(direction);
        } else {
            path.resize(static_cast<std::size_t>(ahead.end() - loop) - 1);
        }
        path.push_back(reverse(direction));
        step(other, reverse(direction));
        return step(id, direction);
    }

    Turn step(UnitId id, Direction direction) {
        const Unit& unit = roster_[id];
        Mover& mover = traffic_.mover(id);
        if (!mover.path.empty()) {
            mover.path.pop_back();
        }
        mover.wants_revision = 0;
        roster_.begin_step(id, unit.at + direction,
                           step_ticks(traffic_.terrain.costs(unit.player), unit.at, direction));
        return Turn::over;
    }

    Traffic& traffic_;
    Roster& roster_;
    /// The values of `Mover::turn` for those in the chain, and for those whose turn is over.
    std::uint64_t waiting_;
    std::uint64_t done_;
    std::vector<UnitId> chain_; ///< each wants the cell of the next
    Round round_;
};

template <class T> void prefetch([[maybe_unused]] const T& value) {
#ifdef __GNUC__
    __builtin_prefetch(&value);
    asm volatile(""); // or g++ drops calls to functions that only prefetch
#endif
}

template <class T> void prefetch_rows_round(const Grid<T>& grid, Cell cell) {
    if (cell.y > 0 && grid.contains(cell + Direction::south)) {
        prefetch(grid[cell + Direction::north]);
        prefetch(grid[cell]);
        prefetch(grid[cell + Direction::south]);
    }
}

/// A unit's turn is mostly a wait for memory, unless that is asked for a few turns earlier.
void prefetch_surroundings(const Traffic& traffic, UnitId id) {
    const Unit& unit = traffic.roster[id];
    const Mover& mover = traffic.mover(id);
    prefetch_rows_round(traffic.roster.holders(), unit.at);
    if (mover.wants_revision != traffic.terrain.revision() && mover.stance == Stance::marching) {
        prefetch_rows_round(traffic.terrain.costs(unit.player), unit.at);
        if (const Field* field = traffic.march_of(id).field.get()) {
            prefetch_rows_round(field->ticks, within(field->window, unit.at));
        }
    }
}

} // namespace

Round take_steps(Traffic& traffic) {
    std::vector<UnitId> ready;
    traffic.roster.for_each_ready([&](UnitId id) { ready.push_back(id); });
    return take_steps(traffic, ready);
}

Round take_steps(Traffic& traffic, std::span<const UnitId> units) {
    Stepper stepper(traffic);
    constexpr std::size_t lead = 6;
    for (std::size_t i = 0; i < units.size(); ++i) {
        if (i + 2 * lead < units.size()) {
            prefetch(traffic.roster[units[i + 2 * lead]]);
            prefetch(traffic.mover(units[i + 2 * lead]).stance);
            prefetch(traffic.mover(units[i + 2 * lead]).turn);
            prefetch_surroundings(traffic, units[i + lead]);
        }
        stepper.give_turn(units[i]);
    }
    return stepper.result();
}

} // namespace marchland::sim
