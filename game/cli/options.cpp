#include "cli/options.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace marchland::cli {
namespace {

/// It may begin with a plus sign.
template <class Number> std::optional<Number> whole_number(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" +"), text.size()));
    return typed_number<Number>(text);
}

/// Two numbers with one of `separators` between them.
std::optional<Cell> number_pair(std::string_view text, std::string_view separators) {
    const std::size_t middle = text.find_first_of(separators);
    if (middle == std::string_view::npos) {
        return std::nullopt;
    }
    const auto first = whole_number<int>(text.substr(0, middle));
    const auto second = whole_number<int>(text.substr(middle + 1));
    return first && second ? std::optional(Cell{*first, *second}) : std::nullopt;
}

[[noreturn]] void refuse_value(const std::string& expected, const std::string& found) {
    throw WrongUsage("expected " + expected + ", found " + io::in_quotes(found));
}

} // namespace

Option required(Option option) {
    option.required = true;
    return option;
}

Option needing(std::string other, Option option) {
    option.needs = std::move(other);
    return option;
}

std::int64_t number_in(const std::string& text, std::int64_t least, std::int64_t most) {
    const auto number = whole_number<std::int64_t>(text);
    if (!number || *number < least || *number > most) {
        refuse_value("a whole number from " + std::to_string(least) + " to " + std::to_string(most),
                     text);
    }
    return *number;
}

std::size_t choice_in(const std::string& text, std::span<const std::string_view> names) {
    const auto found = io::find_name(text, names);
    if (!found) {
        refuse_value(io::listed(names), text);
    }
    return *found;
}

Option flag(std::string name, bool& target, std::string help) {
    return {std::move(name), {}, std::move(help), [&target](const std::string&) { target = true; }};
}

Option cell_option(std::string name, Cell& target, std::string help) {
    return {std::move(name), "X,Y", std::move(help), [&target](const std::string& text) {
                // As it is copied from a map file, or written in a book.
                const bool bracketed = (text.starts_with('[') && text.ends_with(']')) ||
                                       (text.starts_with('(') && text.ends_with(')'));
                const auto cell =
                    number_pair(bracketed ? text.substr(1, text.size() - 2) : text, ",");
                if (!cell) {
                    refuse_value("a cell such as 4,0", text);
                }
                target = *cell;
            }};
}

Size picture_size_in(const std::string& text) {
    constexpr int least = 64;
    constexpr int most = 8192;
    const auto size = number_pair(text, "xX,");
    if (!size || std::min(size->x, size->y) < least || std::max(size->x, size->y) > most) {
        refuse_value("a size such as 1280x720, each side from " + std::to_string(least) + " to " +
                         std::to_string(most),
                     text);
    }
    return {size->x, size->y};
}

std::vector<Option> with_map_options(std::vector<Option> own, play::MapOptions& target) {
    own.push_back(choice_option("--rules", target.preset, io::preset_names,
                                "Use these rules instead of the map's"));
    own.push_back({"--moves", "4|8", "Let units step to this many neighbours",
                   [&target](const std::string& text) {
                       constexpr std::array<std::string_view, 2> counts{"4", "8"};
                       target.moves = choice_in(text, counts) == 0 ? Moves::four : Moves::eight;
                   }});
    own.push_back(number_option("--slowdown", target.slowdown, 1, max_slowdown,
                                "Make foreign ground N times slower"));
    own.push_back(
        {.name = "--walls",
         .value = "LAYER",
         .help = "In a Tiled map, only this layer blocks; repeatable",
         .take = [&target](const std::string& text) { target.read.wall_layers.push_back(text); },
         .repeatable = true});
    return own;
}

} // namespace marchland::cli
