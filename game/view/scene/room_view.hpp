#pragma once

#include "view/camera.hpp"

#include <marchland/sim/scene/scene.hpp>

namespace marchland::view {

/// How a room's coordinates, of whatever scale, lie on the camera's cells.
struct RoomSpace {
    Position origin;
    double cells_per_length = 1;
    gfx::Rect floor;                 ///< in cells
    std::array<gfx::Rect, 2> bounds; ///< of all that is drawn, at zoom 1, for each projection
    bool illustrated = false;        ///< a backdrop shows the floor
};

[[nodiscard]] RoomSpace space_of(const Room& room);

/// In cells.
[[nodiscard]] gfx::Point ground_under(const RoomSpace& space, Position at);

/// In place of `Camera::place`, which knows nothing of height.
void place_camera(Camera& camera, gfx::Rect viewport, const RoomSpace& space);

/// Takes a room to the screen and back, for one frame.
struct RoomView {
    const Camera& camera;
    const RoomSpace& space;

    [[nodiscard]] gfx::Point to_screen(Position at) const;
    /// The place at that height which is under `screen`.
    [[nodiscard]] Position to_room(gfx::Point screen, Length height) const;
    /// How far up the screen a ten-thousandth of height is, when not seen from above.
    [[nodiscard]] double rise() const;
    /// The outline of a box, clockwise.
    [[nodiscard]] std::vector<gfx::Point> outline(Position corner, Position size) const;
};

/// The spot of `net` that looks nearest to `pointer`.
[[nodiscard]] Spot spot_near(const RoomView& view, const Net& net, gfx::Point pointer);
/// The nearest point, if one is within `reach` of `pointer`.
[[nodiscard]] std::optional<PointId> point_at(const RoomView& view, const Net& net,
                                              gfx::Point pointer, float reach = 15);
[[nodiscard]] std::optional<EdgeId> edge_at(const RoomView& view, const Net& net,
                                            gfx::Point pointer);

} // namespace marchland::view
