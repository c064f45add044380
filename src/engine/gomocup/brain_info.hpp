#pragma once

#include <algorithm>
#include <charconv>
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
    Variant variant() const { return variant_; }

    /// Whether to report each search in a MESSAGE.
    bool shows_detail() const { return shows_detail_; }

    /// Ignores unknown keys, and values that are not numbers.
    void parse(std::string_view key_and_value) {
        const auto [key, text] = gomocup::split(key_and_value);
        std::int64_t value = 0;
        if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc{})
            return;
        value = std::clamp<std::int64_t>(value, 0, std::int64_t{1} << 40);
        if (key == "RULE") variant_ = gomocup::variant_numbered(static_cast<int>(value % 16));
        if (key == "TIMEOUT_TURN") turn_ = Millis{value};
        if (key == "TIMEOUT_MATCH") match_ = Millis{value};
        if (key == "TIME_LEFT") left_ = Millis{value};
        if (key == "MAX_MEMORY" && std::exchange(memory_, value) != value) table_bytes_.reset();
        if (key == "MAX_NODE") nodes_ = value;
        if (key == "SHOW_DETAIL") shows_detail_ = value > 0;
    }

    void begin_game() {
        left_.reset();
        table_bytes_.reset();
    }

    /// For a manager that sets a limit for the match but does not count it down.
    void spend(Millis time) {
        if (const auto left = time_left()) left_ = run_down(*left, time);
    }

    Limits limits(Instant request_time) const {
        // Keep a reserve for the latency of the pipe and the scheduler.
        Millis time = turn_ - std::min(Millis{12} + turn_ / 25, Millis{150});
        Limits limits;
        if (const auto left = time_left(); left && share_of_clock(*left, {}) < time) {
            time = share_of_clock(*left, {});
            limits.enough = request_time + time / 2;
        }
        limits.deadline = request_time + time;
        if (nodes_ > 0) limits.nodes = nodes_;
        return limits;
    }

    /// Constant through a game, since a new table takes time to clear and loses every entry.
    std::size_t table_bytes() {
        if (!table_bytes_) table_bytes_ = fitting_table_bytes();
        return *table_bytes_;
    }

private:
    /// No larger than a turn can fill, since clearing it is part of the first turn.
    std::size_t fitting_table_bytes() const {
        constexpr std::int64_t megabyte = 1 << 20;
        constexpr std::int64_t other_memory = 12 * megabyte;
        const Millis turn =
            std::min(turn_, match_.value_or(Millis{0}) > Millis{0} ? *match_ / 20 : turn_);
        const std::int64_t useful =
            std::clamp(turn.count() * megabyte / 20, megabyte, 256 * megabyte);
        if (memory_ == 0) return useful;
        return std::clamp(memory_ - other_memory, megabyte / 16, useful);
    }

    std::optional<Millis> time_left() const {
        if (match_ == Millis{0}) return std::nullopt;
        return left_ ? left_ : match_;
    }

    Variant variant_ = Variant::freestyle;
    Millis turn_{5000};
    std::optional<Millis> match_;
    std::optional<Millis> left_;
    std::int64_t memory_ = 0;
    std::int64_t nodes_ = 0;
    bool shows_detail_ = false;
    std::optional<std::size_t> table_bytes_;
};

}  // namespace gomoku::engine
