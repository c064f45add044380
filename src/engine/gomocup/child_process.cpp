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
constexpr std::size_t max_logged_length = 4096;
constexpr std::size_t max_bytes_per_reply = std::size_t{4} << 20;
constexpr Millis poll_interval{20};
constexpr Millis exit_timeout{200};

/// Returns an error number, or 0.
int spawn(const std::filesystem::path& program, int socket, int error_socket, int& process) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, socket, STDOUT_FILENO);
    if (error_socket >= 0) {
        posix_spawn_file_actions_adddup2(&actions, error_socket, STDERR_FILENO);
    } else {
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    }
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

std::string exit_text(int status) {
    return WIFEXITED(status) ? "exited with status " + std::to_string(WEXITSTATUS(status))
                             : "ended by signal " + std::to_string(WTERMSIG(status));
}

}  // namespace

ChildProcess::ChildProcess(const std::filesystem::path& program, DialogueListener listener)
    : listener_(std::move(listener)) {
    // Unlike a pipe, a socket can be written to without risk of SIGPIPE.
    const auto open_pair = [](std::array<int, 2>& ends) {
        return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0;
    };
    std::array<int, 2> ends{-1, -1};
    std::array<int, 2> error_ends{-1, -1};
    const int error = open_pair(ends) && (!listener_ || open_pair(error_ends))
                          ? spawn(program, ends[1], error_ends[1], process_)
                          : errno;
    close(ends[1]);
    close(error_ends[1]);
    replies_.socket = ends[0];
    errors_.socket = error_ends[0];
    if (error == 0) {
        tell(DialogueSource::note, "started " + program.string());
        return;
    }
    close(replies_.socket);
    close(errors_.socket);
    throw ExternalEngineFailure(FailureKind::cannot_start,
                                program.string() + ": " + std::generic_category().message(error));
}

ChildProcess::~ChildProcess() {
    if (!replies_.ended) send("END");
    // Its last words may say why it failed.
    const Instant deadline = std::chrono::steady_clock::now() + exit_timeout;
    const auto is_open = [&] { return !replies_.ended || (errors_.socket >= 0 && !errors_.ended); };
    while (is_open() && std::chrono::steady_clock::now() < deadline) {
        read_more(poll_interval);
        unread_.clear();
    }
    end_line(replies_);
    end_line(errors_);
    kill(-process_, SIGKILL);
    int status = 0;
    waitpid(process_, &status, 0);
    tell(DialogueSource::note, is_open() ? "killed" : exit_text(status));
    close(replies_.socket);
    close(errors_.socket);
}

void ChildProcess::send(const std::string& line) {
    replies_.bytes_since_sending = errors_.bytes_since_sending = 0;
    tell(DialogueSource::host, line);
    // If it has died or stopped reading, waiting for its reply will show that.
    const std::string bytes = line + "\r\n";
    ::send(replies_.socket, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

std::optional<std::string> ChildProcess::read_line(Instant deadline, const std::stop_token& stop) {
    while (unread_.empty()) {
        if (replies_.ended) throw ExternalEngineFailure(FailureKind::died);
        const Millis left = elapsed(std::chrono::steady_clock::now(), deadline);
        if (left <= Millis{0} || stop.stop_requested()) return std::nullopt;
        read_more(std::min(left, poll_interval));
        if (replies_.bytes_since_sending > max_bytes_per_reply)
            throw ExternalEngineFailure(FailureKind::too_much_output);
    }
    std::string line = std::move(unread_.front());
    unread_.pop_front();
    return line;
}

void ChildProcess::read_more(Millis timeout) {
    const auto watch = [](const Output& output) {
        return pollfd{output.ended ? -1 : output.socket, POLLIN, 0};
    };
    std::array watched{watch(errors_), watch(replies_)};
    if (poll(watched.data(), watched.size(), static_cast<int>(timeout.count())) <= 0) return;
    if (watched[0].revents != 0) read_from(errors_);
    if (watched[1].revents != 0) read_from(replies_);
}

void ChildProcess::read_from(Output& output) {
    std::array<char, 4096> bytes{};
    const auto count = read(output.socket, bytes.data(), bytes.size());
    output.ended = count <= 0;
    if (output.ended) return;
    output.bytes_since_sending += count;
    // A flood must not fill the log's disk.
    if (output.bytes_since_sending > max_bytes_per_reply) return;
    for (const char next : std::string_view(bytes.data(), count)) {
        if (next == '\n' || next == '\r') {
            end_line(output);
        } else if (output.partial_line.size() < max_logged_length) {
            output.partial_line += next;
        }
    }
}

void ChildProcess::end_line(Output& output) {
    const std::string line = std::exchange(output.partial_line, {});
    if (line.empty()) return;
    tell(output.source, line);
    if (output.source == DialogueSource::engine)
        unread_.push_back(line.substr(0, max_reply_length));
}

void ChildProcess::tell(DialogueSource source, std::string_view lines) const {
    // BOARD is sent in one piece.
    while (listener_ && !lines.empty()) {
        const std::size_t end = std::min(lines.find("\r\n"), lines.size());
        listener_(source, lines.substr(0, end));
        lines.remove_prefix(std::min(end + 2, lines.size()));
    }
}

}  // namespace gomoku::engine
