#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

/// Cuts a byte stream into lines that end in LF or CRLF, however the bytes arrive.
class LineReader {
public:
    explicit LineReader(std::size_t longest_line) : longest_line_(longest_line) {}

    /// Ends the life of the lines that `next` has returned.
    void feed(std::string_view bytes);

    /// The next whole line, without its ending. Nothing if there is none yet, or `overflowed`.
    std::optional<std::string_view> next();

    /// Set by `next` as soon as a line is known to be too long, and for good.
    bool overflowed() const { return overflowed_; }

private:
    std::size_t longest_line_;
    std::string buffer_;
    std::size_t line_start_ = 0;
    std::size_t searched_to_ = 0;
    bool overflowed_ = false;
};

}  // namespace gomoku
