#include <marchland/io/map_file.hpp>
#include <marchland/sim/playthrough.hpp>

#include <iostream>

int main(int argc, char** argv) {
    using namespace marchland;
    const Result<io::MapFile> map = io::read_map(argc > 1 ? argv[1] : "map.json");
    if (!map) {
        std::cerr << map.error().message() << '\n';
        return 1;
    }
    Playthrough game(map->scenario);
    while (!game.finished() && game.world().now() < 60) {
        game.tick();
    }
    std::cout << to_string(game.world().hash()) << '\n';
}
