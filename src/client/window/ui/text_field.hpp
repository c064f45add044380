#pragma once

#include <functional>
#include <string>

#include "text_edit.hpp"
#include "ui.hpp"

namespace gomoku::client::window {

inline constexpr std::size_t max_path_length = 4096;

/// `edit` must outlive the frame. Enter calls `submit`.
void text_field(Ui& ui, Rect area, const std::string& id, TextEdit& edit,
                const std::string& placeholder, const std::function<void()>& submit);

void copy_to_clipboard(const std::string& text);
std::string clipboard_text();
/// Cut, copy and paste. Returns whether it used the key.
bool use_clipboard(TextEdit& edit, const Key& key);

}  // namespace gomoku::client::window
