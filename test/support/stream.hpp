#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include <poll.h>
#include <unistd.h>

namespace gomoku::test {

/// Only a failing test waits this long.
inline constexpr std::chrono::milliseconds patience{30'000};

/// Owns a socket or one end of a pipe. Reads block, and throw when patience runs out.
class Stream {
public:
    explicit Stream(int descriptor = -1) : descriptor_(descriptor) {}
    Stream(Stream&& other) noexcept { *this = std::move(other); }
    Stream& operator=(Stream&& other) noexcept {
        std::swap(descriptor_, other.descriptor_);
        std::swap(seen_, other.seen_);
        std::swap(taken_, other.taken_);
        return *this;
    }
    ~Stream() { close(); }

    int descriptor() const { return descriptor_; }

    void close() {
        if (descriptor_ >= 0) ::close(std::exchange(descriptor_, -1));
    }

    /// Returns false if the other end has gone.
    bool write(std::string_view bytes) const {
        return ::write(descriptor_, bytes.data(), bytes.size()) ==
               static_cast<ssize_t>(bytes.size());
    }

    /// One read of at most 1,024 bytes; empty at the end.
    std::string read_once() {
        pollfd watched{descriptor_, POLLIN, 0};
        if (poll(&watched, 1, static_cast<int>(patience.count())) <= 0) {
            throw std::runtime_error("timed out after reading: " + seen_);
        }
        std::array<char, 1024> bytes{};
        const auto count = ::read(descriptor_, bytes.data(), bytes.size());
        return {bytes.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
    }

    /// What follows the last call, up to `text`, which is skipped. Throws if it never comes.
    std::string read_until(std::string_view text) {
        while (seen_.find(text, taken_) == std::string::npos) {
            if (!read_more())
                throw std::runtime_error("ended before '" + std::string(text) + "': " + seen_);
        }
        const std::size_t found = seen_.find(text, taken_);
        const std::size_t from = std::exchange(taken_, found + text.size());
        return seen_.substr(from, found - from);
    }

    /// The bytes that follow the last call. Throws if they never come.
    std::string read(std::size_t count) {
        while (seen_.size() < taken_ + count) {
            if (!read_more()) throw std::runtime_error("ended too soon: " + seen_);
        }
        return seen_.substr(std::exchange(taken_, taken_ + count), count);
    }

    /// Waits to learn whether anything follows the last call.
    bool at_end() { return taken_ == seen_.size() && !read_more(); }

    /// What follows the last call, to the end.
    std::string read_rest() {
        while (read_more()) {
        }
        return seen_.substr(std::exchange(taken_, seen_.size()));
    }

private:
    bool read_more() {
        const std::string more = read_once();
        seen_ += more;
        return !more.empty();
    }

    int descriptor_ = -1;
    std::string seen_;
    std::size_t taken_ = 0;
};

}  // namespace gomoku::test
