#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "gomoku/core/text.hpp"

namespace gomoku::records {

/// An English format string and its arguments, kept separate so that it can be translated.
struct Phrase {
    std::string_view format;
    std::vector<std::string> arguments;
};

/// Makes every `Phrase`: xgettext looks for this name. Arguments are numbers or text.
template <class... Arguments>
Phrase phrase(const char* format, const Arguments&... arguments) {
    [[maybe_unused]] const auto text_of = []<class T>(const T& argument) {
        if constexpr (std::is_integral_v<T>) {
            return std::to_string(argument);
        } else {
            return printable(argument);
        }
    };
    return {format, {text_of(arguments)...}};
}

/// Both count from 1, and columns count characters.
struct TextPlace {
    std::size_t line = 1;
    std::size_t column = 1;
};

/// Counts from 0.
struct BytePlace {
    std::size_t offset = 0;
};

using Place = std::variant<std::monostate, TextPlace, BytePlace>;

struct Problem {
    Phrase cause;
    Place place;
    /// Names the game or branch that was skipped because of it.
    std::optional<Phrase> consequence;
};

using Translate = std::function<std::string(const std::string&)>;

/// One printable line, such as "Line 3, column 7: Move 2, h8, is on another stone. Game 4 was
/// skipped." `translate` is given each English format before it is filled in.
std::string describe(const Problem& problem, const Translate& translate = {});

/// Nothing could be read, or written. `what` is the problem in English.
class RecordError : public std::runtime_error {
public:
    explicit RecordError(Problem problem)
        : std::runtime_error(describe(problem)), problem_(std::move(problem)) {}

    const Problem& problem() const { return problem_; }

private:
    Problem problem_;
};

}  // namespace gomoku::records
