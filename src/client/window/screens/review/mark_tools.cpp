#include "mark_tools.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "gomoku/core/text.hpp"
#include "gomoku/i18n/translate.hpp"

#include "client/window/board/study_view.hpp"
#include "client/window/ui/text_field.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

/// A to Z, and then numbers.
std::string unused_label(const std::vector<records::Mark>& marks) {
    constexpr int letters = 26;
    for (int index = 0;; ++index) {
        std::string text = index < letters ? std::string(1, static_cast<char>('A' + index))
                                           : std::to_string(index - letters + 1);
        if (std::ranges::count(marks, text, &records::Mark::text) == 0) return text;
    }
}

}  // namespace

void MarkTools::draw(Ui& ui, Rect area) {
    using records::Shape;
    Rect row = cut_top(area, 30, 4);
    for (const Shape shape :
         {Shape::triangle, Shape::square, Shape::circle, Shape::cross, Shape::label}) {
        const Rect face = cut_left(row, 36, 4);
        button(ui, face,
               {"shape" + std::to_string(static_cast<int>(shape)), shape == Shape::label ? "A" : "",
                [this, shape] { shape_ = shape; },
                shape == shape_ ? ButtonStyle::selected : ButtonStyle::normal});
        draw_shape(ui.canvas(), shape, centre_of(face), 6,
                   shape == shape_ ? theme::bright_accent : theme::text);
    }
    if (shape_ == Shape::label)
        text_field(ui, row, "label", label_, tr("Own label"), [&ui] { ui.focus({}); });
    ui.canvas().text(tr("Click a point to mark it, and again to clear it."), area, note_style);
}

void MarkTools::apply(Study& study, Point point) const {
    const std::vector<records::Mark> marks = study.marks();
    const bool is_label = shape_ == records::Shape::label;
    const std::string typed = is_label ? printable(label_.text()) : "";
    const bool is_there = std::ranges::any_of(marks, [&](const records::Mark& mark) {
        return mark.point == point && mark.shape == shape_ && (typed.empty() || mark.text == typed);
    });
    if (is_there) return study.clear_mark(point);
    study.set_mark({point, shape_, is_label && typed.empty() ? unused_label(marks) : typed});
}

}  // namespace gomoku::client::window
