#include "server.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <ctime>
#include <fstream>
#include <stdexcept>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gomoku::bench {

Server::Server(std::vector<std::string> command) {
    command.front() =
        std::filesystem::read_symlink("/proc/self/exe").parent_path() / command.front();
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(),
                           [](std::string& word) { return word.data(); });
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot open a pipe");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn(&process_, arguments.front(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);

    std::string greeting(100, '\0');
    const auto count = read(ends[0], greeting.data(), greeting.size());
    close(ends[0]);
    if (count <= 0) throw std::runtime_error("cannot start " + command.front());
    port_ = static_cast<std::uint16_t>(std::stoi(greeting.substr(greeting.find(':') + 1)));
}

Server::~Server() {
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
}

double Server::cpu_seconds() const {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(process_, &clock) != 0 || clock_gettime(clock, &time) != 0) {
        throw std::runtime_error("the server has gone");
    }
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double Server::resident_kib() const {
    double pages = 0;
    std::ifstream("/proc/" + std::to_string(process_) + "/statm") >> pages >> pages;
    return pages * getpagesize() / 1024;
}

void raise_open_file_limit() {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

double fsync_milliseconds(const std::filesystem::path& folder) {
    const std::filesystem::path path = folder / "fsync";
    const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    const std::array<char, 4096> page{};
    std::array<double, 201> times{};
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        if (write(file, page.data(), page.size()) < 0 || fdatasync(file) != 0) {
            throw std::runtime_error("cannot write " + path.string());
        }
        time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                   .count();
    }
    close(file);
    std::filesystem::remove(path);
    std::ranges::sort(times);
    return times[times.size() / 2];
}

}  // namespace gomoku::bench
