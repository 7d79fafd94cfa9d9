#include <marchland/io/map_file.hpp>

#include "io/map_json.hpp"

#include <marchland/io/validate.hpp>

namespace marchland::io {

Result<MapFile> parse_map(std::string bytes, const std::filesystem::path& file,
                          const ReadOptions& /*options*/) {
    return json::read(decode_text(std::move(bytes)), file.string(), read_map_json);
}

Result<MapFile> read_map(const std::filesystem::path& file, const ReadOptions& options) {
    auto bytes = read_bytes(file);
    return bytes ? parse_map(*std::move(bytes), file, options) : bytes.error();
}

Result<std::vector<std::string>> write_map(const std::filesystem::path& file, const MapFile& map) {
    return guarded(file.string(), [&] {
        or_fail(validate(map.scenario));
        or_fail(write_file(file, write_map_json(map)));
        return std::vector<std::string>{};
    });
}

Result<> check_map_extension(const std::filesystem::path& file) {
    return extension_of(file) == ".json" ? Result<>{} : Error{file.string(), {}, "expected .json"};
}

Result<> write_save(const std::filesystem::path& file, const MapFile& map) {
    return write_file(file, write_map_json(map));
}

std::string to_json(const MapFile& map) {
    return write_map_json(map);
}

FileKind file_kind(const std::filesystem::path& file) {
    std::error_code absent;
    auto text = std::filesystem::is_regular_file(file, absent) ? read_text(file) : Error{};
    constexpr std::string_view scene_format = "\"marchland-scene\"";
    if (!text || text->find(scene_format) == std::string::npos) {
        return FileKind::map;
    }
    // A broken scene is still a scene, and its own reader has the better message.
    const auto is_scene = json::read(*std::move(text), {}, [&](json::Value root) {
        return root.object()["format"].source() == scene_format;
    });
    return !is_scene || *is_scene ? FileKind::scene : FileKind::map;
}

} // namespace marchland::io
