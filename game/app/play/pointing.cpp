#include "app/play/pointing.hpp"

namespace marchland::app {
namespace {

template <class Wanted>
std::vector<UnitId> units_in(const Pointing::Scene& scene, gfx::Rect box, Wanted wanted) {
    const gfx::Point chest{0, scene.camera.top_down() ? 0 : -20 * scene.camera.zoom()};
    std::vector<UnitId> units;
    for (const view::Figure& figure : scene.figures) {
        const gfx::Point feet = scene.camera.to_screen(figure.at);
        if ((box.contains(feet) || box.contains(feet + chest)) && wanted(figure)) {
            units.push_back(figure.id);
        }
    }
    return units;
}

void selection_keys(ui::Ui& ui, const Pointing::Scene& scene, play::Selection& selection) {
    const World& world = scene.world;
    if (ui.pressed({ui::ctrl('a')})) {
        selection.select_all(
            world,
            scene.side.value_or(selection.empty() ? Player::one
                                                  : world.unit(selection.units().front()).player));
    } else if (ui.pressed({'c'})) {
        look_at_units(scene.camera, world, selection.units());
    }
    for (std::size_t group = 0; group < 10; ++group) {
        const auto digit = static_cast<char>('0' + group);
        if (ui.pressed({ui::ctrl(digit)})) {
            selection.store(group);
        } else if (ui.pressed({digit})) {
            const std::vector<UnitId> before = selection.units();
            if (selection.recall(world, group, ui.input().shift) && selection.units() == before) {
                look_at_units(scene.camera, world, before);
            }
        }
    }
}

} // namespace

void look_at_units(view::Camera& camera, const World& world, std::span<const UnitId> units) {
    gfx::Point middle;
    for (const UnitId id : units) {
        middle =
            middle + view::centre_of(world.unit(id).at) * (1 / static_cast<float>(units.size()));
    }
    if (!units.empty()) {
        camera.look_at(middle);
    }
}

std::optional<gfx::Rect> Pointing::box() const {
    return left_.dragging() ? std::optional(gfx::Rect::between(left_.start(), left_.now()))
                            : std::nullopt;
}

void Pointing::hover(ui::Ui& ui, const Scene& scene) {
    constexpr float a_moment = 0.25F;
    const gfx::Point pointer = ui.input().pointer;
    const bool on_stage =
        ui.pointer_is_free() && scene.camera.viewport().contains(pointer) && !left_.dragging();
    const Cell under = scene.camera.cell_at(pointer);
    const std::optional<Cell> cell =
        on_stage && scene.world.tiles().contains(under) ? std::optional(under) : std::nullopt;
    unit_ = on_stage ? view::figure_at(scene.figures, scene.camera, pointer) : std::nullopt;
    cell_ = cell;
    seconds_on_cell_ += ui.seconds();
    if (std::exchange(pointer_, pointer) != pointer && std::exchange(aimed_, cell) != cell) {
        seconds_on_cell_ = 0;
    }
    if (aimed_ && rested_ != aimed_) {
        rested_ = seconds_on_cell_ > a_moment ? aimed_ : rested_;
        ui.animate();
    }
}

void Pointing::pick(const ui::Input& input, const Scene& scene, play::Selection& selection) const {
    std::vector<UnitId> picked;
    if (left_.dropped()) {
        picked = units_in(scene, gfx::Rect::between(left_.start(), left_.now()),
                          [&](const view::Figure& figure) {
                              return figure.player == scene.side.value_or(figure.player);
                          });
    } else if (left_.is_double()) {
        const Unit& like = scene.world.unit(*unit_);
        picked = units_in(scene, scene.camera.viewport(), [&](const view::Figure& figure) {
            return figure.player == like.player && figure.kind == like.kind;
        });
    } else if (input.shift) {
        selection.toggle(scene.world, *unit_);
        return;
    } else {
        picked = {*unit_};
    }
    if (!input.shift) {
        selection.clear();
    }
    selection.add(scene.world, picked);
}

std::optional<Target> Pointing::run(ui::Ui& ui, const Scene& scene, play::Selection& selection) {
    const ui::Input& input = ui.input();
    left_.follow(ui, scene.camera.viewport());
    hover(ui, scene);
    selection_keys(ui, scene, selection);

    // Where only one side takes orders, a click on the other is a target for those selected.
    const bool on_foe = unit_ && scene.side && !selection.empty() &&
                        scene.world.unit(*unit_).player != scene.side &&
                        scene.world.unit(selection.units().front()).player == scene.side;
    if (left_.dropped() || (left_.clicked() && unit_ && !on_foe)) {
        pick(input, scene, selection);
    } else if (left_.clicked() || scene.right_clicked) {
        return Target{scene.camera.cell_at(input.pointer), unit_, input.shift};
    }
    return std::nullopt;
}

} // namespace marchland::app
