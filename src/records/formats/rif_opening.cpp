#include "rif_opening.hpp"

#include <algorithm>

#include "gomoku/core/notation.hpp"
#include "gomoku/core/opening_state.hpp"
#include "gomoku/core/symmetry.hpp"

#include "records/scan.hpp"

namespace gomoku::records {
namespace {

constexpr std::size_t fifth_move = 4;
constexpr std::size_t longest_alt = 200;

/// `alt` lists points, or the numbers of stones that were played there later. Empty if unclear.
std::vector<Point> listed_points(std::string_view alt, std::span<const Move> moves, int size) {
    std::string words(alt);
    std::ranges::replace_if(
        words, [](char c) { return c == ',' || c == ';' || is_space(c); }, '\n');
    std::vector<Move> listed;
    std::size_t numbers = 0;
    for (std::string_view rest = words; !skip_spaces(rest).empty();) {
        std::string_view word = take_line(rest);
        if (const auto number = take_number(word)) {
            if (!word.empty() || *number <= static_cast<int>(fifth_move) ||
                *number > std::ssize(moves))
                return {};
            listed.push_back(moves[*number - 1]);
            ++numbers;
            continue;
        }
        try {
            std::ranges::copy(parse_moves(word, size), std::back_inserter(listed));
        } catch (const NotationError&) {
            return {};
        }
    }
    // A lone number may as well be how many were proposed.
    if ((listed.size() == 1 && numbers == 1) || std::ranges::count(listed, Move()) > 0) return {};
    std::vector<Point> points(listed.size());
    std::ranges::transform(listed, points.begin(), [](Move move) { return *move; });
    return points;
}

/// The fifth move and those that were rejected. Empty unless they could have been proposed.
std::vector<Point> proposals_in(const Record& record, std::span<const NodeId> nodes,
                                std::string_view alt) {
    if (alt.empty() || alt.size() > longest_alt || nodes.size() <= fifth_move) return {};
    const Move kept = record.tree.move(nodes[fifth_move]);
    std::vector<Point> points = listed_points(alt, main_moves(record), record.size);
    if (!kept || points.empty()) return {};
    if (std::ranges::count(points, *kept) == 0) points.insert(points.begin(), *kept);
    const Board board = board_at(record, nodes[fifth_move - 1]);
    const Twins twins(board);
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (!board.is_free(points[i]) || twins.clash(points[i], std::span(points).first(i)))
            return {};
    }
    return points;
}

/// Walks the rule's steps for as long as the game has stones, taking what it can from the two.
class RifOpening {
public:
    RifOpening(Opening opening, std::string_view swaps, std::vector<Point> proposals)
        : state_(opening), swaps_(swaps), proposals_{std::move(proposals)} {}

    std::vector<OpeningState::Entry> decisions(std::size_t stones) && {
        while (!state_.is_over() && (state_.stones() < stones || !step().places_stone()))
            take_step();
        // Some games have a character for a choice that never came.
        if (swaps_.find_first_not_of('-') != std::string_view::npos) swaps_are_clear_ = false;
        std::vector<OpeningState::Entry> entries = state_.history();
        std::erase_if(entries, [&](const auto& entry) { return !is_known(entry.action); });
        return entries;
    }

private:
    const RuleStep& step() const { return state_.steps_left().front(); }
    int count() const { return static_cast<int>(proposals_.points.size()); }

    void take_step() {
        if (step().kind == StepKind::choice) return state_.record(next_choice());
        if (step().kind == StepKind::number)
            return state_.record(Declaration{count() <= step().count ? count() : 0});
        if (step().kind != StepKind::proposals) return state_.record(Move());
        proposals_are_clear_ = count() > 0 && count() == state_.proposals_due();
        state_.record(proposals_);
    }

    Option next_choice() {
        const char mark = swaps_.empty() ? '\0' : swaps_.front();
        if (!swaps_.empty()) swaps_.remove_prefix(1);
        const RuleStep* offers = find_step(step().branch(), StepKind::proposals);
        if (offers && offers->count == count() && mark != 'R') return *step().third_option;
        // Nothing tells whether two more stones were placed.
        if ((mark != 'R' && mark != '-') || step().third_option == Option::place_two)
            swaps_are_clear_ = false;
        return (step().by == Colour::black) != (mark == 'R') ? Option::black : Option::white;
    }

    bool is_known(const GameAction& action) const {
        const auto* decision = std::get_if<OpeningDecision>(&action);
        if (!decision) return false;
        const auto* option = std::get_if<Option>(decision);
        return option && *option != Option::offer_ten ? swaps_are_clear_ : proposals_are_clear_;
    }

    OpeningState state_;
    std::string_view swaps_;
    Proposal proposals_;
    bool swaps_are_clear_ = true;
    bool proposals_are_clear_ = false;
};

}  // namespace

void add_rif_decisions(Record& record, std::string_view swap, std::string_view alt) {
    if (record.opening == Opening::none || (swap.empty() && alt.empty())) return;
    const std::vector<NodeId> nodes = record.tree.main_line();
    for (const auto& [ply, player, action] :
         RifOpening(record.opening, swap, proposals_in(record, nodes, alt))
             .decisions(nodes.size())) {
        record.tree.edit_notes(nodes[ply - 1])
            .decisions.push_back(std::get<OpeningDecision>(action));
    }
}

}  // namespace gomoku::records
