#pragma once

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cstdint>
#include <optional>
#include <utility>

#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/gomocup.hpp"
#include "gomoku/engine/timing.hpp"

namespace gomoku::engine {

/// The settings that a Gomocup manager has sent with INFO, and the limits that follow from them.
class BrainInfo {
public:
    /// Of kilobytes, as Yixin-Board counts a table's size.
    static constexpr int max_hash_size_log2 = 21;

    /// Rule 2 is renju to Yixin-Board, and a continuous game of freestyle to Piskvork. Only the
    /// latter sends a game type.
    Variant variant() const {
        if (rule_ == 2 && (is_yixin_dialect_ || !has_game_type_)) return Variant::renju;
        return gomocup::variant_numbered(rule_);
    }

    bool is_yixin_dialect() const { return is_yixin_dialect_; }
    void use_yixin_dialect() { is_yixin_dialect_ = true; }

    /// Whether to report each search in a MESSAGE.
    bool shows_detail() const { return shows_detail_; }

    /// Ignores unknown keys, and values that are not numbers.
    void parse(std::string_view key_and_value) {
        const auto [key, text] = gomocup::split(key_and_value);
        std::int64_t value = 0;
        if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc{})
            return;
        value = std::clamp<std::int64_t>(value, 0, std::int64_t{1} << 40);
        if (key == "RULE") rule_ = static_cast<int>(value % 16);
        if (key == "GAME_TYPE") has_game_type_ = true;
        if (key == "TIMEOUT_TURN") turn_ = Millis{value};
        if (key == "TIMEOUT_MATCH") match_ = Millis{value};
        if (key == "TIME_LEFT") left_ = Millis{value};
        if (key == "TIME_INCREMENT") increment_ = Millis{value};
        if (key == "MAX_MEMORY" && std::exchange(memory_, value) != value) table_bytes_.reset();
        if (key == "HASH_SIZE" && std::exchange(hash_size_, value) != value) table_bytes_.reset();
        if (key == "THREAD_NUM" && std::exchange(threads_, value) != value) table_bytes_.reset();
        if (key == "MAX_DEPTH") depth_ = value;
        if (key == "MAX_NODE") nodes_ = value;
        if (key == "SHOW_DETAIL") shows_detail_ = value > 0;
    }

    void begin_game() {
        left_.reset();
        table_bytes_.reset();
    }

    /// For a manager that sets a limit for the match but does not count it down. Yixin-Board
    /// does, and its analyses are not on the clock.
    void spend(Millis time) {
        if (is_yixin_dialect_) return;
        if (const auto left = time_left()) left_ = run_down(*left, time) + increment_;
    }

    Limits limits(Instant request_time) const {
        // Keep a reserve for the latency of the pipe and the scheduler.
        Millis time = turn_ - std::min(Millis{6} + turn_ / 50, Millis{150});
        Limits limits;
        if (const auto left = time_left(); left && share_of_clock(*left, increment_) < time) {
            time = share_of_clock(*left, increment_);
            limits.enough = request_time + time / 2;
        }
        limits.deadline = request_time + time;
        if (nodes_ > 0) limits.nodes = nodes_;
        if (depth_ > 0 && depth_ < limits.depth) limits.depth = static_cast<int>(depth_);
        limits.threads = threads();
        return limits;
    }

    /// Constant through a game, since a new table takes time to clear and loses every entry.
    /// Yixin-Board does not say when a game begins.
    std::size_t table_bytes() {
        if (!table_bytes_ || is_yixin_dialect_) table_bytes_ = fitting_table_bytes();
        return *table_bytes_;
    }

private:
    static constexpr std::int64_t megabyte = 1 << 20;
    /// For the program and its first thread.
    static constexpr std::int64_t base_memory = 12 * megabyte;
    static constexpr std::int64_t thread_memory = 2 * megabyte;

    /// Further threads get at most half of the memory that the table could have had.
    int threads() const {
        const std::int64_t fitting =
            memory_ == 0 ? max_threads : 1 + (memory_ - base_memory) / 2 / thread_memory;
        return static_cast<int>(
            std::clamp<std::int64_t>(std::min(threads_, fitting), 1, max_threads));
    }

    /// No larger than a turn can fill, since clearing it is part of the first turn.
    std::size_t fitting_table_bytes() const {
        const Millis turn =
            std::min(turn_, match_.value_or(Millis{0}) > Millis{0} ? *match_ / 20 : turn_);
        const std::int64_t milliseconds = std::min<Millis>(turn, std::chrono::hours{1}).count();
        std::int64_t bytes = std::max(milliseconds * threads() * megabyte / 20, megabyte);
        bytes = std::min(bytes, hash_size_ ? 1024 * *hash_size_ : 256 * megabyte);
        if (memory_ > 0)
            bytes = std::min(bytes, memory_ - base_memory - (threads() - 1) * thread_memory);
        return std::clamp(bytes, megabyte / 16, std::int64_t{1024} << max_hash_size_log2);
    }

    std::optional<Millis> time_left() const {
        if (match_ == Millis{0}) return std::nullopt;
        return left_ ? left_ : match_;
    }

    int rule_ = 0;
    bool has_game_type_ = false;
    bool is_yixin_dialect_ = false;
    Millis turn_{5000};
    std::optional<Millis> match_;
    std::optional<Millis> left_;
    Millis increment_{0};
    std::int64_t memory_ = 0;
    /// In kilobytes.
    std::optional<std::int64_t> hash_size_;
    std::int64_t threads_ = 1;
    std::int64_t depth_ = 0;
    std::int64_t nodes_ = 0;
    bool shows_detail_ = false;
    std::optional<std::size_t> table_bytes_;
};

}  // namespace gomoku::engine
