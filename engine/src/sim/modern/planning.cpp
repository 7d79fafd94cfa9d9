// From orders to fields: who shares one, whose turn it is, and what is kept of it.
#include "sim/modern/traffic.hpp"

#include <deque>
#include <future>
#include <system_error>
#include <thread>

namespace marchland::sim {
namespace {

/// A lone unit keeps its field, to step aside by, only if that is no larger than this.
constexpr std::size_t lone_field_cells = 64 * 64;
/// Smaller groups leave half of the memory to those that need a field more.
constexpr std::size_t large_group = 8;
/// Below this many cells between starts and goals, a thread costs more than it saves.
constexpr std::size_t cells_worth_a_thread = 128 * 128;
/// What a plan costs beside its fills, in cells.
constexpr std::int64_t plan_overhead = 500;

struct Job {
    March* march = nullptr;
    Errand errand;
    Plan plan{};
};

/// The ground as a wary march sees it.
struct WaryView {
    explicit WaryView(CostGrid seen) : costs(std::move(seen)), areas(costs) {}
    CostGrid costs;
    Areas areas;
};

class Planner {
public:
    explicit Planner(Traffic& traffic)
        : traffic_(traffic), map_cells_(static_cast<std::int64_t>(traffic.terrain.size().cells())) {
    }

    void run() {
        line_up();
        while (!line_.empty() && traffic_.fill_budget > 0) {
            std::vector<Job> batch = next_batch();
            fill(batch);
            for (Job& job : batch) {
                adopt(job);
            }
        }
        for (const UnitId id : too_far_) {
            traffic_.leave_march(id);
            traffic_.end_order(id, Status::partial);
        }
    }

private:
    void line_up() {
        for (auto& [id, march] : traffic_.marches) {
            if (!march.target && !march.wary) {
                merge_into_running(march);
            }
        }
        for (auto& [id, march] : traffic_.marches) {
            if (is_due(march)) {
                line_.push_back(&march);
            }
        }
        std::sort(line_.begin(), line_.end(), [](const March* a, const March* b) {
            return std::tie(b->need, a->need_since, a->id) <
                   std::tie(a->need, b->need_since, b->id);
        });
    }

    bool is_due(March& march) const {
        if (march.need == Need::nothing || march.members == 0 ||
            (march.need == Need::refresh && !may_refresh())) {
            return false;
        }
        // A lone unit in mid-step may well get another order before it could use the plan.
        return march.members > 1 || traffic_.roster.is_ready(traffic_.call_roll(march).front());
    }

    /// One change of the ground is followed at once; changes without end only at a steady pace.
    [[nodiscard]] bool may_refresh() const {
        return traffic_.ledger.refresh_debt < 20 * std::max<std::int64_t>(map_cells_, 1000);
    }

    /// New units join a march that already leads from their area to their goal.
    void merge_into_running(March& fresh) {
        for (auto key = traffic_.by_goal.lower_bound({fresh.player, fresh.goal, MarchId::none});
             std::get<MarchId>(*key) != fresh.id && fresh.members > 0; ++key) {
            March& running = traffic_.marches.at(std::get<MarchId>(*key));
            if (!running.target) {
                continue;
            }
            const Cell target = *running.target;
            const Areas& areas = traffic_.terrain.areas();
            for (const UnitId id : traffic_.call_roll(fresh)) {
                const Cell at = traffic_.roster[id].at;
                if (areas.at(at) != areas.at(target)) {
                    continue;
                }
                traffic_.join(id, running);
                if (!running.field || running.wary ||
                    !is_exact_from(*running.field, at, {target, target}, traffic_.terrain.size())) {
                    traffic_.request(running, Need::plan);
                }
            }
        }
    }

    /// As many jobs as the budget is sure to cover, and at least one.
    std::vector<Job> next_batch() {
        const auto most = static_cast<std::size_t>(
            std::clamp<std::int64_t>(traffic_.fill_budget / map_cells_, 1, 4));
        std::vector<Job> batch;
        while (batch.size() < most && !line_.empty()) {
            March& march = *line_.front();
            line_.pop_front();
            if (march.need == Need::refresh && !may_refresh()) {
                continue;
            }
            if (Errand errand = errand_for(march); !errand.starts.empty()) {
                batch.push_back({&march, std::move(errand)});
            } else {
                // Nobody needs a new field, and no latecomer may have the old one.
                traffic_.set_field(march, nullptr);
                march.need = Need::nothing;
            }
        }
        return batch;
    }

    /// Members who cannot reach the first one go on as marches of their own.
    Errand errand_for(March& march) {
        Errand errand{&traffic_.terrain.costs(march.player),
                      &traffic_.terrain.areas(),
                      traffic_.terrain.moves(),
                      march.goal,
                      {},
                      march.target};
        if (march.wary) {
            const WaryView& view = wary_view(march.player);
            errand.costs = &view.costs;
            errand.areas = &view.areas;
        }
        std::optional<Area> home;
        std::map<Area, March*> parted;
        for (const UnitId id : traffic_.call_roll(march)) {
            const Unit& unit = traffic_.roster[id];
            if (unit.status != Status::moving) {
                continue;
            }
            const Area area = errand.areas->at(unit.at);
            if (!home || area == home) {
                home = area;
                errand.starts.push_back(unit.at);
                continue;
            }
            March*& other = parted[area];
            if (other == nullptr) {
                other = &traffic_.begin_march(march.player, march.goal);
                other->wary = march.wary;
                line_.push_front(other);
            }
            traffic_.unplace(id);
            traffic_.join(id, *other);
        }
        return errand;
    }

