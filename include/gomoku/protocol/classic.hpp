#pragma once

// The wire format of the original Python programs: `verb|arguments`, with no terminator.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "gomoku/core/clock.hpp"
#include "gomoku/core/point.hpp"

namespace gomoku::classic {

inline constexpr std::string_view join = "join|";
inline constexpr std::string_view success = "success|";
inline constexpr std::string_view full = "full|";
inline constexpr std::string_view exit = "exit|";

std::string move(Point point);
std::string withdraw(Point point);
std::string over(std::string_view text);

/// The client takes each read of 1,024 bytes for one message, so each is padded to just that.
inline constexpr std::size_t frame_bytes = 1024;
std::string frame(std::string_view message);

struct Join {};
struct Place {
    Point point;
};
struct Withdraw {
    Point point;
};
/// The client's opinion that it has won.
struct Claim {};
struct Exit {};
/// Nothing after this can be read.
struct Garbage {};

using Request = std::variant<Join, Place, Withdraw, Claim, Exit, Garbage>;

/// After this much silence, `move|7,1` is not the start of `move|7,12`.
inline constexpr Millis settle_time{100};

/// Cuts a classic client's stream into requests, however the bytes are split or glued.
class Reader {
public:
    void feed(std::string_view bytes) { buffer_ += bytes; }

    /// Pass `settled` once the stream has been silent for `settle_time`.
    std::optional<Request> next(bool settled = false);

    bool has_partial_request() const { return !buffer_.empty(); }

private:
    std::string buffer_;
    bool in_claim_text_ = false;
};

}  // namespace gomoku::classic
