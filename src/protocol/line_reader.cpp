#include "gomoku/protocol/line_reader.hpp"

#include <algorithm>

namespace gomoku {

void LineReader::feed(std::string_view bytes) {
    if (overflowed_) return;
    buffer_.erase(0, line_start_);
    searched_to_ -= line_start_;
    line_start_ = 0;
    buffer_ += bytes;
}

std::optional<std::string_view> LineReader::next() {
    if (overflowed_) return std::nullopt;
    const std::size_t end = std::min(buffer_.find('\n', searched_to_), buffer_.size());
    std::string_view line = std::string_view(buffer_).substr(line_start_, end - line_start_);
    if (line.ends_with('\r')) line.remove_suffix(1);
    overflowed_ = line.size() > longest_line_;
    searched_to_ = end;
    if (overflowed_ || end == buffer_.size()) return std::nullopt;
    line_start_ = ++searched_to_;
    return line;
}

}  // namespace gomoku
