#pragma once

#include <deque>
#include <optional>
#include <string>
#include <variant>

#include "gomoku/protocol/classic.hpp"
#include "gomoku/protocol/message.hpp"

namespace gomoku {

/// Stands between a classic client and its room. The client draws its own stones unasked and
/// cannot be corrected, so this follows what the client believes, and has the game called off
/// when that stops being true.
class ClassicAdapter {
public:
    /// A command for the lobby, or the reason to call the game off.
    using Output = std::variant<Command, EndReason>;

    void on_request(const classic::Request& request);
    void on_message(const Message& message);

    std::optional<Output> take_output();
    bool has_reply() const { return !replies_.empty(); }
    std::optional<std::string> take_reply();

    /// The connection should close once the replies are out.
    bool done() const { return done_; }

private:
    void place(Point point);
    void withdraw(Point point);
    void follow(const Snapshot& snapshot);
    void follow(const Event& event);
    void follow(const event::Moved& moved);
    void follow(const event::Undone& undone);
    void follow(const Refusal& refused);
    void announce(const Result& result);
    void end_with(std::string reply);
    bool has_unsent_stone() const;

    std::deque<Output> outputs_;
    std::deque<std::string> replies_;
    bool joined_ = false;
    bool done_ = false;
    Status status_ = Status::waiting;
    Seat seat_;
    std::vector<Seat> order_;
    std::vector<Point> stones_;
    std::optional<Point> own_last_stone_;
    /// Clicked before the opponent arrived.
    std::optional<Point> held_stone_;
    /// The client clicked before it saw a stone, and so is Black for good.
    bool believes_black_ = false;
};

}  // namespace gomoku
