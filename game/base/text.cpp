#include "base/text.hpp"

#include "base/environment.hpp"
#include "base/folders.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>
#include <map>

namespace marchland {
namespace {

struct Catalogue {
    Language language = Language::english;
    std::map<std::string, std::string, std::less<>> entries;
};

Catalogue& catalogue() {
    static Catalogue current;
    return current;
}

} // namespace

Language language_of_locale() {
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const std::optional<std::string> value = environment(name)) {
            return value->starts_with("de") ? Language::german : Language::english;
        }
    }
    return Language::english;
}

void set_language(Language chosen) {
    catalogue() = {chosen, {}};
    if (chosen == Language::english) {
        return;
    }
    for (const std::filesystem::path& file : json_files_in(assets_folder() / "lang" / "de")) {
        const auto entries = nlohmann::json::parse(std::ifstream(file), nullptr, false);
        for (const auto& entry : entries.items()) {
            if (entry.value().is_string()) {
                catalogue().entries.emplace(entry.key(), entry.value().get<std::string>());
            }
        }
    }
}

Language language() {
    return catalogue().language;
}

std::string translated(std::string_view english) {
    const auto found = catalogue().entries.find(english);
    return found == catalogue().entries.end() ? std::string(english) : found->second;
}

std::string decimal(double value, int places) {
    std::string text = fmt::format("{:.{}f}", value, places);
    if (language() == Language::german) {
        std::ranges::replace(text, '.', ',');
    }
    return text;
}

} // namespace marchland