    const WaryView& wary_view(Player player) {
        std::optional<WaryView>& view = wary_views_[side(player)];
        if (!view) {
            traffic_.fill_budget -= map_cells_;
            return view.emplace(traffic_.wary_costs(player));
        }
        return *view;
    }

    void fill(std::vector<Job>& batch) {
        std::array<Searcher, 4>& searchers = traffic_.searchers.get();
        const auto large = std::count_if(batch.begin(), batch.end(), [](const Job& job) {
            const Cell goal = job.errand.goal;
            const Size span = including({goal, goal}, job.errand.starts).size();
            return Size{span.width + span.height, (span.width + span.height) / 4}.cells() >=
                   cells_worth_a_thread;
        });
        std::size_t hands = 1;
        if (large > 1) {
            static const unsigned cores = std::max(std::thread::hardware_concurrency(), 1U);
            const unsigned chosen = traffic_.options.threads;
            hands = std::min<std::size_t>(large, chosen == 0 ? cores : chosen);
        }
        const auto work = [&](std::size_t hand) {
            for (std::size_t i = hand; i < batch.size(); i += hands) {
                batch[i].plan = make_plan(batch[i].errand, searchers[hand]);
            }
        };
        std::vector<std::future<void>> others;
        for (std::size_t hand = 1; hand < hands; ++hand) {
            try {
                others.push_back(std::async(std::launch::async, work, hand));
            } catch (const std::system_error&) {
                work(hand); // the system has no thread to spare
            }
        }
        work(0);
        for (std::future<void>& other : others) {
            other.get();
        }
    }

    [[nodiscard]] Status outcome_of(const March& march, Cell target) const {
        if (target == march.goal) {
            return Status::arrived;
        }
        if (!march.wary) {
            return Status::partial;
        }
        const Areas& areas = traffic_.terrain.areas();
        const Cell best = areas.nearest(areas.at(target), march.goal).front();
        return squared_distance(best, march.goal) < squared_distance(target, march.goal)
                   ? Status::blocked
                   : Status::partial;
    }

    [[nodiscard]] bool has_room(Box window, std::size_t walkers) const {
        const std::size_t cap = traffic_.options.field_memory / (walkers < large_group ? 2 : 1);
        return (walkers > 1 || window.size().cells() <= lone_field_cells) &&
               traffic_.field_use.bytes + field_bytes(window) <= cap;
    }

    void adopt(Job& job) {
        March& march = *job.march;
        Plan& plan = job.plan;
        ++traffic_.field_use.plans;
        traffic_.fill_budget -= plan.cells_filled + plan_overhead;
        if (march.need == Need::refresh) {
            traffic_.ledger.refresh_debt += plan.cells_filled + plan_overhead;
        }
        const bool moved = march.target != plan.target;
        march.target = plan.target;
        march.outcome = outcome_of(march, plan.target);
        march.window = plan.field.window;
        march.need = Need::nothing;
        traffic_.set_field(march, nullptr);
        const bool keep = has_room(march.window, job.errand.starts.size());

        for (const UnitId id : traffic_.call_roll(march)) {
            const Unit& unit = traffic_.roster[id];
            Mover& mover = traffic_.mover(id);
            if (unit.status != Status::moving) {
                if (moved) {
                    traffic_.leave_march(id);
                }
            } else if (plan.field.at(unit.at) == unreachable) {
                too_far_.push_back(id);
            } else if (moved || mover.stance == Stance::marching) {
                traffic_.unplace(id);
                if (!keep) {
                    const Descent descent{plan.field, traffic_.terrain.costs(march.player),
                                          job.errand.moves, mover.origin, plan.target};
                    mover.path = descent.steps(unit.at);
                    std::reverse(mover.path.begin(), mover.path.end());
                    traffic_.fill_budget -= 8 * static_cast<std::int64_t>(mover.path.size());
                }
            }
        }
        if (keep) {
            traffic_.set_field(march, std::make_shared<const Field>(std::move(plan.field)));
        }
        if (moved) {
            march.camp.clear();
            march.camp_expires = 0;
        }
    }

    Traffic& traffic_;
    std::int64_t map_cells_;
    std::deque<March*> line_;
    std::vector<UnitId> too_far_; ///< from their target for a `Distance` to say how far
    std::array<std::optional<WaryView>, 2> wary_views_;
};

} // namespace

void plan_marches(Traffic& traffic) {
    bool needed = false;
    for (auto& [id, march] : traffic.marches) {
        traffic.request(march, traffic.need_of(march));
        needed = needed || march.need != Need::nothing;
    }
    traffic.terrain.forget_changes();
    if (needed) {
        Planner(traffic).run();
    }
}

} // namespace marchland::sim
