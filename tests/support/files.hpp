#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace marchland::test {

/// A path in the checkout, such as "tests/data/crowd-cases".
std::filesystem::path source_path(std::string_view relative);

/// A path among other people's maps, which are not in the checkout: skip if it is absent.
/// They are looked for in MARCHLAND_PUBLIC_MAPS, or else in ../shared/public-maps.
std::filesystem::path public_map(std::string_view relative);

std::string read_file(const std::filesystem::path& file);

/// An empty folder that is removed with all it holds.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }
    std::filesystem::path write(std::string_view name, std::string_view bytes);

private:
    std::filesystem::path path_;
};

} // namespace marchland::test
