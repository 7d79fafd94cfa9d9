#include "sim/modern/field.hpp"

#include <cstdlib>
#include <limits>

namespace marchland::sim {
namespace {

/// No walk over so many columns and rows is quicker than this.
std::int64_t least_ticks(std::int64_t across, std::int64_t along) {
    return modern_steps.straight * std::max(across, along) +
           (modern_steps.diagonal - modern_steps.straight) * std::min(across, along);
}

/// No walk from `start` to `goals` that leaves `window` is quicker than this.
std::int64_t least_ticks_outside(Box window, Cell start, Box goals, Size map) {
    const int columns = std::abs(start.x - std::clamp(start.x, goals.first.x, goals.last.x));
    const int rows = std::abs(start.y - std::clamp(start.y, goals.first.y, goals.last.y));
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    const auto leave = [&](bool possible, int out_and_back, int along) {
        if (possible) {
            least = std::min(least, least_ticks(out_and_back + 2, along));
        }
    };
    leave(window.first.x > 0, start.x + goals.first.x - 2 * window.first.x, rows);
    leave(window.first.y > 0, start.y + goals.first.y - 2 * window.first.y, columns);
    leave(window.last.x < map.width - 1, 2 * window.last.x - start.x - goals.last.x, rows);
    leave(window.last.y < map.height - 1, 2 * window.last.y - start.y - goals.last.y, columns);
    return least;
}

/// Fills ever wider windows until one is exact from every start. A window whose ways are known
/// tells how wide the next must be, so few are tried.
Field fill_enough(const Errand& errand, std::span<const Cell> goals, Searcher& searcher,
                  std::int64_t& cells_filled) {
    const Size map = errand.costs->size();
    const Box ends = including({goals.front(), goals.front()}, goals);
    const Box core = including(ends, errand.starts);
    // Groups need room to spread, and to take in latecomers. Long walks seldom stay in their box.
    const int extent = std::max(core.size().width, core.size().height);
    int margin = (errand.starts.size() > 1 ? 12 : 3) + extent / 4;
    for (;;) {
        Box window = widened(core, margin, map);
        if (window.size().cells() * 3 > map.cells()) {
            window = whole(map);
        }
        Field field =
            fill_window(window, costs_in(*errand.costs, window), goals, errand.moves, searcher);
        cells_filled += static_cast<std::int64_t>(window.size().cells());
        if (window == whole(map)) {
            return field;
        }
        const int tried = margin;
        for (const Cell start : errand.starts) {
            if (field.at(start) == unreachable) {
                margin = std::max(margin, 4 * tried);
                continue;
            }
            while (least_ticks_outside(widened(core, margin, map), start, ends, map) <=
                   field.at(start)) {
                margin += 1 + margin / 8;
            }
        }
        if (margin == tried) {
            return field;
        }
    }
}

/// The one of `goals` that the start with the shortest way walks to.
Cell quickest_of(const Errand& errand, std::span<const Cell> goals, Searcher& searcher,
                 std::int64_t& cells_filled) {
    const Field field = fill_enough(errand, goals, searcher, cells_filled);
    Cell at = *std::min_element(errand.starts.begin(), errand.starts.end(),
                                [&](Cell a, Cell b) { return field.at(a) < field.at(b); });
    const Descent descent{field, *errand.costs, errand.moves, at, errand.goal};
    for (const Direction step : descent.steps(at)) {
        at = at + step;
    }
    return at;
}

/// A step as one number, the better the less: ticks lost, then distance from the straight line,
/// then direction. Numbers compare without the branches that no processor could predict.
using Choice = std::uint64_t;
constexpr Choice no_choice = std::numeric_limits<Choice>::max();
constexpr unsigned loss_shift = 40;
/// On an old field a step can seem to gain time.
constexpr std::int64_t most_gain = 1 << 20;

Direction direction_of(Choice choice) {
    return static_cast<Direction>(choice & 7U);
}

std::array<Choice, 8> downhill_choices(const Descent& descent, Cell from) {
    const Field& field = descent.field;
    const std::int64_t here = field.at(from);
    const Exits exits = exits_from(descent.costs, from, descent.moves);
    const Offset line = descent.target - descent.origin;
    const Box window = field.window;
    const bool inside = from.x > window.first.x && from.y > window.first.y &&
                        from.x < window.last.x && from.y < window.last.y;
    std::array<Choice, 8> choices{};
    for (const Direction direction : all_directions) {
        const Cell to = from + direction;
        Choice choice = no_choice;
        if (inside || window.contains(to)) {
            const std::int64_t fall = here - field.ticks[within(window, to)];
            const std::int64_t loss =
                step_ticks(descent.costs, from, direction) + most_gain - std::min(fall, most_gain);
            const Offset way = to - descent.origin;
            const std::int64_t off_line =
                std::abs(std::int64_t{way.dx} * line.dy - std::int64_t{way.dy} * line.dx);
            const Choice possible = Choice{fall > 0} & Choice{allows(exits, direction)};
            choice = static_cast<Choice>(loss) << loss_shift | static_cast<Choice>(off_line) << 3U |
                     static_cast<Choice>(direction) | (possible - 1);
        }
        choices[static_cast<std::size_t>(direction)] = choice;
    }
    return choices;
}

Choice least_of(const std::array<Choice, 8>& choices) {
    Choice least = no_choice;
    for (const Choice choice : choices) {
        least = std::min(least, choice);
    }
    return least;
}

} // namespace

CostGrid costs_in(const CostGrid& costs, Box window) {
    CostGrid part(window.size());
    for (int y = 0; y < part.height(); ++y) {
        std::copy_n(&costs[{window.first.x, window.first.y + y}], part.width(), &part[{0, y}]);
    }
    return part;
}

Field fill_window(Box window, CostGrid costs, std::span<const Cell> goals, Moves moves,
                  Searcher& searcher) {
    std::vector<Cell> inside(goals.size());
    std::transform(goals.begin(), goals.end(), inside.begin(),
                   [&](Cell goal) { return within(window, goal); });
    StepCosts steps = modern_steps;
    steps.moves = moves;
    Field field{window, std::move(costs)};
    searcher.fill(SearchMap(field.costs, steps), inside, field.ticks);
    return field;
}

bool is_exact_from(const Field& field, Cell start, Box goals, Size map) {
    return field.at(start) != unreachable &&
           field.at(start) < least_ticks_outside(field.window, start, goals, map);
}

Plan make_plan(const Errand& errand, Searcher& searcher) {
    Plan plan{errand.goal};
    const Area area = errand.areas->at(errand.starts.front());
    if (errand.areas->at(errand.goal) != area) {
        const std::vector<Cell> nearest = errand.areas->nearest(area, errand.goal);
        const auto old = std::find(nearest.begin(), nearest.end(), errand.old_target);
        if (old != nearest.end()) {
            plan.target = *old;
        } else if (nearest.size() == 1) {
            plan.target = nearest.front();
        } else {
            plan.target = quickest_of(errand, nearest, searcher, plan.cells_filled);
        }
    }
    plan.field = fill_enough(errand, {&plan.target, 1}, searcher, plan.cells_filled);
    return plan;
}

Wants Descent::wants(Cell from) const {
    std::array<Choice, 8> choices = downhill_choices(*this, from);
    Wants wants;
    Choice next = least_of(choices);
    if (next == no_choice) {
        return wants;
    }
    // Waiting for the best cell beats stepping aside onto much slower ground.
    const Choice limit = (next >> loss_shift) + step_ticks(costs, from, direction_of(next)) * 3 / 2;
    for (; next >> loss_shift <= limit; next = least_of(choices)) {
        wants.append(direction_of(next));
        choices[static_cast<std::size_t>(direction_of(next))] = no_choice;
    }
    return wants;
}

std::optional<Direction> Descent::best(Cell from) const {
    const Choice first = least_of(downhill_choices(*this, from));
    return first == no_choice ? std::nullopt : std::optional(direction_of(first));
}

std::vector<Direction> Descent::steps(Cell from, std::size_t most) const {
    std::vector<Direction> taken;
    for (auto next = best(from); next && taken.size() < most; next = best(from)) {
        taken.push_back(*next);
        from = from + *next;
    }
    return taken;
}

} // namespace marchland::sim
