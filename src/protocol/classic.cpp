#include "gomoku/protocol/classic.hpp"

#include <array>
#include <cstdint>

namespace gomoku::classic {
namespace {

enum class Fit : std::uint8_t { no, so_far, whole };

struct Match {
    Fit fit = Fit::no;
    std::size_t length = 0;
    Point point;
};

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// In a pattern, `X` and `Y` stand for numbers of one or two digits.
Match match(std::string_view text, std::string_view pattern, bool settled) {
    Point point;
    std::size_t at = 0;
    for (const char wanted : pattern) {
        if (at == text.size()) return {Fit::so_far};
        if (wanted != 'X' && wanted != 'Y') {
            if (text[at++] != wanted) return {Fit::no};
            continue;
        }
        if (!is_digit(text[at])) return {Fit::no};
        int number = text[at++] - '0';
        if (at < text.size() && is_digit(text[at])) {
            number = number * 10 + (text[at++] - '0');
        } else if (at == text.size() && number == 1 && !settled) {
            return {Fit::so_far};  // On a board of 15, only a 1 can go on.
        }
        (wanted == 'X' ? point.x : point.y) = number;
    }
    return {Fit::whole, at, point};
}

struct Form {
    std::string_view pattern;
    Request (*make)(Point);
};

constexpr std::array<Form, 5> forms{{
    {join, [](Point) -> Request { return Join{}; }},
    {"move|X,Y", [](Point point) -> Request { return Place{point}; }},
    {"withdraw|X|Y", [](Point point) -> Request { return Withdraw{point}; }},
    {"over|", [](Point) -> Request { return Claim{}; }},
    {exit, [](Point) -> Request { return Exit{}; }},
}};

}  // namespace

std::string move(Point point) {
    return "move|" + std::to_string(point.x) + "," + std::to_string(point.y);
}

std::string withdraw(Point point) {
    return "withdraw|" + std::to_string(point.x) + "|" + std::to_string(point.y);
}

std::string over(std::string_view text) {
    return "over|" + std::string(text);
}

std::string frame(std::string_view message) {
    std::string padded(message);
    if (!padded.ends_with('|')) padded += '|';
    padded.resize(frame_bytes, ' ');
    return padded;
}

std::optional<Request> Reader::next(bool settled) {
    for (std::size_t start = 0; start < buffer_.size(); ++start) {
        const std::string_view text = std::string_view(buffer_).substr(start);
        for (const Form& form : forms) {
            const Match found = match(text, form.pattern, settled);
            if (found.fit == Fit::no) continue;
            buffer_.erase(0, start + found.length);
            if (found.fit == Fit::so_far) return std::nullopt;
            const Request request = form.make(found.point);
            in_claim_text_ = std::holds_alternative<Claim>(request);
            return request;
        }
        // A claim's text has no terminator, so bytes are skipped until the next request.
        const bool blank = text.front() == ' ' || text.front() == '\r' || text.front() == '\n';
        if (!in_claim_text_ && !blank) {
            buffer_.clear();
            return Garbage{};
        }
    }
    buffer_.clear();
    return std::nullopt;
}

}  // namespace gomoku::classic
