#include "console.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <sstream>

#include <sys/ioctl.h>
#include <unistd.h>

#include "gomoku/core/text.hpp"
#include "gomoku/i18n/translate.hpp"

namespace gomoku::client::terminal {
namespace {

volatile std::sig_atomic_t interruption = 0;

bool wants_colour() {
    const char* no_colour = std::getenv("NO_COLOR");
    const char* term = std::getenv("TERM");
    return isatty(STDOUT_FILENO) && !(no_colour && *no_colour != '\0') &&
           !(term && std::string_view(term) == "dumb");
}

/// 0 if the output is not a terminal. It may be resized at any time.
std::size_t screen_columns() {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

/// An indented line is a row of a list or a table, and goes on under its last cell.
std::size_t hanging_indent(std::string_view line, std::size_t columns) {
    const std::size_t gap = line.substr(0, line.find_last_not_of(' ')).rfind("  ");
    if (!line.starts_with(' ') || gap == line.npos) return 0;
    const std::size_t indent = columns_of(line.substr(0, gap + 2));
    return indent <= columns / 2 ? indent : 2;
}

/// Breaks only at spaces, so that a link stays whole. What is coloured is a picture, and is left.
std::string wrapped(const std::string& line, std::size_t columns) {
    if (columns == 0 || line.find('\x1b') != line.npos) return line;
    const std::size_t indent = hanging_indent(line, columns);
    std::string text;
    std::size_t used = 0;
    for (std::size_t done = 0; done < line.size();) {
        const std::size_t start = std::min(line.find_first_not_of(' ', done), line.size());
        const std::size_t end = std::min(line.find(' ', start), line.size());
        std::string word = line.substr(done, end - done);
        if (used > indent && start < end && used + columns_of(word) > columns) {
            text += '\n';
            used = 0;
            word.replace(0, start - done, indent, ' ');
        }
        text += word;
        used += columns_of(word);
        done = end;
    }
    return text;
}

}  // namespace

Console::Console() : scripted_(!isatty(STDIN_FILENO)), coloured_(wants_colour()) {
    std::signal(SIGINT, [](int) { interruption = 1; });
}

bool Console::interrupted() {
    return interruption != 0;
}

void Console::wait(Network& network) {
    // SIGINT may be delivered to another thread, so wake periodically to check for it.
    constexpr Millis longest_sleep{250};
    if (network.wait(ended_ || !lines_.empty() ? -1 : STDIN_FILENO, longest_sleep)) read();
}

void Console::read() {
    std::array<char, 1024> input{};
    const auto count = ::read(STDIN_FILENO, input.data(), input.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) return;
    ended_ = count <= 0;
    std::ranges::replace(input, '\r', '\n');
    // The last line may lack its ending.
    reader_.feed(ended_ ? "\n" : std::string_view(input.data(), count));
    while (const auto line = reader_.next()) {
        if (!as_typed(*line).empty()) lines_.emplace_back(*line);
    }
    if (reader_.overflowed()) throw std::runtime_error(tr(refusal::too_large().message));
}

std::string Console::take() {
    std::string line = std::move(lines_.front());
    lines_.pop_front();
    return line;
}

std::optional<std::string> Console::await_line(Network& network) {
    while (!peek()) {
        if (at_eof() || interrupted()) return std::nullopt;
        wait(network);
    }
    return take();
}

void Console::print(const std::string& text) {
    const std::size_t columns = screen_columns();
    std::istringstream lines(text + '\n');
    std::string shown;
    for (std::string line; std::getline(lines, line);) shown += wrapped(line, columns) + '\n';
    std::cout << shown << std::flush;
}

void Console::print_error(const std::string& text) {
    std::cerr << text << '\n';
}

void Console::ring_bell() const {
    if (!scripted_ && isatty(STDOUT_FILENO)) std::cout << '\a' << std::flush;
}

}  // namespace gomoku::client::terminal
