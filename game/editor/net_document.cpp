#include "editor/net_document.hpp"

#include "editor/map_document.hpp"

#include <marchland/io/scene_file.hpp>

namespace marchland::editor {

Storage<Scene> scene_storage() {
    return {own_format(), [](const Scene& scene) { return io::scene_text({scene}); },
            [](const std::filesystem::path& file, const Scene& scene) -> Result<Dropped> {
                const Result<> written = io::write_scene(file, {scene});
                return written ? Result<Dropped>(Dropped{}) : written.error();
            }};
}

} // namespace marchland::editor
