#include "server.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <stdexcept>
#include <system_error>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "timing.hpp"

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

ScratchFolder::ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "gomoku-bench-XXXXXX";
    if (!mkdtemp(name.data())) throw std::system_error(errno, std::generic_category(), name);
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::vector<std::string> relay_command(const std::filesystem::path& data,
                                       std::vector<std::string> flags, const std::string& program) {
    flags.insert(flags.begin(), {program, "--bind=127.0.0.1", "--port=0", "--max-per-address=0",
                                 "--data=" + data.string()});
    return flags;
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
    std::vector<double> times(201);
    for (double& time : times) {
        const auto start = Clock::now();
        if (write(file, page.data(), page.size()) < 0 || fdatasync(file) != 0) {
            throw std::runtime_error("cannot write " + path.string());
        }
        time = milliseconds_since(start);
    }
    close(file);
    std::filesystem::remove(path);
    return quantile(times, 0.5);
}

}  // namespace gomoku::bench
