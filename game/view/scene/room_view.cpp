#include "view/scene/room_view.hpp"

#include <algorithm>

namespace marchland::view {
namespace {

/// Sprites of rooms are drawn for this scale, with 56 of their units to a unit of height.
constexpr double cells_per_sprite_unit = 1.5;
constexpr double rise_per_cell = 56 / cells_per_sprite_unit;

/// The axes of a camera at zoom 1.
gfx::Affine plain_axes(Projection projection) {
    Camera camera;
    camera.set_projection(projection);
    const float share = 1 / camera.zoom();
    return {camera.transform().across * share, camera.transform().down * share, {}};
}

std::vector<Position> places_in(const Room& room) {
    std::vector<Position> places;
    for (const NamedNet& each : room.nets) {
        for (const Waypoint& point : each.net.points()) {
            places.push_back(point.at);
        }
    }
    for (const auto& [sprite, at, size, point, backdrop, extra] : room.props) {
        places.insert(places.end(), {at,
                                     {at.x, at.y + size.y, at.z},
                                     {at.x + size.x, at.y, at.z},
                                     {at.x, at.y, at.z + size.z},
                                     {at.x + size.x, at.y, at.z + size.z}});
    }
    return places;
}

/// A room of a few points fills the window, and a large one has room for labels when zoomed in.
double fitting_scale(const Room& room, Length size) {
    const Net& net = room.nets.front().net;
    double total = 0;
    for (const Edge& edge : net.edges()) {
        total +=
            static_cast<double>(distance_between(net.point(edge.from).at, net.point(edge.to).at));
    }
    const auto whole = static_cast<double>(size > 0 ? size : 4 * whole_length);
    const double usual_edge = total > 0 ? total / static_cast<double>(net.edges().size()) : whole;
    return std::clamp(2.5 / usual_edge, 12 / whole, 3000 / whole);
}

struct EdgeHit {
    EdgeId edge{};
    float share = 0;
    float gap = INFINITY;
};

EdgeHit nearest_edge(const RoomView& view, const Net& net, gfx::Point pointer) {
    EdgeHit best;
    for (std::size_t i = 0; i < net.edges().size(); ++i) {
        const gfx::Point from = view.to_screen(net.point(net.edges()[i].from).at);
        const gfx::Point run = view.to_screen(net.point(net.edges()[i].to).at) - from;
        const gfx::Point aside = pointer - from;
        const float square = std::max(run.x * run.x + run.y * run.y, 1e-6F);
        const float share = std::clamp((aside.x * run.x + aside.y * run.y) / square, 0.F, 1.F);
        if (const float gap = gfx::length(aside - run * share); gap < best.gap) {
            best = {edge_id(i), share, gap};
        }
    }
    return best;
}

} // namespace

gfx::Point ground_under(const RoomSpace& space, Position at) {
    return {
        static_cast<float>(static_cast<double>(at.x - space.origin.x) * space.cells_per_length),
        static_cast<float>(static_cast<double>(at.z - space.origin.z) * space.cells_per_length)};
}

RoomSpace space_of(const Room& room) {
    const std::vector<Position> places = places_in(room);
    Position least = places.front();
    Position most = least;
    for (const Position at : places) {
        least = {std::min(least.x, at.x), std::min(least.y, at.y), std::min(least.z, at.z)};
        most = {std::max(most.x, at.x), std::max(most.y, at.y), std::max(most.z, at.z)};
    }
    const Length size = std::max({most.x - least.x, most.y - least.y, most.z - least.z});
    RoomSpace space{least, cells_per_sprite_unit / whole_length};
    if (size > 2000 * whole_length ||
        std::all_of(room.props.begin(), room.props.end(),
                    [](const Prop& prop) { return prop.sprite.empty(); })) {
        space.cells_per_length = fitting_scale(room, size);
    }
    space.illustrated = std::any_of(room.props.begin(), room.props.end(),
                                    [](const Prop& prop) { return prop.backdrop; });
    space.floor =
        gfx::Rect::between({}, ground_under(space, most)).inset(space.illustrated ? -0.4F : -1.2F);

    for (const Projection projection : {Projection::isometric, Projection::top_down}) {
        const gfx::Affine axes = plain_axes(projection);
        std::vector<gfx::Point> points;
        for (const gfx::Point corner : corners_of(space.floor)) {
            points.push_back(axes(corner));
        }
        const double headroom = space.illustrated ? 20 : 100;
        for (const Position at : projection == Projection::isometric
                                     ? std::span(places)
                                     : std::span<const Position>()) {
            const double up =
                static_cast<double>(at.y - least.y) * space.cells_per_length * rise_per_cell;
            points.push_back(axes(ground_under(space, at)) -
                             gfx::Point{0, static_cast<float>(up + headroom)});
        }
        space.bounds.at(static_cast<std::size_t>(projection)) = gfx::bounds(points);
    }
    return space;
}

void place_camera(Camera& camera, gfx::Rect viewport, const RoomSpace& space) {
    if (camera.top_down() || viewport.width < 100 || viewport.height < 100) {
        camera.place(viewport, space.floor);
        return;
    }
    // The square of ground that fits the viewport at the same zoom as the whole room does.
    const gfx::Rect needed = space.bounds.front();
    const gfx::Rect room = viewport.inset(12);
    const gfx::Affine axes = plain_axes(Projection::isometric);
    const float zoom = std::min(room.width / needed.width, room.height / needed.height);
    const float side =
        std::min(room.width / axes.across.x, room.height / axes.across.y) / (2 * zoom);
    camera.place(viewport, gfx::Rect::around(axes.inverse()(needed.centre()), side, side));
}

double RoomView::rise() const {
    return space.cells_per_length * rise_per_cell * camera.zoom();
}

gfx::Point RoomView::to_screen(Position at) const {
    const double up = camera.top_down() ? 0 : static_cast<double>(at.y - space.origin.y) * rise();
    return camera.to_screen(ground_under(space, at)) - gfx::Point{0, static_cast<float>(up)};
}

Position RoomView::to_room(gfx::Point screen, Length height) const {
    const double up = camera.top_down() ? 0 : static_cast<double>(height - space.origin.y) * rise();
    const gfx::Point ground = camera.to_ground(screen + gfx::Point{0, static_cast<float>(up)});
    return {space.origin.x + std::llround(ground.x / space.cells_per_length), height,
            space.origin.z + std::llround(ground.y / space.cells_per_length)};
}

std::vector<gfx::Point> RoomView::outline(Position corner, Position size) const {
    const auto at = [&](int x, int y, int z) {
        return to_screen({corner.x + x * size.x, corner.y + y * size.y, corner.z + z * size.z});
    };
    return {at(0, 1, 0), at(1, 1, 0), at(1, 0, 0), at(1, 0, 1), at(0, 0, 1), at(0, 1, 1)};
}

Spot spot_near(const RoomView& view, const Net& net, gfx::Point pointer) {
    const EdgeHit hit = nearest_edge(view, net, pointer);
    const auto weight = static_cast<double>(net.weight(hit.edge));
    return weight == 0 && hit.share > 0.5F ? Spot{net.edge(hit.edge).to}
                                           : net.spot(hit.edge, std::llround(weight * hit.share));
}

std::optional<EdgeId> edge_at(const RoomView& view, const Net& net, gfx::Point pointer) {
    const EdgeHit hit = nearest_edge(view, net, pointer);
    return hit.gap < 9 ? std::optional(hit.edge) : std::nullopt;
}

std::optional<PointId> point_at(const RoomView& view, const Net& net, gfx::Point pointer,
                                float reach) {
    std::optional<PointId> best;
    float least = reach;
    for (std::size_t i = 0; i < net.points().size(); ++i) {
        if (const float gap = gfx::length(view.to_screen(net.points()[i].at) - pointer);
            gap < least) {
            least = gap;
            best = point_id(i);
        }
    }
    return best;
}

} // namespace marchland::view
