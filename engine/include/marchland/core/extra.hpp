/// What a file said that the engine has no use for. A value that owns its text.
/// Any number of threads may read one that none writes. There is nothing here that can fail.
#pragma once

#include <string>

namespace marchland {

/// Keys that the reader did not know, as the text of one JSON object (empty for none).
/// They travel with the thing they stood on, so that writing it loses nothing.
struct Extra {
    std::string json;
    friend bool operator==(const Extra&, const Extra&) = default;
};

} // namespace marchland
