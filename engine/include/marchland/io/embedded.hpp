/// Maps, rules and nets that stand inside a file of another format.
///
/// The functions have no state, may run on any thread, and cost what the readers of whole files
/// cost. Like the getters of `json::Value` they throw a `Fault` that names the place.
#pragma once

#include <marchland/io/json.hpp>
#include <marchland/map/net.hpp>
#include <marchland/sim/scenario.hpp>

namespace marchland::io {

/// All that a map file holds, "format" and "version" included. It has passed `validate`.
[[nodiscard]] Scenario embedded_map(json::Value map);

/// `rules`, with what `keys` changes.
[[nodiscard]] Rules embedded_rules(json::Object& keys, Rules rules);

/// One of the "nets" of a scene's room.
[[nodiscard]] Net embedded_net(json::Value net);

} // namespace marchland::io
