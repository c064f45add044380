#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "client/window/platform/key.hpp"

namespace gomoku::client::window {

/// Text being edited, with a caret and a selection. Positions count characters.
class TextEdit {
public:
    enum class Lines : std::uint8_t { one, many };

    explicit TextEdit(std::size_t longest, std::string_view text = {}, Lines lines = Lines::one)
        : longest_(longest), lines_(lines) {
        insert(text);
    }

    Lines lines() const { return lines_; }
    std::string text() const;
    const std::u32string& characters() const { return characters_; }
    std::size_t caret() const { return caret_; }
    /// From and to; the same if nothing is selected.
    std::pair<std::size_t, std::size_t> selection() const { return std::minmax(caret_, anchor_); }
    std::string selected_text() const;

    /// Replaces the selection. Controls become spaces, except for line ends among many lines, and
    /// what does not fit is left out.
    void insert(std::string_view text);
    void move_caret(std::size_t to, bool selecting = false);
    void select_all();
    /// Typing, moving and deleting. Returns whether it used the key.
    bool edit(const Key& key);

private:
    std::size_t step(bool forwards, bool by_word) const;

    std::size_t longest_;
    Lines lines_;
    std::u32string characters_;
    std::size_t caret_ = 0;
    std::size_t anchor_ = 0;
};

}  // namespace gomoku::client::window
