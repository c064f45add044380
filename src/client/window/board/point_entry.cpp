#include "point_entry.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/core/notation.hpp"
#include "gomoku/core/text.hpp"

namespace gomoku::client::window {
namespace {

std::optional<Point> arrow_step(Key::Code code) {
    switch (code) {
        case Key::Code::left: return Point{-1, 0};
        case Key::Code::right: return Point{1, 0};
        case Key::Code::up: return Point{0, -1};
        case Key::Code::down: return Point{0, 1};
        default: return std::nullopt;
    }
}

std::optional<Point> point_named(const std::string& name, int size) {
    for (int index = 0; index < size * size; ++index) {
        const Point point{index % size, index / size};
        if (point_name(point, size) == name) return point;
    }
    return std::nullopt;
}

}  // namespace

PointEntry::Outcome PointEntry::key(const Key& key, int size, bool with_arrows) {
    if (key.control) return {};
    const bool began = cursor_ || !typed_.empty();
    if (key.code == Key::Code::enter || (key.activates() && typed_.empty())) {
        const std::optional<Point> picked = cursor_;
        clear();
        return {true, picked};
    }
    if (const auto step = arrow_step(key.code); step && with_arrows) {
        if (!is_words()) move_cursor(*step, size);
    } else if (key.is_text()) {
        set_typed(typed_ + key.text, size);
    } else if (key.code == Key::Code::backspace) {
        const std::u32string characters = from_utf8(typed_);
        set_typed(to_utf8(characters.substr(0, characters.size() - 1)), size);
    } else {
        clear();
        return {began && key.code == Key::Code::escape};
    }
    return {true};
}

bool PointEntry::is_words() const {
    if (typed_.empty()) return false;
    const char column = lower_case(typed_).front();
    return column < 'a' || column > 'z' ||
           typed_.find_first_not_of("0123456789", 1) != std::string::npos;
}

void PointEntry::clear() {
    typed_.clear();
    cursor_.reset();
}

void PointEntry::move_cursor(Point step, int size) {
    const std::optional<Point> from = cursor_ ? cursor_ : origin_;
    const Point next = from ? *from + step : Point{size / 2, size / 2};
    cursor_ = {std::clamp(next.x, 0, size - 1), std::clamp(next.y, 0, size - 1)};
    typed_.clear();
}

void PointEntry::set_typed(std::string text, int size) {
    typed_ = std::move(text);
    cursor_ = point_named(lower_case(typed_), size);
}

}  // namespace gomoku::client::window
