#include "gomoku/client/wording.hpp"
#include "gomoku/present/review_text.hpp"

#include "is_you.hpp"

namespace gomoku::client {
namespace {

std::string fifth_moves(int count) {
    return count == 1 ? tr("one fifth move") : tr("{} fifth moves", count);
}

std::string stone_wanted(const OpeningAsk& ask, int ply) {
    const std::string stone =
        ask.count > 1 ? tr("stone {} of {}", ply + 1, ply + ask.count) : tr("stone {}", ply + 1);
    if (!ask.zone) return tr("Place {} anywhere", stone);
    if (ask.zone->side == 1) return tr("Place {} on the centre point", stone);
    return ask.zone->outside ? tr("Place {0} outside the central {1}×{1}", stone, ask.zone->side)
                             : tr("Place {0} within the central {1}×{1}", stone, ask.zone->side);
}

std::string after_stone(const OpeningAsk& ask) {
    if (!ask.then) return tr("nobody may swap after it");
    if (ask.then == StepKind::choice && ask.zone == Zone{1})
        return tr("your opponent will get to choose a side");
    if (ask.then == StepKind::choice)
        return tr("keep it even, as your opponent then chooses a side");
    if (ask.then == StepKind::number)
        return tr("you then declare how many fifth moves Black must propose");
    return tr("Black then proposes fifth moves, and you keep one");
}

std::string after_choice(const OpeningAsk& ask, int ply) {
    const bool black_is_next = ply % 2 == 0;
    if (ask.count == 0) return black_is_next ? tr("Black moves next") : tr("White moves next");
    return black_is_next
               ? tr("Black then proposes {}, and White keeps one", fifth_moves(ask.count))
               : tr("White moves next, and Black then proposes {}", fifth_moves(ask.count));
}

std::string choice_wanted(const Turn& turn, int ply) {
    const std::string text = tr("{}; {}.", tr("Choose a side"), after_choice(*turn.opening, ply));
    if (turn.options.back() == Option::place_two)
        return tr("{} {}", text, tr("Or place two more, and your opponent chooses."));
    if (turn.options.back() == Option::offer_ten)
        return tr("{} {}", text, tr("Or stay Black and propose ten, with no further swap."));
    return text;
}

std::string own_step_text(const Turn& turn, int ply) {
    const OpeningAsk& ask = *turn.opening;
    switch (ask.step) {
        case StepKind::stone: return tr("{}; {}.", stone_wanted(ask, ply), after_stone(ask));
        case StepKind::choice: return choice_wanted(turn, ply);
        case StepKind::number:
            return tr(
                "Declare how many fifth moves Black must propose, from 1 to {}; a higher number "
                "favours White, and your opponent then chooses a side.",
                ask.count);
        case StepKind::proposals:
            return ask.count == 1
                       ? tr("Mark Black's fifth move and send it; your opponent must keep it.")
                       : tr("Mark {} fifth moves for Black, no two symmetric; your opponent then "
                            "keeps one.",
                            ask.count);
        case StepKind::selection: break;
    }
    if (ask.count == 1) return tr("Keep Black's only fifth move; you then play stone 6.");
    return tr("Keep the fifth move that is worst for Black; you then play stone 6.");
}

}  // namespace

std::string opening_text(const RoomModel& model) {
    const RoomState& state = *model.state();
    const auto turn = state.turn();
    if (!turn || !turn->opening) return "";
    if (model.our_turn()) return own_step_text(*turn, state.ply());
    const OpeningAsk& ask = *turn->opening;
    if (ask.step == StepKind::proposals || ask.step == StepKind::selection)
        return tr("Black proposes {}, and White keeps one.", fifth_moves(ask.count));
    return state.game->colour_of(turn->seat) ? "" : tr("The colours may still be swapped.");
}

std::string decision_text(const RoomModel& model, Seat seat, const OpeningDecision& decision) {
    const bool you = is_you(model, seat);
    const std::string name = player_name(*model.state(), seat);
    if (const auto* declared = std::get_if<Declaration>(&decision)) {
        const std::string count = fifth_moves(declared->count);
        return you ? tr("You declare {}.", count) : tr("{} declares {}.", name, count);
    }
    if (const auto* proposed = std::get_if<Proposal>(&decision)) {
        const std::string points =
            present::line_text(proposed->points, model.state()->settings.rules().size);
        return you ? tr("You propose {}.", points) : tr("{} proposes {}.", name, points);
    }
    switch (std::get<Option>(decision)) {
        case Option::black: return you ? tr("You take Black.") : tr("{} takes Black.", name);
        case Option::white: return you ? tr("You take White.") : tr("{} takes White.", name);
        case Option::offer_ten:
            return you ? tr("You will propose ten fifth moves.")
                       : tr("{} will propose ten fifth moves.", name);
        case Option::place_two: break;
    }
    return you ? tr("You will place two more stones.") : tr("{} will place two more stones.", name);
}

}  // namespace gomoku::client
