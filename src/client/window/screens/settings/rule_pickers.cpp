#include "rule_pickers.hpp"

#include <algorithm>

#include "gomoku/client/wording.hpp"
#include "gomoku/core/board.hpp"
#include "gomoku/protocol/limits.hpp"

#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {

void rule_choice(Ui& ui, Rect area, Rule rule, const std::function<void(Rule)>& choose) {
    std::vector<std::string> labels;
    for (const Rule each : all_of<Rule>()) labels.push_back(label(each));
    choice(ui, area, "rule", labels, static_cast<std::size_t>(rule),
           [choose](std::size_t index) { choose(all_of<Rule>()[index]); });
}

void size_stepper(Ui& ui, Rect area, int size, const std::function<void(int)>& choose) {
    stepper(ui, area, "size", fmt::format("{0}×{0}", size), [size, choose](int step) {
        choose(std::clamp(size + step, Board::min_size, Board::max_size));
    });
}

void level_stepper(Ui& ui, Rect area, int& level) {
    stepper(ui, area, "level", tr("Level {}", level),
            [&level](int step) { level = std::clamp(level + step, 1, max_level); });
}

void preset_choice(Ui& ui, Rect row, const Settings& settings,
                   const std::function<void(const Preset&)>& choose) {
    constexpr float spacing = 3;
    constexpr float line_height = 15;
    const std::vector<Preset> all = presets();
    // The first has the short name.
    const float first_width = row.width / 4;
    const float other_width =
        (row.width - first_width) / static_cast<float>(all.size() - 1) - spacing;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Preset& preset = all[index];
        const bool lit = preset.matches(settings);
        const Rect area = cut_left(row, index == 0 ? first_width : other_width, spacing);
        button(ui, area,
               {"preset" + std::to_string(index), "", [choose, preset] { choose(preset); },
                lit ? ButtonStyle::selected : ButtonStyle::quiet});
        const TextStyle style{13, lit ? theme::bright_accent : theme::muted, true, Align::centre};
        const auto lines = ui.canvas().wrap(preset.name, area.width - 6, style);
        Rect text =
            around(centre_of(area), area.width, line_height * static_cast<float>(lines.size()));
        for (const std::string& line : lines)
            ui.canvas().text(line, cut_top(text, line_height), style);
    }
}

void opening_dialog(Ui& ui, const Settings& settings, const std::function<void(Opening)>& choose) {
    constexpr float row_pitch = 54;
    Canvas& canvas = ui.canvas();
    const std::vector<Opening> openings = openings_for(settings.rule);
    const float height = 76 + row_pitch * static_cast<float>(openings.size());
    Rect area = draw_modal(ui, canvas.bounds(), 520, height,
                           [choose, present = settings.opening] { choose(present); });
    canvas.text(dotted({tr("Opening rules"), label(settings.rule)}), cut_top(area, 32, 12),
                heading_style);
    for (const Opening opening : openings) {
        const bool lit = opening == settings.opening;
        const std::string id = "opening-" + std::string(name_of(opening));
        const Rect row = cut_top(area, row_pitch - 4, 4);
        button(ui, row,
               {id, "", [choose, opening] { choose(opening); },
                lit ? ButtonStyle::selected : ButtonStyle::quiet});
        if (lit || opening == Opening::none) ui.set_default_focus(id);
        Rect text = inset(row, 14, 5);
        canvas.text(label(opening), cut_top(text, 21),
                    {15, lit ? theme::bright_accent : theme::text, true});
        canvas.text(meaning(opening), text, note_style);
    }
}

}  // namespace gomoku::client::window
