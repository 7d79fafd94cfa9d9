// What the play screen shows on its stage.
#include "app/play/play_screen.hpp"

#include "gfx/shapes.hpp"
#include "play/wording.hpp"
#include "view/marks.hpp"

namespace marchland::app {
namespace {

void draw_outlook(gfx::Canvas& canvas, const view::Camera& camera, const World& world,
                  const Outlook& outlook, bool timed) {
    const Walk& walk = outlook.walk;
    view::draw_route(canvas, camera, world.tiles(), world.unit(outlook.unit).player, walk.path,
                     timed ? 1 : 0.6F);
    std::string label = play::duration_text(outlook.ticks);
    if (walk.status != Status::arrived) {
        view::outline_cell(canvas, camera, outlook.goal, ui::theme::bad);
        label = tr("Only this far: {}", label);
    }
    if (walk.path.size() > 1) {
        view::draw_goal(canvas, camera, walk.path.back(), timed ? label : "", walk.path.front());
    }
}

} // namespace

void PlayScreen::draw_map(Frame& frame, const view::Standing& standing, double time) {
    gfx::Canvas& canvas = frame.canvas;
    const gfx::Canvas::Clip clip(canvas, camera_.viewport());
    if (lens_.showing()) {
        lens_.draw(canvas, camera_, standing);
    } else {
        ground_.draw(canvas, camera_, world().tiles());
        draw_on_ground(frame, time);
        if (pointing_.unit()) {
            canvas.draw(view::ring_picture(canvas, camera_),
                        camera_.to_screen(view::position_of(world().unit(*pointing_.unit()), time)),
                        0.55F);
        } else if (pointing_.cell()) {
            view::outline_cell(canvas, camera_, *pointing_.cell(), gfx::white.faded(0.6F), 1.5F);
        }
        view::draw_standing(canvas, camera_, world().tiles(), standing);
        draw_routes(canvas);
    }
    draw_over_map(frame, time);
    if (const std::optional<gfx::Rect> box = pointing_.box()) {
        canvas.fill(*box, gfx::white.faded(0.12F));
        gfx::outline_round(canvas, box->inset(-1.5F), 0, 1.5F, gfx::white);
    }
    if (!promised_.empty()) {
        ui::banner(frame.ui, camera_.viewport(),
                   tr("The order starts when the game goes on: press Space."), ui::theme::gold);
    } else if (!lens_.showing()) {
        ui::banner(frame.ui, camera_.viewport(), hint());
    }
}

void PlayScreen::draw_routes(gfx::Canvas& canvas) const {
    constexpr std::size_t most_goals = 12;
    std::vector<Cell> goals;
    for (const UnitId id : selection_.units()) {
        const Unit& unit = world().unit(id);
        // A goal that is a step away needs no pennant, and in a fight there would be dozens.
        const bool near = unit.goal == unit.at || direction_between(unit.at, unit.goal);
        if (unit.status == Status::moving && goals.size() < most_goals &&
            (!near || !world().queued_goals(id).empty()) &&
            std::ranges::find(goals, unit.goal) == goals.end()) {
            goals.push_back(unit.goal);
            int place = 1;
            for (const Cell later : world().queued_goals(id)) {
                view::draw_goal(canvas, camera_, later, std::to_string(++place));
            }
            view::draw_goal(canvas, camera_, unit.goal);
        }
    }
    int place = 0;
    for (const Move& move : promised_) {
        place = move.queue ? std::max(place, 1) + 1 : 1;
        view::draw_goal(canvas, camera_, move.to, place > 1 ? std::to_string(place) : "");
    }
    // In a crowd a lone walk's time is only the least that it takes.
    if (marching_) {
        draw_outlook(canvas, camera_, world(), *marching_,
                     !hovered_ && selection_.units().size() == 1);
    }
    if (hovered_) {
        draw_outlook(canvas, camera_, world(), *hovered_, true);
    }
}

std::string PlayScreen::hint() const {
    if (world().units().empty()) {
        return tr("This map has no units. Press E to place some.");
    }
    if (!has_ordered_ && !marching_) {
        return selection_.empty() ? tr("Click a soldier, then click where it should go.")
                                  : tr("Now click where it should go. Enemy ground is slow.");
    }
    return has_seen_why_ ? "" : tr("Why that way? Press F2 to see the flood that found it.");
}

} // namespace marchland::app
