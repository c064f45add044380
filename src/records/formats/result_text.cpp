#include "result_text.hpp"

#include <algorithm>
#include <initializer_list>

#include "records/scan.hpp"
#include "sgf_values.hpp"

namespace gomoku::records {
namespace {

bool is_alphanumeric(char c) {
    return is_letter(c) || is_digit(c);
}

/// Takes the first of the spellings that is a whole word there.
bool take_any(std::string_view& text, std::initializer_list<std::string_view> spellings) {
    for (const std::string_view spelling : spellings) {
        if (!text.starts_with(spelling)) continue;
        const std::string_view rest = text.substr(spelling.size());
        // Neither the time 1:05 nor the date 1/2/2026 is a score.
        const bool goes_on =
            !rest.empty() && (is_alphanumeric(rest[0]) || contains("-:/", rest.substr(0, 1)));
        if (goes_on) continue;
        text = rest;
        return true;
    }
    return false;
}

}  // namespace

std::optional<Result> take_result(std::string_view& text) {
    if (text.starts_with("b+") || text.starts_with("w+")) {
        const std::string_view word(
            text.begin(), std::find_if_not(text.begin() + 2, text.end(), is_alphanumeric));
        text.remove_prefix(word.size());
        return sgf::result_from(word);
    }
    if (take_any(text, {"1-0", "1:0", "1–0", "1—0", "1 - 0", "1 : 0", "黑胜", "黑方胜", "黑棋胜",
                        "先手胜", "黑中盘胜", "黑勝", "黒勝ち", "black wins", "black won"}))
        return Result{Colour::black};
    if (take_any(text, {"0-1", "0:1", "0–1", "0—1", "0 - 1", "0 : 1", "白胜", "白方胜", "白棋胜",
                        "后手胜", "白中盘胜", "白勝ち", "白勝", "white wins", "white won"}))
        return Result{Colour::white};
    if (take_any(text, {"1/2-1/2", "1/2:1/2", "1/2–1/2", "1/2 - 1/2", "1/2", "½-½", "½:½", "½–½",
                        "½", "0.5-0.5", "0.5:0.5", "0.5 - 0.5", "0,5-0,5", "0,5:0,5", "draw",
                        "和棋", "和局", "平局"}))
        return Result{};
    return std::nullopt;
}

std::optional<Result> whole_result(std::string_view text) {
    const TypedText typed(text);
    std::string_view rest = typed.text();
    const auto result = take_result(rest);
    return rest.empty() ? result : std::nullopt;
}

std::optional<Result> sgf_result(std::string_view text) {
    const auto result = sgf::result_from(text);
    return result ? result : whole_result(text);
}

}  // namespace gomoku::records
