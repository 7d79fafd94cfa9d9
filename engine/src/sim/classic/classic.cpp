#include "sim/classic/classic.hpp"

#include <cstdlib>
#include <limits>

namespace marchland::sim {
namespace {

constexpr std::size_t guide_memory = std::size_t{64} << 20U;
/// A key is a distance times 8 plus a first direction, in this many bits.
constexpr unsigned key_bits = 44;
constexpr std::uint32_t most_searches = 1U << (64 - key_bits);

int steps_between(Cell a, Cell b, Moves moves) {
    const int columns = std::abs(a.x - b.x);
    const int rows = std::abs(a.y - b.y);
    return moves == Moves::four ? columns + rows : std::max(columns, rows);
}

} // namespace

/// One search. A flood from the goal keeps pace with it, so that where there is no way the
/// smaller side ends the search.
class ClassicSearch::Run {
public:
    enum class End : std::uint8_t { found, no_way, too_long };

    Run(ClassicSearch& memory, const Terrain& terrain, const Roster& roster, Player player,
        Cell goal, const Guide* guide)
        : memory_(memory), terrain_(terrain), roster_(roster), costs_(terrain.costs(player)),
          goal_(goal), guide_(guide != nullptr ? &guide->distances() : nullptr) {
        if (memory.searches_ == 0 || memory.searches_ + 1 == most_searches) {
            memory.keys_ = Grid(terrain.size(), std::numeric_limits<std::uint64_t>::max());
            memory.flooded_ = Grid<std::uint32_t>(terrain.size());
            memory.searches_ = 0;
        }
        stamp_ = std::uint64_t{most_searches - 1 - ++memory.searches_} << key_bits;
        memory.reached_.clear();
        memory.flood_.assign(1, goal);
        memory.flooded_[goal] = memory.searches_;
    }

    End from(Cell start, std::size_t most) {
        for (const Direction direction : directions(terrain_.moves())) {
            offer(start + direction, static_cast<std::uint64_t>(direction));
        }
        const End end = search(most);
        for (std::uint64_t key = least_; waiting_ > 0; ++key) {
            waiting_ -= bucket(key).size();
            bucket(key).clear();
        }
        return end;
    }

    [[nodiscard]] Direction first_step() const { return static_cast<Direction>(least_ % 8); }

private:
    End search(std::size_t most) {
        while (waiting_ > 0) {
            std::vector<Cell>& cells = bucket(least_);
            if (cells.empty()) {
                ++least_;
                continue;
            }
            const Cell cell = cells.back();
            cells.pop_back();
            --waiting_;
            if (memory_.keys_[cell] != (stamp_ | least_)) {
                continue;
            }
            if (cell == goal_) {
                return End::found;
            }
            memory_.reached_.push_back(cell);
            if (memory_.reached_.size() > most) {
                return End::too_long;
            }
            if (is_goal_enclosed(cell)) {
                return End::no_way;
            }
            const std::uint64_t so_far = least_ - 8 * estimate(cell);
            for (const Direction direction : directions(terrain_.moves())) {
                offer(cell + direction, so_far);
            }
        }
        memory_.pockets_.enclose(memory_.reached_);
        return End::no_way;
    }

    std::vector<Cell>& bucket(std::uint64_t key) {
        return memory_.ring_[key & (memory_.ring_.size() - 1)];
    }

    [[nodiscard]] std::uint64_t estimate(Cell cell) const {
        return guide_ != nullptr ? (*guide_)[cell] : steps_between(cell, goal_, terrain_.moves());
    }

    void offer(Cell cell, std::uint64_t so_far) {
        if (!costs_.contains(cell)) {
            return;
        }
        const bool is_goal = cell == goal_;
        if (!is_goal && (costs_[cell] == wall || roster_.holder(cell))) {
            return;
        }
        const std::uint64_t rest = estimate(cell);
        if (rest == unreachable) {
            return;
        }
        const std::uint64_t key = so_far + 8 * ((is_goal ? 1 : costs_[cell]) + rest);
        if ((stamp_ | key) < memory_.keys_[cell]) {
            memory_.keys_[cell] = stamp_ | key;
            bucket(key).push_back(cell);
            least_ = std::min(least_, key);
            ++waiting_;
        }
    }

    /// Takes the flood one cell further every fourth time.
    bool is_goal_enclosed(Cell reached) {
        std::vector<Cell>& flood = memory_.flood_;
        met_ = met_ || memory_.flooded_[reached] == memory_.searches_;
        if (met_ || memory_.reached_.size() % 4 != 0) {
            return false;
        }
        if (next_flooded_ == flood.size()) {
            memory_.pockets_.enclose(flood);
            return true;
        }
        const FreeNeighbours neighbours(terrain_, roster_, flood[next_flooded_++]);
        for (const Cell cell : neighbours.cells()) {
            if (memory_.flooded_[cell] != memory_.searches_) {
                memory_.flooded_[cell] = memory_.searches_;
                flood.push_back(cell);
                met_ = met_ || memory_.keys_[cell] >> key_bits == stamp_ >> key_bits;
            }
        }
        return false;
    }

