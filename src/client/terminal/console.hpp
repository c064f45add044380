#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <string>

#include "gomoku/client/connection.hpp"
#include "gomoku/protocol/line_reader.hpp"

namespace gomoku::client::terminal {

/// A script has no user to cancel it.
inline constexpr std::chrono::minutes script_reconnects_for{1};

/// Standard input and output: a person at a terminal, or a script on a pipe.
class Console {
public:
    Console();

    /// True if input is piped. Each line then waits until `is_ready`; typed lines run at once.
    bool scripted() const { return scripted_; }
    bool coloured() const { return coloured_; }
    /// By Ctrl-C.
    static bool interrupted();

    /// Blocks until there is network activity or, if no line is queued, input. Throws
    /// `std::runtime_error` at a line that is too long.
    void wait(Network& network);
    /// The next line that is not blank, if one has come.
    const std::string* peek() const { return lines_.empty() ? nullptr : &lines_.front(); }
    std::string take();
    /// Nothing at the end of the input, or on Ctrl-C.
    std::optional<std::string> await_line(Network& network);
    /// No line is left, and none will come.
    bool at_eof() const { return ended_ && lines_.empty(); }

    /// In a terminal, long lines are broken between words.
    static void print(const std::string& text);
    static void print_error(const std::string& text);
    void ring_bell() const;

private:
    void read();

    bool scripted_;
    bool coloured_;
    bool ended_ = false;
    LineReader reader_{max_command_bytes};
    std::deque<std::string> lines_;
};

}  // namespace gomoku::client::terminal
