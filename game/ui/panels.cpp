#include "ui/panels.hpp"

#include "gfx/shapes.hpp"

namespace marchland::ui {
namespace {

constexpr float tool_gap = 6;

void shorten_to_fit(gfx::Canvas& canvas, std::vector<Tool>& tools, float room) {
    float needed = 0;
    for (const Tool& tool : tools) {
        needed += natural_width(canvas, tool.look) + tool_gap;
    }
    for (auto tool = tools.rbegin(); tool != tools.rend() && needed > room; ++tool) {
        Button& look = tool->look;
        if (!look.key.empty() || !look.icon.empty()) {
            needed -= natural_width(canvas, look);
            look.tip = look.tip.empty() ? look.label : look.tip;
            look.label.clear();
            needed += natural_width(canvas, look);
        }
    }
}

} // namespace

Layout layout_of(const gfx::Canvas& canvas, float side_width) {
    Layout layout{.stage = canvas.area()};
    layout.side = layout.stage.cut_right(side_width);
    layout.toolbar = layout.stage.cut_bottom(52);
    return layout;
}

gfx::Rect side_panel(Ui& ui, gfx::Rect side, std::string_view title, std::string_view subtitle) {
    ui.cover(side);
    ui.canvas().fill(side, theme::panel);
    gfx::Rect room = side.inset(16, 14);
    gfx::draw_label(ui.canvas(), title, room.cut_top(30), theme::title);
    gfx::draw_label(ui.canvas(), subtitle, room.cut_top(20, 10), theme::small);
    return room;
}

void toolbar(Ui& ui, gfx::Rect bar, std::vector<Tool> tools) {
    ui.cover(bar);
    ui.canvas().fill(bar, theme::bar);
    gfx::Rect left = bar.inset(12, (bar.height - theme::control_height) / 2);
    shorten_to_fit(ui.canvas(), tools, left.width);
    gfx::Rect right{left.right() + tool_gap, left.y, 0, left.height};
    for (const Tool& tool : tools) {
        right.x -= tool.at_right ? natural_width(ui.canvas(), tool.look) + tool_gap : 0;
    }
    const Tool* chosen = nullptr;
    for (const Tool& tool : tools) {
        const gfx::Rect rect = (tool.at_right ? right : left)
                                   .cut_left(natural_width(ui.canvas(), tool.look), tool_gap);
        if (button(ui, rect, tool.look) ||
            (tool.look.enabled && ui.pressed({tool.key, tool.other_key}))) {
            chosen = &tool;
        }
    }
    if (chosen != nullptr) {
        chosen->act();
    }
}

gfx::Rect card(Ui& ui, gfx::Rect& room, float height) {
    const gfx::Rect box = room.cut_top(height + 24, 10);
    ui.cover(box);
    gfx::fill_round(ui.canvas(), box, 10, theme::card);
    return box.inset(theme::padding, 12);
}

void text_card(Ui& ui, gfx::Rect& room, std::string_view heading, std::string_view text) {
    const float width = room.width - 2 * theme::padding;
    gfx::Rect inside = card(ui, room,
                            gfx::paragraph_height(ui.canvas(), heading, width, theme::heading) + 3 +
                                gfx::paragraph_height(ui.canvas(), text, width, theme::body));
    inside.cut_top(gfx::draw_paragraph(ui.canvas(), heading, inside, theme::heading), 3);
    gfx::draw_paragraph(ui.canvas(), text, inside, theme::body);
}

void caption(Ui& ui, gfx::Rect& room, std::string_view text) {
    gfx::draw_label(ui.canvas(), text, room.cut_top(22, 2), theme::caption);
}

void paragraph(Ui& ui, gfx::Rect& room, std::string_view text, gfx::TextStyle style) {
    room.cut_top(gfx::draw_paragraph(ui.canvas(), text, room, style), theme::gap);
}

void fact(Ui& ui, gfx::Rect& room, std::string_view name, std::string_view value,
          gfx::TextStyle value_style) {
    gfx::Rect row = room.cut_top(fact_height);
    const float width =
        std::min(gfx::text_width(ui.canvas(), value, value_style), row.width * 0.7F);
    gfx::draw_label(ui.canvas(), value, row.cut_right(width, theme::gap), value_style,
                    gfx::Align::right);
    gfx::draw_label(ui.canvas(), name, row, theme::body.in(theme::quiet));
}

void legend(Ui& ui, gfx::Rect& room, gfx::Colour colour, std::string_view code,
            std::string_view meaning) {
    constexpr float height = 20;
    if (room.height < height) {
        return;
    }
    gfx::Rect row = room.cut_top(height, 5);
    const gfx::Rect patch = row.cut_left(code.empty() ? height : 32, 10);
    gfx::fill_round(ui.canvas(), patch, 4, colour);
    gfx::outline_round(ui.canvas(), patch, 4, 1, gfx::white.faded(0.15F));
    gfx::draw_text(ui.canvas(), code, patch.centre(),
                   theme::caption.in(colour.is_light() ? theme::backdrop : gfx::white),
                   gfx::Align::centre);
    gfx::draw_label(ui.canvas(), meaning, row, theme::small.in(theme::ink));
}

void banner(Ui& ui, gfx::Rect stage, std::string_view text, gfx::Colour colour) {
    if (text.empty()) {
        return;
    }
    const gfx::TextStyle style{15, colour};
    const float width = std::min(gfx::text_width(ui.canvas(), text, style), stage.width - 100);
    const float height = gfx::paragraph_height(ui.canvas(), text, width, style);
    const gfx::Rect box{stage.centre().x - width / 2 - 22, stage.y + 12, width + 44, height + 14};
    gfx::fill_round(ui.canvas(), box, 17, theme::card);
    gfx::draw_paragraph(ui.canvas(), text, box.inset(22, 7), style, gfx::Align::centre);
}

void tag(gfx::Canvas& canvas, gfx::Point centre, std::string_view text, gfx::Colour colour) {
    const gfx::TextStyle style = theme::key.in(colour);
    gfx::fill_round(canvas,
                    gfx::Rect::around(centre, gfx::text_width(canvas, text, style) + 18, 24), 7,
                    theme::backdrop.faded(0.88F));
    gfx::draw_text(canvas, text, centre, style, gfx::Align::centre);
}

gfx::Rect dialog(Ui& ui, gfx::Point inside, std::string_view heading) {
    constexpr float margin = 24;
    constexpr float heading_height = 44;
    gfx::Canvas& canvas = ui.canvas();
    const gfx::Rect area = canvas.area();
    ui.cover(area);
    canvas.fill(area, gfx::black.faded(0.55F));
    const gfx::Rect box =
        gfx::Rect::around(area.centre(), std::min(inside.x + 2 * margin, area.width - 16),
                          std::min(inside.y + 2 * margin + heading_height, area.height - 16));
    gfx::fill_round(canvas, box.inset(-1), 15, theme::line);
    gfx::fill_round(canvas, box, 14, theme::panel);
    gfx::Rect room = box.inset(margin);
    gfx::draw_label(canvas, heading, room.cut_top(heading_height - 14, 14), theme::title);
    return room;
}

} // namespace marchland::ui
