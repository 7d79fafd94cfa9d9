#include "editor/map_document.hpp"

#include "base/text.hpp"

#include <marchland/io/map_file.hpp>

namespace marchland::editor {
namespace {

constexpr std::array<FileFormat, 6> map_formats{{
    {".json", tr_later("Marchland: holds everything")},
    {".tmx", tr_later("Tiled map (XML)")},
    {".tmj", tr_later("Tiled map (JSON)")},
    {".map", tr_later("Moving AI benchmark map")},
    {".png", tr_later("Picture, one pixel for each cell")},
    {".txt", tr_later("Plain rows of tiles")},
}};

} // namespace

Storage<Scenario> map_storage() {
    return {map_formats, [](const Scenario& map) { return io::to_json({map}); },
            [](const std::filesystem::path& file, const Scenario& map) {
                return io::write_map(file, {map});
            }};
}

std::span<const FileFormat> own_format() {
    return std::span(map_formats).first(1);
}

} // namespace marchland::editor
