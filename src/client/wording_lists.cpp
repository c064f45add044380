#include "gomoku/client/wording_lists.hpp"

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_review.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/records/read.hpp"

namespace gomoku::client {
namespace {

std::string outcome_label(GameOutcome outcome) {
    switch (outcome) {
        case GameOutcome::won: return tr("You won");
        case GameOutcome::lost: return tr("You lost");
        case GameOutcome::drawn: return tr("Drawn");
        case GameOutcome::none: break;
    }
    return {};
}

std::string progress_label(const UnfinishedGame& game) {
    if (game.out_of_date) return tr("Not connected");
    if (game.plan.needs_own_relay()) return tr("Paused");
    if (game.preview.status == Status::waiting) return tr("Not started");
    return dotted({game.preview.my_turn ? tr("Your turn") : tr("Their turn"),
                   game.left ? clock_text(*game.left) : ""});
}

std::string against_text(const std::string& opponents) {
    return opponents.empty() ? tr("Waiting for an opponent…") : tr("Against {}", opponents);
}

std::string last_position(const records::Record& record) {
    const std::vector<records::NodeId> line = record.tree.main_line();
    return board_string(board_at(record, line.empty() ? records::GameTree::root : line.back()));
}

}  // namespace

GameRow game_row(const UnfinishedGame& game) {
    const Plan& plan = game.plan;
    const std::string settings = summary(game.preview.settings);
    if (plan.intent == Intent::share_screen) {
        const bool machines = plan.machine || plan.settings.computers > 0;
        return {machines ? against_text(tr("Computer")) : tr("At this screen"), settings,
                progress_label(game)};
    }
    const bool unknown = game.preview.opponents.empty() && game.preview.status != Status::waiting;
    return {unknown ? plan.room : against_text(game.preview.opponents),
            dotted({settings, plan.room, plan.needs_own_relay() ? "" : to_string(plan.address)}),
            progress_label(game)};
}

GameRow game_row(const FinishedGame& game) {
    const std::string outcome = outcome_label(game.outcome);
    if (game.summary) {
        RoomSummary all;
        for (const auto& name : game.summary->names) {
            if (name) all.names.push_back(*name);
        }
        return {player_names(all),
                dotted({summary(game.summary->settings), moves_text(game.summary->ply), game.date,
                        to_string(game.address)}),
                outcome.empty() ? tr("No result") : outcome, game.summary->settings.rules().size,
                game.summary->board};
    }
    try {
        const records::Record record = records::read_file(game.file).records.front();
        const Settings settings{record.size, record.rule.value_or(Rule::freestyle), record.opening};
        return {
            players_text(record),
            dotted({summary(settings), moves_text(record.tree.main_line().size()), record.date}),
            outcome.empty() ? present::result_text(record) : outcome, record.size,
            last_position(record)};
    } catch (const records::RecordError& error) {
        return {printable(game.file.filename().string()), present::explain(error.problem())};
    }
}

std::string unanswered_text(const Address& address) {
    return tr("{} did not answer, so some games may be missing.", to_string(address));
}

std::string device_link_warning() {
    return tr(
        "This link is a secret: whoever has it plays as you. Open it only on your own devices.");
}

std::string adopt_question(const Address& address) {
    return tr(
        "This computer is already a player at {}. Without that player's device link, you will lose "
        "their games. Replace them?",
        to_string(address));
}

std::string sign_out_question(const Address& address) {
    return tr("Your games stay at {}, but only your device link leads back to them. Sign out?",
              to_string(address));
}

std::string forget_question(const Address& address) {
    return tr(
        "This resigns your unfinished games at {}, and takes your name out of all your games "
        "there, for good. Go on?",
        to_string(address));
}

}  // namespace gomoku::client
