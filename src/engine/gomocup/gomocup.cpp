#include "gomoku/engine/gomocup.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "gomoku/core/text.hpp"

namespace gomoku::engine::gomocup {

std::string spell(Point point) {
    return std::to_string(point.x) + "," + std::to_string(point.y);
}

std::string spell(const std::vector<Point>& points) {
    std::string text;
    for (const Point point : points) text += (text.empty() ? "" : " ") + spell(point);
    return text;
}

std::optional<std::vector<int>> numbers_in(std::string_view text) {
    std::vector<int> numbers;
    for (;;) {
        text.remove_prefix(std::min(text.find_first_not_of(", "), text.size()));
        if (text.empty()) return numbers;
        const auto read =
            std::from_chars(text.data(), text.data() + text.size(), numbers.emplace_back());
        if (read.ec != std::errc{}) return std::nullopt;
        text.remove_prefix(read.ptr - text.data());
    }
}

int rule_number(Variant variant) {
    return std::array{0, 1, 4, 9, 8}[static_cast<std::size_t>(variant)];
}

Variant variant_numbered(int rule) {
    const bool exact = (rule & 1) != 0;
    if ((rule & 4) != 0) return Variant::renju;
    if ((rule & 8) != 0) return exact ? Variant::caro : Variant::loose_caro;
    return exact ? Variant::standard : Variant::freestyle;
}

Words split(std::string_view line) {
    const std::string text = as_typed(line);
    const std::size_t gap = std::min(text.find(' '), text.size());
    return {upper_case(text.substr(0, gap)), printable(text.substr(gap))};
}

}  // namespace gomoku::engine::gomocup
