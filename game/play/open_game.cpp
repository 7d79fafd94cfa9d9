#include "play/sandbox.hpp"

namespace marchland::play {

Result<std::unique_ptr<Game>> open_game(io::MapFile file) {
    return std::unique_ptr<Game>(std::make_unique<Sandbox>(std::move(file)));
}

} // namespace marchland::play
