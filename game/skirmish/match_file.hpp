/// The "skirmish" key of a map file. docs/skirmish.md lists what is in it.
#pragma once

#include "skirmish/match.hpp"

namespace marchland::skirmish {

struct StoredMatch {
    Record record;
    Battle battle;
};

/// `map` has passed `check_battlefield`; `saved` is the world of a save. Errors name no file.
[[nodiscard]] Result<StoredMatch> read_match(const Scenario& map, std::optional<World> saved);

/// `extra` with the key added. `battle` is null for a replay.
[[nodiscard]] Extra with_match(const Extra& extra, const Record& record, const Battle* battle);
[[nodiscard]] Extra without_match(const Extra& extra);

} // namespace marchland::skirmish
