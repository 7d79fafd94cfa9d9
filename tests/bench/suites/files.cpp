// Times read_map, from a file in the page cache to a validated map, in each format. A quarter of
// the cells are walls, at random, and the rest belong to either player or nobody, which is as hard
// to compress as maps get. "tmx/csv" and "tmj/array" are Tiled's default encodings, with one layer;
// "tmx" and "tmj" are what we write: two layers, zlib. "times 1024" is the time over that for
// a sixteenth of the cells, so 16 is linear. Quick runs leave out 4096x4096.
#include "harness/harness.hpp"

#include <marchland/core/random.hpp>
#include <marchland/io/files.hpp>
#include <marchland/io/map_file.hpp>

#include <algorithm>

#include <unistd.h>

namespace marchland::bench {
namespace {

io::MapFile speckled_map(int side) {
    constexpr std::array tiles{Tile::one, Tile::two, Tile::unowned, Tile::rock};
    io::MapFile map{{.tiles = Tiles({side, side})}};
    Random random(1);
    for (Tile& tile : map.scenario.tiles.values()) {
        tile = tiles[random.below(tiles.size())];
    }
    return map;
}

std::string uncompressed_tiled(const Tiles& tiles, bool xml) {
    const std::string side = std::to_string(tiles.width());
    std::string text = xml ? "<map width='" + side + "' height='" + side +
                                 "'><layer name='walls'><data encoding='csv'>"
                           : R"({"width": )" + side + R"(, "height": )" + side +
                                 R"(, "layers": [{"type": "tilelayer", "name": "walls", "data": [)";
    for (const Tile tile : tiles.values()) {
        text += is_wall(tile) ? "17," : "0,";
    }
    text.pop_back();
    return text += xml ? "</data></layer></map>" : "]}]}";
}

double time_loading(Bench& bench, const std::string& format, const io::MapFile& map) {
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("marchland-bench-" + std::to_string(getpid()));
    std::filesystem::create_directory(folder);
    const std::filesystem::path file = folder / ("map." + format.substr(0, format.find('/')));
    const Tiles& tiles = map.scenario.tiles;
    bench.require(format.find('/') == std::string::npos
                      ? static_cast<bool>(io::write_map(file, map))
                      : static_cast<bool>(
                            io::write_file(file, uncompressed_tiled(tiles, format == "tmx/csv"))),
                  format + ": cannot be written");
    double least = 0;
    for (int round = 0; round < (bench.quick() ? 1 : 3); ++round) {
        const double start = thread_milliseconds();
        const auto read = io::read_map(file);
        const double took = thread_milliseconds() - start;
        least = round == 0 ? took : std::min(least, took);
        bench.require(read && read->scenario.units == map.scenario.units &&
                          read->scenario.tiles.size() == tiles.size() &&
                          std::equal(tiles.values().begin(), tiles.values().end(),
                                     read->scenario.tiles.values().begin(),
                                     [](Tile a, Tile b) { return is_wall(a) == is_wall(b); }),
                      format + ": reads back as another map");
    }
    std::filesystem::remove_all(folder);
    return least;
}

void load_every_format(Bench& bench) {
    const io::MapFile small = speckled_map(1024);
    const io::MapFile large = speckled_map(bench.quick() ? 1 : 4096);
    for (const std::string format :
         {"json", "txt", "map", "png", "tmx", "tmj", "tmx/csv", "tmj/array"}) {
        const double small_time = time_loading(bench, format, small);
        bench.figure("load/" + format, "1024x1024", small_time, "ms");
        if (!bench.quick()) {
            const double large_time = time_loading(bench, format, large);
            bench.figure("load/" + format, "4096x4096", large_time, "ms");
            bench.figure("load/" + format, "times 1024", large_time / small_time, "");
        }
    }
    if (!bench.quick()) {
        io::MapFile crowded{{.tiles = Tiles({1024, 1024}, Tile::one)}};
        for_each_cell({1000, 1000}, [&](Cell at) {
            crowded.scenario.units.push_back({Player::one, at});
        });
        for (const std::string format : {"json", "tmx"}) {
            bench.figure("load/" + format + "/1,000,000 units", "1024x1024",
                         time_loading(bench, format, crowded), "ms");
        }
    }
}

const Suite loading{"files", "Loading a map", Gives::figures, load_every_format};

} // namespace
} // namespace marchland::bench
