#include <marchland/path/searcher.hpp>

#include <algorithm>
#include <functional>
#include <queue>

namespace marchland {

struct SearchMap::Layout {
    CostGrid costs;
    StepCosts steps;
};

SearchMap::SearchMap(const CostGrid& costs, StepCosts steps)
    : layout_(std::make_shared<Layout>(Layout{costs, steps})) {}

struct Searcher::Memory {
    DistanceField field;
};

Searcher::Searcher() = default;
Searcher::Searcher(Searcher&&) noexcept = default;
Searcher& Searcher::operator=(Searcher&&) noexcept = default;
Searcher::~Searcher() = default;

Searcher::Memory& Searcher::memory() {
    if (!memory_) {
        memory_ = std::make_unique<Memory>();
    }
    return *memory_;
}

void Searcher::fill(const SearchMap& map, std::span<const Cell> goals, DistanceField& field) {
    const auto& [costs, steps] = *map.layout_;
    field = DistanceField(costs.size(), unreachable);
    using Entry = std::pair<Distance, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto offer = [&](Cell cell, std::uint64_t distance) {
        if (distance < field[cell]) {
            field[cell] = static_cast<Distance>(distance);
            open.emplace(field[cell], cell);
        }
    };
    for (const Cell goal : goals) {
        if (costs.contains(goal) && costs[goal] != wall) {
            offer(goal, 0);
        }
    }
    while (!open.empty()) {
        const auto [distance, cell] = open.top();
        open.pop();
        if (distance != field[cell]) {
            continue;
        }
        for (const Direction direction : all_directions) {
            if (step_cost(costs, cell, direction, steps)) {
                const std::uint64_t step = is_diagonal(direction) ? steps.diagonal : steps.straight;
                offer(cell + direction, distance + step * costs[cell]);
            }
        }
    }
}

DistanceField Searcher::fill(const SearchMap& map, Cell goal) {
    DistanceField field;
    fill(map, {&goal, 1}, field);
    return field;
}

std::optional<Route> Searcher::route(const SearchMap& map, Cell from, Cell to) {
    const auto& [costs, steps] = *map.layout_;
    DistanceField& field = memory().field;
    fill(map, {&to, 1}, field);
    if (!costs.contains(from) || field[from] == unreachable) {
        return std::nullopt;
    }
    Route route{{from}, field[from]};
    while (field[route.cells.back()] != 0) {
        const Cell cell = route.cells.back();
        for (const Direction direction : all_directions) {
            const auto step = step_cost(costs, cell, direction, steps);
            if (step && std::uint64_t{field[cell + direction]} + *step == field[cell]) {
                route.cells.push_back(cell + direction);
                break;
            }
        }
    }
    return route;
}

DistanceField flood_fill(const CostGrid& costs, Cell goal, StepCosts steps) {
    return Searcher().fill(SearchMap(costs, steps), goal);
}

DistanceField flood_fill(const CostGrid& costs, std::span<const Cell> goals, StepCosts steps) {
    DistanceField field;
    Searcher().fill(SearchMap(costs, steps), goals, field);
    return field;
}

std::optional<Route> find_route(const CostGrid& costs, Cell from, Cell to, StepCosts steps) {
    return Searcher().route(SearchMap(costs, steps), from, to);
}

} // namespace marchland
