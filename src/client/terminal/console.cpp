#include "console.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <iostream>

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
    std::cout << text << '\n' << std::flush;
}

void Console::print_error(const std::string& text) {
    std::cerr << text << '\n';
}

void Console::ring_bell() const {
    if (!scripted_ && isatty(STDOUT_FILENO)) std::cout << '\a' << std::flush;
}

}  // namespace gomoku::client::terminal
