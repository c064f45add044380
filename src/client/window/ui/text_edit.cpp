#include "text_edit.hpp"

#include <algorithm>

#include "gomoku/core/text.hpp"

namespace gomoku::client::window {

std::string TextEdit::text() const {
    return to_utf8(characters_);
}

std::string TextEdit::selected_text() const {
    const auto [from, to] = selection();
    return to_utf8(characters_.substr(from, to - from));
}

void TextEdit::insert(std::string_view text) {
    const auto [from, to] = selection();
    characters_.erase(from, to - from);
    std::u32string added;
    char32_t previous = 0;
    for (const char32_t character : from_utf8(text)) {
        if (added.size() == longest_ - characters_.size()) break;
        if (lines_ == Lines::one || (character != U'\r' && character != U'\n')) {
            added += is_control(character) ? U' ' : character;
        } else if (character != U'\n' || previous != U'\r') {
            added += U'\n';
        }
        previous = character;
    }
    characters_.insert(from, added);
    move_caret(from + added.size());
}

void TextEdit::move_caret(std::size_t to, bool selecting) {
    caret_ = std::min(to, characters_.size());
    if (!selecting) anchor_ = caret_;
}

void TextEdit::select_all() {
    anchor_ = 0;
    caret_ = characters_.size();
}

bool TextEdit::edit(const Key& key) {
    using Code = Key::Code;
    const auto [from, to] = selection();
    switch (key.code) {
        case Code::text:
            if (key.is_shortcut('a')) select_all();
            if (!key.control) insert(key.text);
            return !key.control || key.is_shortcut('a');
        case Code::backspace:
        case Code::erase:
            if (from == to) move_caret(step(key.code == Code::erase, key.control), true);
            insert({});
            return true;
        case Code::left:
        case Code::right: {
            const bool forwards = key.code == Code::right;
            const bool collapses = from != to && !key.shift;
            move_caret(collapses ? (forwards ? to : from) : step(forwards, key.control), key.shift);
            return true;
        }
        case Code::home: move_caret(0, key.shift); return true;
        case Code::end: move_caret(characters_.size(), key.shift); return true;
        default: return false;
    }
}

std::size_t TextEdit::step(bool forwards, bool by_word) const {
    const std::size_t limit = forwards ? characters_.size() : 0;
    std::size_t at = caret_;
    while (at != limit) {
        at = forwards ? at + 1 : at - 1;
        if (!by_word || at == limit || (characters_[at - 1] == U' ' && characters_[at] != U' '))
            break;
    }
    return at;
}

}  // namespace gomoku::client::window
