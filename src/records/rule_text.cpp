#include "rule_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "gomoku/core/text.hpp"

#include "scan.hpp"

namespace gomoku::records {
namespace {

/// Gomocup's rule is a sum of flags.
std::optional<Rule> gomocup_rule(int flags) {
    if (flags < 0 || flags > 15) return std::nullopt;
    if ((flags & 4) != 0) return Rule::renju;
    if ((flags & 8) != 0) return Rule::caro;
    return (flags & 1) != 0 ? Rule::standard : Rule::freestyle;
}

/// The first match wins. Renju is usually named by its opening rule.
constexpr std::array<std::pair<std::string_view, Rule>, 18> rule_keywords{{
    {"renju", Rule::renju},
    {"caro", Rule::caro},
    {"free", Rule::freestyle},
    {"standard", Rule::standard},
    {"rif", Rule::renju},
    {"soosyrv", Rule::renju},
    {"soosõrv", Rule::renju},
    {"yamaguchi", Rule::renju},
    {"taraguchi", Rule::renju},
    {"tarannikov", Rule::renju},
    {"sakata", Rule::renju},
    {"jonsson", Rule::renju},
    {"无禁", Rule::freestyle},
    {"有禁", Rule::renju},
    {"连珠", Rule::renju},
    {"連珠", Rule::renju},
    {"山口", Rule::renju},
    {"索索夫", Rule::renju},
}};

bool starts_a_word(std::string_view text, std::string_view word) {
    for (std::size_t at = text.find(word); at != text.npos; at = text.find(word, at + 1)) {
        if (at == 0 || !is_letter(text[at - 1])) return true;
    }
    return false;
}

/// Taraguchi and Soosyrv without their numbers are older rules, and `swap1` means either of two.
constexpr std::array<std::pair<std::string_view, Opening>, 14> opening_names{{
    {"pro", Opening::pro},
    {"longpro", Opening::long_pro},
    {"swap", Opening::swap},
    {"三手交换", Opening::swap},
    {"swapfirst", Opening::swap_first},
    {"一手交换", Opening::swap_first},
    {"rif", Opening::rif},
    {"yamaguchi", Opening::yamaguchi},
    {"山口", Opening::yamaguchi},
    {"soosyrv8", Opening::soosyrv8},
    {"soosõrv8", Opening::soosyrv8},
    {"索索夫8", Opening::soosyrv8},
    {"taraguchi10", Opening::taraguchi10},
    {"塔拉山口10", Opening::taraguchi10},
}};

constexpr std::array<std::string_view, 12> words_beside_an_opening{
    "gomoku", "renju", "freestyle", "standard", "caro", "opening",
    "rules",  "rule",  "规则",      "无禁",     "有禁", "连珠"};

/// Apart from Swap2, these are common words, so the text must say nothing else.
Opening opening_named(std::string lower) {
    std::erase_if(lower, [](char c) { return is_ascii(c) && !is_letter(c) && !is_digit(c); });
    if (contains(lower, name_of(Opening::swap2))) return Opening::swap2;
    for (const std::string_view word : words_beside_an_opening) {
        if (const std::size_t at = lower.find(word); at != lower.npos) lower.erase(at, word.size());
    }
    const auto found =
        std::ranges::find(opening_names, lower, [](const auto& name) { return name.first; });
    return found == opening_names.end() ? Opening::none : found->second;
}

}  // namespace

NamedRules rules_named(std::string_view text) {
    const std::string lower = lower_case(as_typed(first_bytes(text, 200)));
    std::string_view rest = lower;
    if (const auto flags = take_number(rest); flags && rest.empty()) return {gomocup_rule(*flags)};

    NamedRules rules;
    const auto found = std::ranges::find_if(
        rule_keywords, [&](const auto& word) { return starts_a_word(lower, word.first); });
    if (found != rule_keywords.end()) rules.rule = found->second;
    rules.opening = opening_named(lower);
    return rules;
}

std::string rules_text(const NamedRules& rules) {
    std::string text(rules.rule ? name_of(*rules.rule) : "");
    if (rules.opening != Opening::none) {
        text.append(text.empty() ? "" : " ").append(name_of(rules.opening));
    }
    return text;
}

}  // namespace gomoku::records
