#include "play/sandbox.hpp"
#include "skirmish/match.hpp"

namespace marchland::play {

Result<std::unique_ptr<Game>> open_game(io::MapFile file) {
    if (file.scenario.flags.empty()) {
        return std::unique_ptr<Game>(std::make_unique<Sandbox>(std::move(file)));
    }
    Result<skirmish::Match> match = skirmish::Match::open(std::move(file));
    if (!match) {
        return match.error();
    }
    return std::unique_ptr<Game>(std::make_unique<skirmish::Match>(std::move(*match)));
}

} // namespace marchland::play