    ClassicSearch& memory_;
    const Terrain& terrain_;
    const Roster& roster_;
    const CostGrid& costs_;
    Cell goal_;
    const DistanceField* guide_;
    std::uint64_t stamp_ = 0;
    std::uint64_t least_ = std::numeric_limits<std::uint64_t>::max();
    std::size_t waiting_ = 0;
    std::size_t next_flooded_ = 0;
    bool met_ = false; ///< the flood has touched the search, so there is a way
};

ClassicSearch::ClassicSearch(Size size, int slowdown)
    : pockets_(size), ring_(std::bit_ceil(8 * (2 * static_cast<std::size_t>(slowdown) + 2))) {}

Guide* ClassicSearch::find_guide(Player player, Cell goal) {
    const auto found = std::find_if(guides_.begin(), guides_.end(),
                                    [&](const Guide& guide) { return guide.leads(player, goal); });
    if (found == guides_.end()) {
        return nullptr;
    }
    guides_.splice(guides_.begin(), guides_, found);
    return &*found;
}

Guide& ClassicSearch::add_guide(Size map, Player player, Cell goal) {
    const std::size_t room =
        std::clamp<std::size_t>(guide_memory / (map.cells() * sizeof(Distance)), 1, 64);
    if (guides_.size() == room) {
        guides_.pop_back();
    }
    return guides_.emplace_front(player, goal);
}

bool ClassicSearch::may_connect(const Terrain& terrain, const Roster& roster, Cell from,
                                Cell goal) {
    const FreeNeighbours exits(terrain, roster, from);
    const FreeNeighbours entrances(terrain, roster, goal);
    return std::find_first_of(exits.cells().begin(), exits.cells().end(), entrances.cells().begin(),
                              entrances.cells().end(), [&](Cell a, Cell b) {
                                  return pockets_.label(a) == pockets_.label(b);
                              }) != exits.cells().end();
}

std::optional<Direction> ClassicSearch::step(const Terrain& terrain, const Roster& roster,
                                             Player player, Cell from, Cell goal) {
    if (steps_between(from, goal, terrain.moves()) == 1) {
        return is_free(terrain, roster, goal) ? direction_between(from, goal) : std::nullopt;
    }
    if (!may_connect(terrain, roster, from, goal)) {
        return std::nullopt;
    }
    if (guides_revision_ != terrain.revision()) {
        guides_.clear();
        guides_revision_ = terrain.revision();
    }
    // A guide is filled only for a search that has already cost about as much as that.
    Guide* guide = find_guide(player, goal);
    if (guide == nullptr || guide->catch_up(terrain, roster, from)) {
        Run run(*this, terrain, roster, player, goal, guide);
        // Even the best guide leaves the cells of the way itself to be searched.
        const auto way = 2 * static_cast<std::size_t>(steps_between(from, goal, terrain.moves()));
        const Run::End end =
            run.from(from, way + (guide != nullptr ? guide->credit() : fill_price(terrain.size())));
        if (guide != nullptr) {
            guide->spend(reached_.size() - std::min(way, reached_.size()));
        }
        if (end != Run::End::too_long) {
            return end == Run::End::found ? std::optional(run.first_step()) : std::nullopt;
        }
    }
    guide = guide != nullptr ? guide : &add_guide(terrain.size(), player, goal);
    guide->fill(terrain, roster, searcher_);
    return guide->first_step(terrain, from);
}

void ClassicSearch::opened(const Terrain& terrain, const Roster& roster, Cell cell) {
    for (Guide& guide : guides_) {
        guide.opened(cell);
    }
    pockets_.open(cell, FreeNeighbours(terrain, roster, cell).cells());
}

bool stands_before_goal(const Terrain& terrain, const Roster& roster, Cell from, Cell goal) {
    return steps_between(from, goal, terrain.moves()) == 1 && !is_free(terrain, roster, goal);
}

void update_classic(const Terrain& terrain, Roster& roster, ClassicSearch& search, UnitId id) {
    const Unit& unit = roster[id];
    while (unit.status == Status::moving && unit.at == unit.goal) {
        roster.end_order(id, Status::arrived);
    }
    if (unit.status != Status::moving) {
        roster.sleep(id);
    } else if (const auto step = search.step(terrain, roster, unit.player, unit.at, unit.goal)) {
        const Cell to = unit.at + *step;
        roster.begin_step(id, to, classic_step_ticks * terrain.costs(unit.player)[to]);
        search.opened(terrain, roster, unit.step.from);
    }
}

} // namespace marchland::sim
