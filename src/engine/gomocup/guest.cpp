#include "gomoku/engine/guest.hpp"

#include <algorithm>

#include "gomoku/core/text.hpp"
#include "gomoku/engine/gomocup.hpp"

#include "child.hpp"

namespace gomoku::engine {
namespace {

using Kind = GuestFailure::Kind;
using Points = std::vector<Point>;

constexpr Millis time_to_start{10'000};
constexpr Millis overrun_forgiven{2000};
/// Some engines report an error and then answer all the same.
constexpr Millis time_after_error{500};
constexpr int memory_offered = 350 << 20;

struct Stopped : std::exception {};

/// The points on the next line that holds nothing else, or none if that line is `word`.
/// Messages and stray text are skipped.
Points await(Child& child, std::string_view word, Millis patience, const std::stop_token& stop) {
    Instant deadline = std::chrono::steady_clock::now() + patience;
    std::optional<std::string> complaint;
    while (const auto line = child.read_line(deadline, stop)) {
        const auto [verb, rest] = gomocup::split(*line);
        if (!word.empty() && verb == word) return {};
        if (verb == "SUGGEST") child.send("PLAY " + rest);
        if (verb == "ERROR" || verb == "UNKNOWN") {
            complaint = printable(*line);
            if (!word.empty())
                deadline = std::min(deadline, std::chrono::steady_clock::now() + time_after_error);
        }
        const auto numbers = gomocup::numbers_in(verb + " " + rest).value_or(std::vector<int>{});
        if (word == "OK" || numbers.empty() || numbers.size() % 2 != 0) continue;
        Points points;
        for (std::size_t i = 0; i < numbers.size(); i += 2)
            points.push_back({numbers[i], numbers[i + 1]});
        return points;
    }
    if (stop.stop_requested()) throw Stopped();
    throw complaint ? GuestFailure(Kind::refused, *complaint) : GuestFailure(Kind::hung);
}

/// Whether the engine got through the step without saying ERROR or UNKNOWN instead.
template <class Step>
bool is_understood(Step step) {
    try {
        step();
        return true;
    } catch (const GuestFailure& failure) {
        if (failure.kind != Kind::refused) throw;
        return false;
    }
}

std::vector<Move> moves_of(const Game& game) {
    std::vector<Move> moves;
    for (const PlayedMove& played : game.moves()) moves.push_back(played.move);
    return moves;
}

bool continues(const std::vector<Move>& longer, const std::vector<Move>& start) {
    return longer.size() > start.size() && std::equal(start.begin(), start.end(), longer.begin());
}

bool has_legal_point(const Game& game) {
    const int size = game.board().size();
    for (int i = 0; i < size * size; ++i) {
        if (!game.check(Point{i % size, i / size})) return true;
    }
    return false;
}

Move checked(const Game& game, Move move) {
    if (game.check(move)) throw GuestFailure(Kind::illegal, gomocup::spell(move.value()));
    return move;
}

}  // namespace

Guest::Guest(const std::filesystem::path& program)
    : program_(std::filesystem::absolute(program)), child_(std::make_unique<Child>(program_)) {}

Guest::~Guest() = default;

std::optional<Reply> Guest::reply(const Game& game, const GuestTime& time,
                                  const std::stop_token& stop) {
    try {
        return game.in_opening() ? open_swap2(game, time, stop) : play(game, time, stop);
    } catch (const Stopped&) {
        // The protocol cannot take a question back, so the next one goes to a new process.
        child_.reset();
        return std::nullopt;
    } catch (const GuestFailure&) {
        child_.reset();
        throw;
    }
}

std::optional<Reply> Guest::play(const Game& game, const GuestTime& time,
                                 const std::stop_token& stop) {
    if (!has_legal_point(game)) return std::nullopt;
    tell_position(game, time, stop);
    const Points answer = await(*child_, {}, time.turn + overrun_forgiven, stop);
    if (answer.size() != 1) throw GuestFailure(Kind::illegal, gomocup::spell(answer));
    known_ = moves_of(game);
    known_->emplace_back(answer.front());
    return checked(game, answer.front());
}

std::optional<Reply> Guest::open_swap2(const Game& game, const GuestTime& time,
                                       const std::stop_token& stop) {
    const std::vector<Move> moves = moves_of(game);
    const bool places = game.turn()->stone.has_value();
    if (places && !moves.empty()) {
        if (!continues(intended_, moves)) return std::nullopt;
        return checked(game, intended_[moves.size()]);
    }

    clear_board(game, stop);
    tell_terms(game, time);
    child_->send("SWAP2BOARD");
    for (const Move move : moves) child_->send(gomocup::spell(move.value()));
    child_->send("DONE");
    Points answer;
    intended_ = moves;
    if (!is_understood(
            [&] { answer = await(*child_, "SWAP", time.turn + overrun_forgiven, stop); })) {
        child_.reset();
        return std::nullopt;
    }
    intended_.insert(intended_.end(), answer.begin(), answer.end());
    if (places && answer.size() == 3) return checked(game, answer.front());
    if (!places && answer.size() < 2) return answer.empty() ? Option::black : Option::white;
    if (moves.size() == 3 && answer.size() == 2) return Option::place_two;
    throw GuestFailure(Kind::illegal, gomocup::spell(answer));
}

void Guest::clear_board(const Game& game, const std::stop_token& stop) {
    known_.reset();
    if (child_ && started_) {
        child_->send("RESTART");
        if (is_understood([&] { await(*child_, "OK", time_to_start, stop); })) return;
        child_.reset();
    }
    if (!child_) child_ = std::make_unique<Child>(program_);
    child_->send("START " + std::to_string(game.board().size()));
    await(*child_, "OK", time_to_start, stop);
    started_ = true;
}

void Guest::tell_terms(const Game& game, const GuestTime& time) {
    const auto info = [&](const std::string& key, std::int64_t value) {
        child_->send("INFO " + key + " " + std::to_string(value));
    };
    if (!known_) {
        info("rule", gomocup::rule_number(static_cast<Variant>(game.rules().rule)));
        info("max_memory", memory_offered);
        info("timeout_match", time.match.value_or(Millis{0}).count());
    }
    info("timeout_turn", time.turn.count());
    info("time_left", time.match ? time.left.count() : std::numeric_limits<std::int32_t>::max());
}

void Guest::tell_position(const Game& game, const GuestTime& time, const std::stop_token& stop) {
    const std::vector<Move> moves = moves_of(game);
    const bool follows_on = child_ && known_ && continues(moves, *known_) &&
                            moves.size() == known_->size() + 1 && moves.back();
    if (!follows_on) clear_board(game, stop);
    tell_terms(game, time);
    if (follows_on || moves.empty()) {
        child_->send(follows_on ? "TURN " + gomocup::spell(*moves.back()) : "BEGIN");
        return;
    }
    std::string board = "BOARD\r\n";
    for (const PlayedMove& played : game.moves()) {
        if (!played.move) continue;
        board += gomocup::spell(*played.move) +
                 (played.colour == game.turn()->stone ? ",1\r\n" : ",2\r\n");
    }
    child_->send(board + "DONE");
}

}  // namespace gomoku::engine
