#include "play/load_map.hpp"

#include <algorithm>

namespace marchland::play {

Rules overridden(Rules rules, const MapOptions& options) {
    return {options.preset.value_or(rules.preset), options.moves.value_or(rules.moves),
            options.slowdown.value_or(rules.slowdown)};
}

Result<io::MapFile> load_map(const std::filesystem::path& file, const MapOptions& options) {
    auto map = io::read_map(file, options.read);
    if (!map) {
        return map;
    }
    Scenario& scenario = map->scenario;
    const std::optional<World>& state = map->state;
    if (!state) {
        scenario.rules = overridden(scenario.rules, options);
    } else if (const Rules rules = overridden(state->rules(), options); rules != state->rules()) {
        const auto later = std::partition_point(
            scenario.orders.begin(), scenario.orders.end(),
            [&](const TimedOrder& order) { return order.tick <= state->now(); });
        scenario.orders.insert(later, {state->now(), SetRules{rules}});
    }
    return map;
}

} // namespace marchland::play
