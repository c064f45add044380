#include "gomoku/engine/external_engine.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "gomoku/core/text.hpp"
#include "gomoku/engine/gomocup.hpp"
#include "gomoku/engine/setup.hpp"

#include "child_process.hpp"

namespace gomoku::engine {
namespace {

using Points = std::vector<Point>;

constexpr Millis start_timeout{10'000};
constexpr Millis overrun_allowance{2000};
/// For the request that follows `INFO max_memory`, since an engine may then allocate its tables.
constexpr Millis first_overrun_allowance{5000};
/// Some engines report an error and then answer all the same.
constexpr Millis time_after_error{500};
constexpr int memory_limit = 350 << 20;

struct Stopped : std::exception {};

bool is_error_verb(std::string_view verb) {
    return verb == "ERROR" || verb == "UNKNOWN";
}

/// Whether an error line is about the rule. An engine that knows no `INFO rule` plays freestyle,
/// so under that rule it may say so.
bool blames_rule(const std::string& error_line, Rule rule) {
    const std::string text = lower_case(error_line);
    const auto says = [&](std::string_view word) { return text.find(word) != std::string::npos; };
    if (rule == Rule::freestyle && (says("unknown") || says("info"))) return false;
    return says("rule") || says(name_of(rule));
}

ExternalEngineFailure rule_rejection(Rule rule, const std::string& error_line) {
    ExternalEngineFailure failure(FailureKind::refused, printable(error_line));
    failure.rule = rule;
    return failure;
}

/// Adds the error lines that come before OK. Returns false if it ends or falls silent instead.
bool collect_errors_until_ok(ChildProcess& child, std::vector<std::string>& errors,
                             const std::stop_token& stop) {
    Instant deadline = std::chrono::steady_clock::now() + start_timeout;
    try {
        while (const auto line = child.read_line(deadline, stop)) {
            const std::string verb = gomocup::split(*line).verb;
            if (verb == "OK") return true;
            if (!is_error_verb(verb)) continue;
            errors.push_back(*line);
            deadline = std::min(deadline, std::chrono::steady_clock::now() + overrun_allowance);
        }
    } catch (const ExternalEngineFailure& failure) {
        if (failure.kind != FailureKind::died) throw;
    }
    if (stop.stop_requested()) throw Stopped();
    return false;
}

/// The points on the next line that holds nothing else, or none if that line is `word`.
/// Messages and stray text are skipped. An error that blames the `rule` is never overlooked.
Points await_reply(ChildProcess& child, std::string_view word, Millis timeout,
                   const std::stop_token& stop, std::optional<Rule> rule = {}) {
    Instant deadline = std::chrono::steady_clock::now() + timeout;
    std::optional<std::string> error_line;
    while (const auto line = child.read_line(deadline, stop)) {
        const auto [verb, rest] = gomocup::split(*line);
        if (!word.empty() && verb == word) return {};
        if (verb == "SUGGEST") child.send("PLAY " + rest);
        if (is_error_verb(verb)) {
            if (rule && blames_rule(*line, *rule)) throw rule_rejection(*rule, *line);
            error_line = printable(*line);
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
    throw error_line ? ExternalEngineFailure(FailureKind::refused, *error_line)
                     : ExternalEngineFailure(FailureKind::hung);
}

/// Runs the step, and returns false if the engine answered ERROR or UNKNOWN.
template <class Step>
bool is_understood(Step step) {
    try {
        step();
        return true;
    } catch (const ExternalEngineFailure& failure) {
        if (failure.kind != FailureKind::refused || failure.rule) throw;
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
    if (game.check(move))
        throw ExternalEngineFailure(FailureKind::illegal, gomocup::spell(move.value()));
    return move;
}

}  // namespace

ExternalEngine::ExternalEngine(const std::filesystem::path& program, DialogueListener listener)
    : program_(std::filesystem::absolute(program)),
      listener_(std::move(listener)),
      child_(std::make_unique<ChildProcess>(program_, listener_)) {}

ExternalEngine::~ExternalEngine() = default;

void ExternalEngine::check_rules(const Rules& rules, const std::stop_token& stop) {
    known_.reset();
    try {
        start(rules.size, stop);
        probe_rule(rules, stop);
    } catch (const Stopped&) {
        child_.reset();
    } catch (const ExternalEngineFailure&) {
        child_.reset();
        throw;
    }
}

std::optional<Reply> ExternalEngine::reply(const Game& game, const TimeLimits& time,
                                           const std::stop_token& stop) {
    // The protocol knows no other opening rule.
    if (game.in_opening() && game.rules().opening != Opening::swap2) return std::nullopt;
    try {
        return game.in_opening() ? open_swap2(game, time, stop) : play(game, time, stop);
    } catch (const Stopped&) {
        // The protocol cannot cancel a request, so the next one goes to a new process.
        child_.reset();
        return std::nullopt;
    } catch (const ExternalEngineFailure&) {
        child_.reset();
        throw;
    }
}

std::optional<Reply> ExternalEngine::play(const Game& game, const TimeLimits& time,
                                          const std::stop_token& stop) {
    if (!has_legal_point(game)) return std::nullopt;
    send_position(game, time, stop);
    const Millis allowance = known_ ? overrun_allowance : first_overrun_allowance;
    const Points answer = await_reply(*child_, {}, time.turn + allowance, stop, game.rules().rule);
    if (answer.size() != 1)
        throw ExternalEngineFailure(FailureKind::illegal, gomocup::spell(answer));
    known_ = moves_of(game);
    known_->emplace_back(answer.front());
    return checked(game, answer.front());
}

std::optional<Reply> ExternalEngine::open_swap2(const Game& game, const TimeLimits& time,
                                                const std::stop_token& stop) {
    const std::vector<Move> moves = moves_of(game);
    const bool places = game.turn()->stone.has_value();
    if (places && !moves.empty()) {
        if (!continues(planned_opening_, moves)) return std::nullopt;
        return checked(game, planned_opening_[moves.size()]);
    }

    clear_board(game, stop);
    send_info(game, time);
    child_->send("SWAP2BOARD");
    for (const Move move : moves) child_->send(gomocup::spell(move.value()));
    child_->send("DONE");
    Points answer;
    planned_opening_ = moves;
    const bool answered = is_understood([&] {
        answer = await_reply(*child_, "SWAP", time.turn + first_overrun_allowance, stop,
                             game.rules().rule);
    });
    // Some builds of Rapfi cannot read the stones, and open as if the board were empty.
    if (!answered || (!places && answer.size() == 3)) {
        child_.reset();
        return std::nullopt;
    }
    planned_opening_.insert(planned_opening_.end(), answer.begin(), answer.end());
    if (places && answer.size() == 3) return checked(game, answer.front());
    if (!places && answer.size() < 2) return answer.empty() ? Option::black : Option::white;
    if (moves.size() == 3 && answer.size() == 2) return Option::place_two;
    throw ExternalEngineFailure(FailureKind::illegal, gomocup::spell(answer));
}

/// Does nothing if the process has a board of that size already.
void ExternalEngine::start(int size, const std::stop_token& stop) {
    if (child_ && size_ == size) return;
    if (!child_ || size_) child_ = std::make_unique<ChildProcess>(program_, listener_);
    size_.reset();
    has_played_ = false;
    child_->send("START " + std::to_string(size));
    await_reply(*child_, "OK", start_timeout, stop);
    size_ = size;
}

/// INFO has no answer, so a second START follows it: an error before that OK is about the rule.
void ExternalEngine::probe_rule(const Rules& rules, const std::stop_token& stop) {
    if (rules.rule == accepted_rule_) return;
    child_->send("INFO rule " + std::to_string(gomocup::rule_number(variant_of(rules.rule))));
    child_->send("START " + std::to_string(rules.size));
    std::vector<std::string> errors;
    const bool started_again = collect_errors_until_ok(*child_, errors, stop);
    // Without the OK, one error may only mean that it takes no second START.
    if (!errors.empty() &&
        (started_again || errors.size() > 1 || blames_rule(errors.front(), rules.rule)))
        throw rule_rejection(rules.rule, errors.front());
    accepted_rule_ = rules.rule;
    if (started_again) return;
    child_.reset();
    start(rules.size, stop);
}

void ExternalEngine::clear_board(const Game& game, const std::stop_token& stop) {
    known_.reset();
    if (child_ && has_played_) {
        child_->send("RESTART");
        if (!is_understood([&] { await_reply(*child_, "OK", start_timeout, stop); }))
            child_.reset();
    }
    start(game.board().size(), stop);
    probe_rule(game.rules(), stop);
    has_played_ = true;
}

void ExternalEngine::send_info(const Game& game, const TimeLimits& time) {
    const auto info = [&](const std::string& key, std::int64_t value) {
        child_->send("INFO " + key + " " + std::to_string(value));
    };
    if (!known_) {
        info("rule", gomocup::rule_number(variant_of(game.rules().rule)));
        info("max_memory", memory_limit);
        info("timeout_match", time.match.value_or(Millis{0}).count());
    }
    info("timeout_turn", time.turn.count());
    info("time_left", time.match ? time.left.count() : std::numeric_limits<std::int32_t>::max());
}

void ExternalEngine::send_position(const Game& game, const TimeLimits& time,
                                   const std::stop_token& stop) {
    const std::vector<Move> moves = moves_of(game);
    const bool follows_on = child_ && known_ && continues(moves, *known_) &&
                            moves.size() == known_->size() + 1 && moves.back();
    if (!follows_on) clear_board(game, stop);
    send_info(game, time);
    if (follows_on || (moves.empty() && game.start().stone_count() == 0)) {
        child_->send(follows_on ? "TURN " + gomocup::spell(*moves.back()) : "BEGIN");
        return;
    }
    std::string board = "BOARD\r\n";
    const Setup setup = setup_of(game);
    for (const auto& [point, colour] : setup.stones)
        board += gomocup::spell(point) + (colour == setup.to_move ? ",1\r\n" : ",2\r\n");
    child_->send(board + "DONE");
}

}  // namespace gomoku::engine
