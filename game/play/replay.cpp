#include "play/replay.hpp"

#include "skirmish/match_file.hpp"

#include <marchland/io/json.hpp>

#include <algorithm>

namespace marchland::play {
namespace {

constexpr std::string_view end_key = "ends";

std::optional<Player> giver_of(const Order& order, const Scenario& map) {
    const Move* move = std::get_if<Move>(&order);
    const Stop* stop = std::get_if<Stop>(&order);
    if (move == nullptr && stop == nullptr) {
        return std::nullopt;
    }
    const std::vector<UnitId>& units = move != nullptr ? move->units : stop->units;
    if (units.empty() || index(units.front()) >= map.units.size()) {
        return std::nullopt;
    }
    return map.units[index(units.front())].player;
}

std::optional<Tick> end_of_match(const io::MapFile& file) {
    if (file.scenario.flags.empty()) {
        return std::nullopt;
    }
    const Result<skirmish::Match> match = skirmish::Match::open(file);
    return match ? match->record().ends : std::nullopt;
}

} // namespace

io::MapFile recording_of(const Game& game) {
    io::MapFile file = game.replay();
    file.scenario.extra =
        io::json::with_key(file.scenario.extra, end_key, std::to_string(game.world().now()));
    return file;
}

bool is_recording(const io::MapFile& file) {
    const Scenario& map = file.scenario;
    if (file.state) {
        return false;
    }
    return io::json::has_key(map.extra, end_key) ||
           (!map.orders.empty() && map.orders.back().tick > 0) || end_of_match(file);
}

Extra without_end(const Extra& extra) {
    return io::json::without_key(extra, end_key);
}

Result<std::unique_ptr<Game>> start_of(io::MapFile recording) {
    recording.scenario.extra = without_end(recording.scenario.extra);
    return open_game(std::move(recording));
}

Result<std::optional<Tick>> end_of(const io::MapFile& recording) {
    return io::json::read_extra(recording.scenario.extra, {}, [&](io::json::Value root) {
        const auto value = root.object().find(end_key);
        return value ? value->integer<Tick>(0, io::max_tick) : end_of_match(recording);
    });
}

std::vector<OrderMark> order_marks(const Game& game) {
    const Scenario map = game.replay().scenario;
    std::vector<OrderMark> marks;
    marks.reserve(map.orders.size());
    for (const TimedOrder& timed : map.orders) {
        marks.push_back({timed.tick, giver_of(timed.order, map)});
    }
    if (const auto* match = dynamic_cast<const skirmish::Match*>(&game)) {
        for (const skirmish::TimedCommand& timed : match->record().commands) {
            marks.push_back({timed.tick, timed.player});
        }
    }
    std::ranges::stable_sort(marks, {}, &OrderMark::tick);
    marks.erase(std::unique(marks.begin(), marks.end()), marks.end());
    return marks;
}

io::MapFile taken_over(const Game& game) {
    const auto still_to_come = [now = game.world().now()](const auto& timed) {
        return timed.tick >= now;
    };
    io::MapFile file = game.save();
    Scenario& map = file.scenario;
    std::erase_if(map.orders, still_to_come);
    if (const auto* match = dynamic_cast<const skirmish::Match*>(&game)) {
        skirmish::Record record = match->record();
        std::erase_if(record.commands, still_to_come);
        record.ends.reset();
        if (record.setup.computers[Player::two]) {
            record.setup.computers[Player::one].reset();
        }
        map.extra = skirmish::with_match(match->map().extra, record, &match->battle());
    }
    return file;
}

} // namespace marchland::play
