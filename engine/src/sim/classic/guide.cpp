#include "sim/classic/guide.hpp"

namespace marchland::sim {

void Guide::fill(const Terrain& terrain, const Roster& roster, Searcher& searcher) {
    CostGrid costs = terrain.costs(player_);
    for (const Unit& unit : roster.units()) {
        costs[unit.at] = unit.removed ? costs[unit.at] : wall;
    }
    costs[goal_] = 1;
    StepCosts steps = classic_steps;
    steps.moves = terrain.moves();
    searcher.fill(SearchMap(costs, steps), {&goal_, 1}, distances_);
    opened_.clear();
    credit_ = fill_price(terrain.size());
}

std::optional<Direction> Guide::first_step(const Terrain& terrain, Cell from) const {
    std::optional<Direction> step;
    Distance least = unreachable;
    for (const Direction direction : directions(terrain.moves())) {
        const Cell next = from + direction;
        if (distances_.contains(next) && distances_[next] != unreachable) {
            const Distance number = distances_[next] + terrain.costs(player_)[next];
            step = number < least ? direction : step;
            least = std::min(least, number);
        }
    }
    return step;
}

void Guide::opened(Cell cell) {
    if (opened_.size() < credit_) {
        opened_.push_back(cell);
    } else {
        credit_ = 0;
    }
}

bool Guide::catch_up(const Terrain& terrain, const Roster& roster, Cell mover) {
    const CostGrid& costs = terrain.costs(player_);
    std::erase_if(opened_, [&](Cell cell) { return cell == goal_ || roster.holder(cell); });
    // With the mover's cell open, the bounds of its neighbours lie close together.
    opened_.push_back(mover);
    for (const Cell cell : opened_) {
        distances_[cell] = unreachable;
    }
    const auto by_way_of = [&](Cell cell) {
        return distances_[cell] == unreachable
                   ? unreachable
                   : distances_[cell] + (cell == goal_ ? 1U : costs[cell]);
    };
    for (const Cell cell : opened_) {
        for (const Direction direction : directions(terrain.moves())) {
            if (const Cell next = cell + direction;
                next == goal_ || is_free(terrain, roster, next)) {
                distances_[cell] = std::min(distances_[cell], by_way_of(next));
            }
        }
    }
    const std::size_t seeds = opened_.size();
    for (std::size_t i = 0; i < opened_.size() && opened_.size() - seeds < credit_; ++i) {
        const Cell cell = opened_[i];
        const Distance offered = by_way_of(cell);
        for (const Direction direction : directions(terrain.moves())) {
            const Cell next = cell + direction;
            if (costs.contains(next) && offered < distances_[next] &&
                (next == mover || is_free(terrain, roster, next))) {
                distances_[next] = offered;
                opened_.push_back(next);
            }
        }
    }
    spend(opened_.size() - seeds);
    opened_.clear();
    return credit_ > 0;
}

} // namespace marchland::sim
