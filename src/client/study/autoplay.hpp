#pragma once

#include <optional>

#include "gomoku/core/clock.hpp"

namespace gomoku::client {

/// Paces a line that is played out by itself.
class Autoplay {
public:
    static constexpr Millis stone_pause{800};

    void start() {
        is_on_ = true;
        since_.reset();
    }
    void stop() { is_on_ = false; }

    /// True once after each pause. The first pause begins with the first call.
    bool is_due(Instant now, Millis pause = stone_pause) {
        if (!is_on_) return false;
        if (!since_) since_ = now;
        if (now - *since_ < pause) return false;
        since_ = now;
        return true;
    }

private:
    bool is_on_ = false;
    std::optional<Instant> since_;
};

}  // namespace gomoku::client
