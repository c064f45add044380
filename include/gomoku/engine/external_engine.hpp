#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/core/clock.hpp"
#include "gomoku/core/game.hpp"

namespace gomoku::engine {

class ChildProcess;

/// Thrown when an external engine fails. Its process has then been ended.
struct ExternalEngineFailure : std::exception {
    enum class Kind : std::uint8_t {
        cannot_start,
        hung,
        died,
        too_much_output,
        illegal,
        refused,
        three_seats,
        // Released name.
        chatters = too_much_output
    };

    explicit ExternalEngineFailure(Kind what, std::string words = {})
        : kind(what), detail(std::move(words)) {}

    Kind kind;
    /// The system's error message or the engine's, short and printable.
    std::string detail;
    /// With `refused`: the rule, if that is what it refused.
    std::optional<Rule> rule;
};

/// Where a line of an engine's dialogue comes from. A `note` is ours, as when the process ends.
enum class DialogueSource : std::uint8_t { host, engine, engine_stderr, note };

/// Gets each line raw, without its ending, on whichever thread uses the engine. It must not throw.
using DialogueListener = std::function<void(DialogueSource, std::string_view)>;

struct TimeLimits {
    Millis turn{0};
    /// The game's clock, if it has one: at the start, and now.
    std::optional<Millis> match;
    Millis left{0};
};

/// An engine in another process, which speaks the Gomocup protocol. Its output is not trusted.
class ExternalEngine {
public:
    /// Starts it, in its own folder. Throws `ExternalEngineFailure`.
    explicit ExternalEngine(const std::filesystem::path& program, DialogueListener listener = {});
    ExternalEngine(const ExternalEngine&) = delete;
    ExternalEngine& operator=(const ExternalEngine&) = delete;
    ~ExternalEngine();

    /// Finds out ahead of a game whether it accepts the board's size and the rule. Throws
    /// `ExternalEngineFailure` if not, as `reply` would.
    void check_rules(const Rules& rules, const std::stop_token& stop);

    /// Its legal reply in an unfinished game for two. Nothing if it was stopped, or has only fouls
    /// left, or cannot be asked for this step of an opening. Throws `ExternalEngineFailure`.
    std::optional<Reply> reply(const Game& game, const TimeLimits& time,
                               const std::stop_token& stop);

private:
    std::optional<Reply> play(const Game& game, const TimeLimits& time,
                              const std::stop_token& stop);
    std::optional<Reply> open_swap2(const Game& game, const TimeLimits& time,
                                    const std::stop_token& stop);
    void start(int size, const std::stop_token& stop);
    void probe_rule(const Rules& rules, const std::stop_token& stop);
    void clear_board(const Game& game, const std::stop_token& stop);
    void send_info(const Game& game, const TimeLimits& time);
    void send_position(const Game& game, const TimeLimits& time, const std::stop_token& stop);

    std::filesystem::path program_;
    DialogueListener listener_;
    std::unique_ptr<ChildProcess> child_;
    /// The size that the process was started with, if it has been.
    std::optional<int> size_;
    /// The process has been asked for a move, so its board may not be empty.
    bool has_played_ = false;
    Rule accepted_rule_ = Rule::freestyle;
    /// The moves that the engine has on its board, if we know.
    std::optional<std::vector<Move>> known_;
    /// The whole opening that the engine chose, since a room asks for one step at a time.
    std::vector<Move> planned_opening_;
};

// Released names.
using Child = ChildProcess;
using Guest = ExternalEngine;
using GuestFailure = ExternalEngineFailure;
using GuestTime = TimeLimits;

}  // namespace gomoku::engine
