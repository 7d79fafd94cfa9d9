#pragma once

#include "play/load_map.hpp"

#include <marchland/io/names.hpp>

#include <functional>
#include <stdexcept>

namespace marchland::cli {

struct WrongUsage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Something that a command accepts.
struct Option {
    std::string name;  ///< "--from", or "MAP" for an argument that goes by its position
    std::string value; ///< how `--help` shows the value, such as "X,Y"; empty for a flag
    std::string help;
    std::function<void(const std::string&)> take; ///< throws `WrongUsage`
    bool required = false;
    bool repeatable = false;
    std::string needs{}; ///< an earlier option, without which this one means nothing
};

[[nodiscard]] Option required(Option option);
[[nodiscard]] Option needing(std::string other, Option option);

[[nodiscard]] std::int64_t number_in(const std::string& text, std::int64_t least,
                                     std::int64_t most);
[[nodiscard]] std::size_t choice_in(const std::string& text,
                                    std::span<const std::string_view> names);

// Each of these writes into `target`, which must outlive the option.

[[nodiscard]] Option flag(std::string name, bool& target, std::string help);
[[nodiscard]] Option cell_option(std::string name, Cell& target, std::string help);

/// For a string or a path, optional or not.
template <class Target>
[[nodiscard]] Option text_option(std::string name, std::string value, Target& target,
                                 std::string help) {
    return {std::move(name), std::move(value), std::move(help), [&target](const std::string& text) {
                if (text.empty()) {
                    throw WrongUsage("the value is empty");
                }
                target = text;
            }};
}

/// For an integer, optional or not.
template <class Target>
[[nodiscard]] Option number_option(std::string name, Target& target, std::int64_t least,
                                   std::int64_t most, std::string help) {
    using Number = std::remove_reference_t<decltype(*std::optional(target))>;
    return {std::move(name), "N", std::move(help), [&target, least, most](const std::string& text) {
                target = static_cast<Number>(number_in(text, least, most));
            }};
}

/// For an enumeration, optional or not, whose values have `names` in order. They must live on.
template <class Target>
[[nodiscard]] Option choice_option(std::string name, Target& target,
                                   std::span<const std::string_view> names, std::string help) {
    using Enum = std::remove_reference_t<decltype(*std::optional(target))>;
    std::string value;
    for (const std::string_view choice : names) {
        value.append(value.empty() ? "" : "|").append(choice);
    }
    return {std::move(name), std::move(value), std::move(help),
            [&target, names](const std::string& text) {
                target = static_cast<Enum>(choice_in(text, names));
            }};
}

/// `--size WxH`, for a window or a picture.
[[nodiscard]] Size picture_size_in(const std::string& text);

/// `own`, followed by `--rules`, `--moves`, `--slowdown` and `--walls`.
[[nodiscard]] std::vector<Option> with_map_options(std::vector<Option> own,
                                                   play::MapOptions& target);

} // namespace marchland::cli
