#include "play/sandbox.hpp"

namespace marchland::play {

Sandbox::Sandbox(io::MapFile file)
    : run_(file.state ? Playthrough(std::move(file.scenario), std::move(*file.state))
                      : Playthrough(std::move(file.scenario))) {}

std::unique_ptr<Game> Sandbox::clone() const {
    return std::make_unique<Sandbox>(*this);
}

} // namespace marchland::play
