#include <marchland/sim/scene/scene.hpp>

#include <algorithm>

namespace marchland {
namespace {

template <class T> const T* thing_at(const std::vector<T>& things, std::string_view point) {
    const auto found = std::find_if(things.begin(), things.end(),
                                    [&](const T& thing) { return thing.at == point; });
    return found == things.end() ? nullptr : &*found;
}

} // namespace

bool Room::has_point(std::string_view point) const {
    return std::any_of(nets.begin(), nets.end(),
                       [&](const NamedNet& each) { return each.net.find(point).has_value(); });
}

const Exit* Room::exit_at(std::string_view point) const {
    return thing_at(exits, point);
}

const PointAction* Room::action_at(std::string_view point) const {
    return thing_at(actions, point);
}

std::size_t Character::net_in(RoomId where) const {
    const auto named = nets.find(where);
    return named == nets.end() ? 0 : named->second;
}

const Net& Scene::net_of(CharacterId who, RoomId where) const {
    return room(where).nets[character(who).net_in(where)].net;
}

} // namespace marchland
