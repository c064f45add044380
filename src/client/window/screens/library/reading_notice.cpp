#include "reading_notice.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "gomoku/client/wording.hpp"
#include "gomoku/core/text.hpp"

#include "client/window/ui/layout.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

constexpr float notice_padding = 12;
constexpr float notice_row = 30;
constexpr std::size_t most_notice_lines = 4;
constexpr std::size_t encodings_a_row = 3;
constexpr std::size_t encoding_rows = 3;

struct EncodingChoice {
    /// As a guess is reported.
    std::string name;
    std::string label;
};

std::array<EncodingChoice, encodings_a_row * encoding_rows> encoding_choices() {
    return {{{"GB18030", tr("Chinese (GBK)")},
             {"CP950", tr("Chinese (Big5)")},
             {"CP932", tr("Japanese")},
             {"CP949", tr("Korean")},
             {"CP1251", tr("Cyrillic")},
             {"CP1252", tr("Western European")},
             {"CP1250", tr("Central European")},
             {"CP1257", tr("Baltic")},
             {"UTF-8", "UTF-8"}}};
}

std::string encoding_label(const std::string& name) {
    for (const EncodingChoice& choice : encoding_choices()) {
        if (choice.name == name) return choice.label;
    }
    return printable(name);
}

float notice_line_height() {
    return warning_style.line_height() + 2;
}

}  // namespace

ReadingNotice::ReadingNotice(std::vector<std::string> warnings, std::string encoding, bool guessed)
    : messages_(std::move(warnings)), encoding_(std::move(encoding)), shows_encodings_(!guessed) {
    if (encoding_.empty()) {
        shows_encodings_ = false;
        return;
    }
    const std::string label = encoding_label(encoding_);
    messages_.insert(messages_.begin(),
                     guessed ? tr("The encoding is a guess: {}. If names or comments look wrong, "
                                  "choose another.",
                                  label)
                             : tr("Encoding: {}.", label));
}

float ReadingNotice::height(Canvas& canvas, float width) {
    if (std::exchange(wrapped_width_, width) != width) {
        lines_.clear();
        for (const std::string& message : messages_) {
            for (std::string& line :
                 canvas.wrap(message, width - 4 * notice_padding, warning_style))
                lines_.push_back(std::move(line));
        }
    }
    const auto lines = static_cast<float>(std::min(lines_.size(), most_notice_lines));
    const auto rows = static_cast<float>(shows_encodings_ ? encoding_rows + 1 : 1);
    return 2 * notice_padding + lines * notice_line_height() + 1 + rows * (notice_row + gap);
}

void ReadingNotice::draw(Ui& ui, Rect card, const Actions& actions) {
    ui.canvas().fill(card, theme::page, theme::corner);
    ui.canvas().outline(card, theme::warning, theme::corner, 2);
    ui.add({.id = "notice", .area = card});
    Rect area = inset(card, notice_padding, notice_padding);
    Rect buttons = cut_bottom(area, notice_row, gap);
    if (shows_encodings_)
        draw_encodings(ui, cut_bottom(area, encoding_rows * (notice_row + gap) - gap, gap),
                       actions);
    const auto [first, end] = scroller_.show(ui, {.id = "warnings", .area = area},
                                             static_cast<int>(lines_.size()), notice_line_height());
    for (int index = first; index < end; ++index)
        ui.canvas().text(lines_[index], cut_top(area, notice_line_height()), warning_style);
    button_at_right(ui, buttons, {"close_notice", tr("OK"), actions.close, ButtonStyle::primary});
    if (!encoding_.empty() && !shows_encodings_) {
        button_at_right(ui, buttons, {"encoding", tr("Choose the encoding"), [this] {
                                          shows_encodings_ = true;
                                      }});
    }
    if (shows_encodings_ && !actions.choose_encoding)
        ui.canvas().text(tr("Save your changes first."), buttons, note_style);
}

void ReadingNotice::draw_encodings(Ui& ui, Rect area, const Actions& actions) const {
    const float width = (area.width + gap) / encodings_a_row - gap;
    Rect row;
    std::size_t count = 0;
    for (const EncodingChoice& choice : encoding_choices()) {
        if (count++ % encodings_a_row == 0) row = cut_top(area, notice_row, gap);
        button(ui, cut_left(row, width, gap),
               {"encoding_" + choice.name, choice.label,
                [choose = actions.choose_encoding, name = choice.name] { choose(name); },
                choice.name == encoding_ ? ButtonStyle::selected : ButtonStyle::normal,
                static_cast<bool>(actions.choose_encoding)});
    }
}

}  // namespace gomoku::client::window
