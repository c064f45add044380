#include "homework_puzzles.hpp"

#include <chrono>
#include <utility>

#include "gomoku/client/wording.hpp"
#include "gomoku/i18n/translate.hpp"

#include "client/storage/puzzle_store.hpp"

namespace gomoku::client {
namespace {

/// Nothing if its stones do not fit its board.
std::optional<puzzles::Attempt> attempt_in(const answer::HomeworkPuzzle& step) {
    const PuzzleView& view = step.attempt.puzzle;
    const int size = view.board.size;
    if (size < Board::min_size || size > Board::max_size || view.colour == Colour::red)
        return std::nullopt;
    auto board = board_of({view.board.black, view.board.white}, size);
    if (!board) return std::nullopt;
    for (const Point point : view.played) {
        if (!board->contains(point) || !board->at(point)) return std::nullopt;
        board->lift(point);
    }
    const puzzles::Theme any = step.goal == name_of(puzzles::Goal::defend)
                                   ? puzzles::Theme::defence
                                   : puzzles::Theme::threats;
    const auto told = view.theme ? from_name<puzzles::Theme>(view.theme->name) : std::nullopt;
    return puzzles::Attempt{{{*board, view.board.rule, view.colour},
                             view.played.empty() ? view.board.last : Move(),
                             told.value_or(any),
                             view.rating.value_or(0)},
                            view.played,
                            view.wrong_moves,
                            view.helped,
                            view.over};
}

/// As far as its stones land on free points.
std::vector<Point> playable_part(review::Position position, const std::vector<Point>& line) {
    std::vector<Point> part;
    for (const Point point : line) {
        if (!position.board.is_free(point)) break;
        position = position.after(point);
        part.push_back(point);
    }
    return part;
}

/// With as much of its punishment as is drawn. `after` has the move.
puzzles::Ruling ruling_in(const RulingView& view, const review::Position& after) {
    puzzles::Ruling ruling{
        from_name<puzzles::Outcome>(view.outcome).value_or(puzzles::Outcome::unproved),
        playable_part(after, view.line)};
    if (!view.cause) return ruling;
    review::ForcedWin& win = ruling.punishment.emplace(review::ForcedWin{view.cause->winner});
    for (const std::vector<Point>& row : view.cause->rows) {
        if (!row.empty()) win.rows.push_back({row});
    }
    return ruling;
}

}  // namespace

HomeworkPuzzles::HomeworkPuzzles(Network& network, PlayerKey player, std::string club,
                                 int assignment)
    : network_(network),
      player_(std::move(player)),
      club_(std::move(club)),
      assignment_(assignment) {
    open(0);
}

std::optional<PuzzleSource::Answer> HomeworkPuzzles::poll() {
    if (outage_ && outage_->take_due(std::chrono::steady_clock::now())) transmit();
    for (const auto& received :
         connection_ ? connection_->receive() : std::vector<Connection::Received>()) {
        const auto* failure = std::get_if<Failure>(&received);
        failure ? fail(*failure) : receive(std::get<Response>(received));
        if (!connection_) break;
    }
    if (answers_.empty()) return std::nullopt;
    Answer first = std::move(answers_.front());
    answers_.pop_front();
    return first;
}

std::string HomeworkPuzzles::ruling_text(const puzzles::Attempt& /*before*/,
                                         const puzzles::Ruling& /*ruling*/) const {
    return latest_ && latest_->attempt.ruling ? latest_->attempt.ruling->text : "";
}

void HomeworkPuzzles::open(int number) {
    ask(command::OpenHomework{header(), assignment_, number, latest_ ? latest_->number : 0});
}

HomeworkHeader HomeworkPuzzles::header() {
    return {{++last_id_, std::string(name_of(current_language())), player_.key,
             static_cast<int>(local_utc_offset().count())},
            club_};
}

HomeworkQuery HomeworkPuzzles::query() {
    return {header(), assignment_, latest_ ? latest_->number : 0,
            static_cast<int>(attempt_.played.size())};
}

void HomeworkPuzzles::ask(LearningRequest request) {
    unanswered_ = std::move(request);
    problem_.clear();
    transmit();
}

void HomeworkPuzzles::transmit() {
    if (!unanswered_) return;
    if (!connection_)
        connection_ =
            std::make_unique<Connection>(network_, player_.address, latest_protocol_version);
    connection_->request(*unanswered_);
}

void HomeworkPuzzles::receive(const Response& response) {
    if (const auto* refused = std::get_if<Refusal>(std::get_if<Message>(&response)))
        return fail(as_understood(*refused));
    const auto* reply = std::get_if<LearningAnswer>(std::get_if<gomoku::Answer>(&response));
    if (!unanswered_) return;
    if (const auto* refused = std::get_if<answer::Refused>(reply);
        refused && refused->id == last_id_) {
        // No move can be answered any more, so the puzzle must not stay on the board.
        if (refused->code == refusal::no_such_homework.code ||
            refused->code == refusal::not_member.code)
            latest_.reset();
        refused->code == refusal::shutting_down.code ? fail(refusal::shutting_down())
                                                     : give_up(refused->message);
    } else if (const auto* step = std::get_if<answer::HomeworkPuzzle>(reply);
               step && step->id == last_id_) {
        take(*step);
    }
}

void HomeworkPuzzles::take(const answer::HomeworkPuzzle& step) {
    const auto attempt = attempt_in(step);
    if (!attempt) return give_up(explain(refusal::analysis_failed()));
    const review::Position before = std::exchange(attempt_, *attempt).position();
    const bool was_opened =
        unanswered_ && std::holds_alternative<command::OpenHomework>(*unanswered_);
    unanswered_.reset();
    outage_.reset();
    latest_ = step;
    const auto& [puzzle, ruling, hint, stale] = step.attempt;
    if (ruling && before.board.is_free(ruling->move)) {
        answers_.emplace_back(ruling_in(*ruling, before.after(ruling->move)));
    } else if (was_opened || stale || !hint) {
        answers_.emplace_back(NewPuzzle{});
    }
    if (hint && puzzle.over)
        answers_.emplace_back(Solution{playable_part(attempt_.position(), hint->line)});
    if (hint && !puzzle.over) answers_.emplace_back(puzzles::Hint{hint->stones});
}

/// Nothing is kept open for its own sake, so the next request connects again.
void HomeworkPuzzles::fail(const Problem& problem) {
    connection_.reset();
    if (!unanswered_) return;
    if (!is_temporary(problem)) return give_up(explain(problem));
    const Instant now = std::chrono::steady_clock::now();
    (outage_ ? *outage_ : outage_.emplace(now)).on_failure(now);
}

void HomeworkPuzzles::give_up(std::string why) {
    unanswered_.reset();
    outage_.reset();
    problem_ = why;
    answers_.emplace_back(Unanswered{std::move(why)});
}

}  // namespace gomoku::client
