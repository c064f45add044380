#include "comment_box.hpp"

#include <string>
#include <string_view>

#include "gomoku/core/text.hpp"
#include "gomoku/i18n/translate.hpp"

namespace gomoku::client::window {

void CommentBox::draw(Ui& ui, Rect area, StudyState& state) {
    Study& study = state.study;
    const std::pair current(study.node(), study.revision());
    if (std::exchange(shown_, current) != current) {
        // No character has more than four bytes.
        const auto beginning = std::string_view(study.comment()).substr(0, 4 * longest + 4);
        length_ = count_characters(beginning);
        text_.set_text(beginning);
    }
    std::string others;
    for (const std::string& other : study.other_comments()) others += " " + other.substr(0, 400);
    if (length_ >= longest || !others.empty()) {
        Rect strip = inset(cut_bottom(area, 2 * note_style.line_height(), 2), 4, 0);
        ui.canvas().paragraph(
            length_ >= longest ? tr("Only comments of up to {} characters can be edited.", longest)
                               : tr("By other moves: {}", printable(others)),
            strip, note_style);
    }
    text_.draw(ui, area, tr("Write a comment"), [this, &state](std::string text) {
        if (length_ > longest) return shown_.reset();
        length_ = count_characters(text);
        state.study.set_comment(std::move(text));
        shown_.emplace(state.study.node(), state.study.revision());
    });
}

}  // namespace gomoku::client::window
