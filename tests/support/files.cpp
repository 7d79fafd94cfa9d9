#include "support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace marchland::test {

namespace fs = std::filesystem;

fs::path source_path(std::string_view relative) {
    return fs::path(MARCHLAND_SOURCE) / relative;
}

fs::path public_map(std::string_view relative) {
    const char* chosen = std::getenv("MARCHLAND_PUBLIC_MAPS");
    return (chosen != nullptr ? fs::path(chosen) : source_path("../shared/public-maps")) / relative;
}

std::string read_file(const fs::path& file) {
    const std::ifstream in(file, std::ios::binary);
    std::ostringstream text;
    text << in.rdbuf();
    return text.str();
}

Scratch::Scratch() {
    std::string name = (fs::temp_directory_path() / "marchland-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("cannot create " + name);
    }
    path_ = name;
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path Scratch::write(std::string_view name, std::string_view bytes) {
    fs::path file = path_ / name;
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

} // namespace marchland::test
