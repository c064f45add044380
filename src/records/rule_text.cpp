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

/// The first match wins. A space stands for any gap, or none. Taraguchi and Soosyrv without their
/// numbers are older rules, and `swap1` means either of two.
constexpr std::array<std::pair<std::string_view, Opening>, 15> opening_keywords{{
    {"swap 2", Opening::swap2},
    {"swap 1", Opening::none},
    {"swap 5", Opening::none},
    {"swap first", Opening::swap_first},
    {"一手交换", Opening::swap_first},
    {"taraguchi 10", Opening::taraguchi10},
    {"塔拉山口 10", Opening::taraguchi10},
    {"soosyrv 8", Opening::soosyrv8},
    {"soosõrv 8", Opening::soosyrv8},
    {"索索夫 8", Opening::soosyrv8},
    {"yamaguchi", Opening::yamaguchi},
    {"rif", Opening::rif},
    {"long pro", Opening::long_pro},
    {"pro", Opening::pro},
    {"swap", Opening::swap},
}};

bool begins_with_words(std::string_view text, std::string_view words) {
    for (const char wanted : words) {
        if (wanted == ' ') {
            text.remove_prefix(std::min(text.find_first_not_of(" -_"), text.size()));
        } else if (text.starts_with(wanted)) {
            text.remove_prefix(1);
        } else {
            return false;
        }
    }
    return text.empty() || !is_letter(words.back()) || !is_letter(text.front());
}

Opening opening_named(std::string_view lower) {
    for (const auto& [words, opening] : opening_keywords) {
        for (std::size_t at = 0; at < lower.size(); ++at) {
            // Swap2 may be run together with the rule's name.
            const bool begins = at == 0 || !is_letter(lower[at - 1]) || opening == Opening::swap2;
            if (begins && begins_with_words(lower.substr(at), words)) return opening;
        }
    }
    return Opening::none;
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
