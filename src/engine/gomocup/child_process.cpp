#include "child_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gomoku::engine {
namespace {

constexpr std::size_t max_reply_length = 200;
constexpr std::size_t max_bytes_per_reply = std::size_t{4} << 20;
constexpr Millis poll_interval{20};
constexpr Millis exit_timeout{200};

/// Returns an error number, or 0.
int spawn(const std::filesystem::path& program, int socket, int& process) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, socket, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    posix_spawn_file_actions_addchdir_np(&actions, program.parent_path().c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    std::string path = program;
    const std::array<char*, 2> arguments{path.data(), nullptr};
    const int error =
        posix_spawn(&process, path.c_str(), &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

}  // namespace

ChildProcess::ChildProcess(const std::filesystem::path& program) {
    // Unlike a pipe, a socket can be written to without risk of SIGPIPE.
    std::array<int, 2> ends{-1, -1};
    const int error = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0
                          ? spawn(program, ends[1], process_)
                          : errno;
    close(ends[1]);
    socket_ = ends[0];
    if (error == 0) return;
    close(socket_);
    throw ExternalEngineFailure(FailureKind::cannot_start,
                                program.string() + ": " + std::generic_category().message(error));
}

ChildProcess::~ChildProcess() {
    constexpr std::string_view end = "END\r\n";
    ::send(socket_, end.data(), end.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    pollfd hang_up{socket_, POLLRDHUP, 0};
    poll(&hang_up, 1, static_cast<int>(exit_timeout.count()));
    kill(-process_, SIGKILL);
    waitpid(process_, nullptr, 0);
    close(socket_);
}

void ChildProcess::send(const std::string& line) {
    bytes_since_sending_ = 0;
    // If it has died or stopped reading, waiting for its reply will show that.
    const std::string bytes = line + "\r\n";
    ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

std::optional<std::string> ChildProcess::read_line(Instant deadline, const std::stop_token& stop) {
    for (;;) {
        while (taken_ < unread_.size()) {
            const char next = unread_[taken_++];
            if (next == '\n' || next == '\r') return std::exchange(line_, {});
            if (line_.size() < max_reply_length) line_ += next;
        }
        const Millis left = elapsed(std::chrono::steady_clock::now(), deadline);
        if (left <= Millis{0} || stop.stop_requested()) return std::nullopt;
        if (!read_more(std::min(left, poll_interval)))
            throw ExternalEngineFailure(FailureKind::died);
        if (bytes_since_sending_ > max_bytes_per_reply)
            throw ExternalEngineFailure(FailureKind::too_much_output);
    }
}

/// Returns false at the end of its output.
bool ChildProcess::read_more(Millis timeout) {
    pollfd watched{socket_, POLLIN, 0};
    if (poll(&watched, 1, static_cast<int>(timeout.count())) <= 0) return true;
    std::array<char, 4096> bytes{};
    const auto count = read(socket_, bytes.data(), bytes.size());
    if (count <= 0) return false;
    unread_.assign(bytes.data(), count);
    taken_ = 0;
    bytes_since_sending_ += count;
    return true;
}

}  // namespace gomoku::engine
