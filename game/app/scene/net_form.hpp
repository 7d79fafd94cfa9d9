#pragma once

#include "editor/net_edits.hpp"
#include "ui/panels.hpp"

namespace marchland::app {

/// What is chosen in the net editor.
using NetChoice = std::variant<std::monostate, PointId, EdgeId>;

/// The fields of the chosen point or edge. What is typed counts on Enter, or on leaving the field.
class NetForm {
public:
    /// Takes its height off `room`. Returns the changed scene, or why what was typed will not do.
    [[nodiscard]] std::optional<Result<Scene>> run(ui::Ui& ui, gfx::Rect& room, const Scene& scene,
                                                   editor::NetPlace place, NetChoice choice);
    /// Gives the first field the keyboard.
    void focus(ui::Ui& ui, NetChoice choice);

private:
    struct Entry {
        ui::TextField field;
        std::string value; ///< what the scene holds
    };

    /// What was typed in place of `value`, in the frame in which it counts.
    static std::optional<std::string> ask(ui::Ui& ui, gfx::Rect box, std::string_view id,
                                          Entry& entry, const std::string& value);
    std::optional<Result<Scene>> run_point(ui::Ui& ui, gfx::Rect& room, const Scene& scene,
                                           editor::NetPlace place, PointId point);
    std::optional<Result<Scene>> run_edge(ui::Ui& ui, gfx::Rect& room, const Scene& scene,
                                          editor::NetPlace place, EdgeId edge);

    Entry name_;
    std::array<Entry, 3> coordinates_;
    Entry weight_;
};

} // namespace marchland::app
