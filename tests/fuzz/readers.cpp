// libFuzzer's way into each reader; MARCHLAND_FUZZ names the one. Beyond not crashing, an error
// must name its file and cause, and whatever is accepted must run and survive being written.
#include <marchland/io/json_writer.hpp>
#include <marchland/io/map_file.hpp>
#include <marchland/io/scen_file.hpp>
#include <marchland/io/scene_file.hpp>
#include <marchland/sim/playthrough.hpp>

#include <cstdio>
#include <cstdlib>

namespace marchland {
namespace {

constexpr int ticks_run = 25;

void require(bool holds, const std::string& complaint) {
    if (!holds) {
        std::fprintf(stderr, "%s\n", complaint.c_str());
        std::abort();
    }
}

template <class T> bool accepted(const Result<T>& result) {
    require(result || (!result.error().file.empty() && !result.error().cause.empty()),
            "an error lacks its file or its cause");
    return static_cast<bool>(result);
}

template <class T> T read_back(Result<T> result) {
    require(static_cast<bool>(result),
            result ? "" : "ours is refused: " + result.error().message());
    return *std::move(result);
}

void try_json(std::string bytes) {
    const auto flat = [](io::json::Value root) {
        return io::json::Writer().begin_list().value(root).end().finish();
    };
    const auto once = io::json::read(io::decode_text(std::move(bytes)), "fuzz", flat);
    if (accepted(once)) {
        const std::string inside = once->substr(1, once->size() - 3);
        require(read_back(io::json::read(inside, "fuzz", flat)) == *once, "a copy differs");
    }
}

void try_map(std::string bytes, const std::string& extension) {
    auto map = io::parse_map(std::move(bytes), "absent/fuzz." + extension);
    if (!accepted(map) || map->scenario.tiles.size().cells() > 4096) {
        return;
    }
    const io::MapFile again = read_back(io::parse_map(io::to_json(*map), "fuzz.json"));
    require(again.scenario.tiles == map->scenario.tiles, "the tiles change when written");
    if (extension == "json") {
        Playthrough game(map->scenario, map->state ? *map->state : World(map->scenario));
        for (int tick = 0; tick < ticks_run; ++tick) {
            game.tick();
        }
    }
}

void try_scen(std::string bytes) {
    if (const auto problems = io::parse_scen(std::move(bytes), "fuzz"); accepted(problems)) {
        static_cast<void>(io::find_lengths(Tiles({6, 3}, Tile::one), *problems));
    }
}

void try_scene(std::string bytes) {
    auto scene = io::parse_scene(io::decode_text(std::move(bytes)), "fuzz");
    if (accepted(scene)) {
        Stage stage = io::stage_of(read_back(io::parse_scene(io::scene_text(*scene), "fuzz")));
        for (int tick = 0; tick < ticks_run; ++tick) {
            stage.tick();
        }
    }
}

/// The seeds that our own writers can make.
void write_seeds(const std::string& reader, const std::filesystem::path& corpus) {
    if (reader == "scene") {
        Stage stage = io::stage_of(read_back(io::read_scene("assets/scenes/headquarters.json")));
        for (int tick = 0; tick < 100; ++tick) {
            stage.tick();
        }
        read_back(io::write_scene(corpus / "save.json", io::save_of(stage)));
        return;
    }
    const io::MapFile map = read_back(io::read_map("tests/data/versions/map-1.json"));
    if (reader == "save") {
        const io::MapFile crowd =
            read_back(io::read_map("tests/data/crowd-cases/parked-friend.json"));
        int number = 0;
        for (const Scenario& start : {map.scenario, crowd.scenario}) {
            Playthrough game(start);
            while (game.world().now() < 200) {
                game.tick();
                if (game.world().now() % 33 == 0) {
                    read_back(
                        io::write_save(corpus / std::to_string(number++), {start, game.world()}));
                }
            }
        }
    } else if (io::check_map_extension("seed." + reader)) {
        read_back(io::write_map(corpus / ("seed." + reader), map));
    }
}

std::string setting(const char* name) {
    const char* value = std::getenv(name);
    require(value != nullptr, std::string(name) + " is not set; scripts/fuzz sets it");
    return value;
}

} // namespace
} // namespace marchland

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    using namespace marchland;
    write_seeds(setting("MARCHLAND_FUZZ"), setting("MARCHLAND_FUZZ_CORPUS"));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace marchland;
    static const std::string reader = setting("MARCHLAND_FUZZ");
    const std::string bytes(data, data + size);
    if (reader == "scen") {
        try_scen(bytes);
    } else if (reader == "scene") {
        try_scene(bytes);
    } else {
        try_map(bytes, reader == "save" ? "json" : reader);
    }
    if (reader == "json") {
        try_json(bytes);
    }
    return 0;
}
