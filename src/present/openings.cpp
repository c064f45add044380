#include "gomoku/present/openings.hpp"

#include <array>

#include "gomoku/core/overloaded.hpp"
#include "gomoku/present/names.hpp"
#include "gomoku/present/review_text.hpp"

namespace gomoku::present {
namespace {

/// As a score sheet has it, if the rule has a choice after so many stones.
std::string choice_text(Opening opening, std::size_t stones, std::span<const Option> earlier,
                        Option option) {
    const auto step = opening_step(opening, stones, earlier);
    const auto step_before = opening_step(opening, stones - 1, earlier);
    const bool is_due =
        step && !step->options.empty() && step_before && step_before->options.empty();
    if (!is_due || (option != Option::black && option != Option::white)) return label(option);
    const bool held_black = (step->player == 1) == colours_swapped(opening, earlier);
    return held_black == (option == Option::black) ? tr("Colours kept") : tr("Colours swapped");
}

}  // namespace

std::string label(Opening opening) {
    switch (opening) {
        case Opening::swap2: return "Swap2";
        case Opening::pro: return "Pro";
        case Opening::long_pro: return "Long Pro";
        case Opening::swap: return tr("Swap");
        case Opening::swap_first: return tr("Swap after one");
        case Opening::rif: return "RIF";
        case Opening::yamaguchi: return tr("Yamaguchi");
        case Opening::soosyrv8: return tr("Soosyrv-8");
        case Opening::taraguchi10: return tr("Taraguchi-10");
        case Opening::none: break;
    }
    return tr("No opening rule");
}

std::string meaning(Opening opening) {
    switch (opening) {
        case Opening::swap2:
            return tr("One places three stones; the other picks a side, or adds two.");
        case Opening::pro: return tr("Black starts in the centre, then plays outside 5×5.");
        case Opening::long_pro: return tr("Black starts in the centre, then plays outside 7×7.");
        case Opening::swap: return tr("One places three stones; the other picks a side.");
        case Opening::swap_first: return tr("One places a stone; the other picks a side.");
        case Opening::rif: return tr("A swap after three stones, then two fifth moves.");
        case Opening::yamaguchi: return tr("The opener says how many fifth moves; then a swap.");
        case Opening::soosyrv8: return tr("Two swaps, and White asks for 1 to 8 fifth moves.");
        case Opening::taraguchi10:
            return tr("A swap after each of five stones, or ten fifth moves.");
        case Opening::none: break;
    }
    return tr("Black moves first, anywhere.");
}

std::string label(NamedOpening opening) {
    const std::array<std::string, spellings(NamedOpening{}).size()> names{
        tr("Kansei"),   tr("Keigetsu"), tr("Sosei"),    tr("Kagetsu"),  tr("Zangetsu"),
        tr("Ugetsu"),   tr("Kinsei"),   tr("Shogetsu"), tr("Kyugetsu"), tr("Shingetsu"),
        tr("Zuisei"),   tr("Sangetsu"), tr("Yusei"),    tr("Chosei"),   tr("Kyogetsu"),
        tr("Kosei"),    tr("Suigetsu"), tr("Ryusei"),   tr("Ungetsu"),  tr("Hogetsu"),
        tr("Rangetsu"), tr("Gingetsu"), tr("Myojo"),    tr("Shagetsu"), tr("Meigetsu"),
        tr("Suisei")};
    return fmt::format("{} {}", name_of(opening), names.at(static_cast<std::size_t>(opening)));
}

std::string opening_name(const records::Record& record, records::NodeId node) {
    if (record.players.size() != 2 || !record.setup.empty()) return "";
    std::vector<Move> moves;
    for (const records::NodeId step : record.tree.path_to(node)) {
        const Colour due = moves.size() % 2 == 0 ? Colour::black : Colour::white;
        if (record.tree.colour(step) != due) break;
        moves.push_back(record.tree.move(step));
    }
    const auto named = named_opening(moves, record.size);
    return named ? label(*named) : "";
}

std::string decisions_text(const records::Record& record, records::NodeId node) {
    const std::vector<OpeningDecision>& decisions = record.tree.notes(node).decisions;
    if (decisions.empty()) return "";
    const std::vector<records::NodeId> path = record.tree.path_to(node);
    if (path.empty()) return "";
    const std::vector<Option> earlier =
        choices_along(record, std::span(path).first(path.size() - 1));
    const Overloaded text_of{
        [&](Option option) {
            // The proposals themselves say it.
            if (option == Option::offer_ten && decisions.size() > 1) return std::string();
            return choice_text(record.opening, path.size(), earlier, option);
        },
        [](Declaration declared) { return tr("Fifth moves declared: {}", declared.count); },
        [&](const Proposal& made) {
            return tr("Proposed: {}", line_text(made.points, record.size));
        }};
    std::vector<std::string> parts;
    parts.reserve(decisions.size());
    for (const OpeningDecision& decision : decisions)
        parts.push_back(std::visit(text_of, decision));
    return dotted(parts);
}

}  // namespace gomoku::present
