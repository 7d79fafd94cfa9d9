#include <marchland/io/tiled_layers.hpp>

#include "io/tiled/parse.hpp"

#include <marchland/io/fault.hpp>
#include <marchland/io/files.hpp>

#include <set>

namespace marchland::io {

Result<std::vector<std::string>> read_tiled_layers(const std::filesystem::path& file) {
    return guarded(file.string(), [&] {
        tiled::Source source(or_fail(read_text(file)));
        const tiled::Map map = tiled::parse(source, file.parent_path());
        std::vector<std::string> names;
        std::set<std::string> seen;
        for (const tiled::Layer& layer : map.layers) {
            std::string name;
            for (const std::string& part : layer.path) {
                name += (name.empty() ? "" : "/") + part;
            }
            if (seen.insert(name).second) {
                names.push_back(std::move(name));
            }
        }
        return names;
    });
}

} // namespace marchland::io
