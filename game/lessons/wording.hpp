#pragma once

#include <marchland/io/json.hpp>

#include <map>
#include <string>

namespace marchland::lessons {

/// What a task's search found, by the name that a text calls it.
using Facts = std::map<std::string, std::string, std::less<>>;

/// A lesson's own words. One language stands in for the other if that is missing.
struct Wording {
    std::string english;
    std::string german;

    /// In the player's language, with each `{name}` of `facts` filled in.
    [[nodiscard]] std::string text(const Facts& facts = {}) const;
};

/// A text, or `{"en": ..., "de": ...}`, of at most `most_letters`.
[[nodiscard]] Wording read_wording(io::json::Value value, std::size_t most_letters);

/// The same for a text with placeholders, each of which must be among `facts`.
[[nodiscard]] Wording read_wording(io::json::Value value, std::size_t most_letters,
                                   const Facts& facts);

} // namespace marchland::lessons
