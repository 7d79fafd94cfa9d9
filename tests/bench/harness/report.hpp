#pragma once

#include "harness/harness.hpp"

#include <string>
#include <vector>

namespace marchland::bench {

/// A Markdown table, with rows and columns in the order in which they first appear.
[[nodiscard]] std::string as_table(const std::vector<Figure>& figures);

[[nodiscard]] std::string as_json(const std::vector<Figure>& figures);

} // namespace marchland::bench
