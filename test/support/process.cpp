#include "process.hpp"

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

namespace gomoku::test {
namespace {

namespace fs = std::filesystem;

std::vector<char*> c_strings(Words& words) {
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

/// The reading end, and the writing end.
std::pair<Stream, Stream> open_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot open a pipe");
    return {Stream(ends[0]), Stream(ends[1])};
}

}  // namespace

std::string program(const std::string& name) {
    const char* installed = std::getenv("GOMOKU_PROGRAMS");
    return (installed ? installed : fs::read_symlink("/proc/self/exe").parent_path()) / name;
}

TemporaryFolder::TemporaryFolder() {
    std::string pattern = (fs::temp_directory_path() / "gomoku-test-XXXXXX").string();
    if (!mkdtemp(pattern.data())) throw std::runtime_error("cannot make a folder");
    path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

Process::Process(const Words& command, const Words& environment) {
    Words words = command;
    Words variables = environment;
    variables.push_back("HOME=" + home().string());
    if (const char* path = std::getenv("PATH")) variables.push_back(std::string("PATH=") + path);

    std::array<Stream, 3> childs_ends;
    std::tie(childs_ends[0], in) = open_pipe();
    std::tie(out, childs_ends[1]) = open_pipe();
    std::tie(err, childs_ends[2]) = open_pipe();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int standard = 0; standard < 3; ++standard) {
        posix_spawn_file_actions_adddup2(&actions, childs_ends[standard].descriptor(), standard);
    }
    const int error = posix_spawnp(&id_, words.front().c_str(), &actions, nullptr,
                                   c_strings(words).data(), c_strings(variables).data());
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::runtime_error("cannot start " + words.front());
}

Process::~Process() {
    if (id_ < 0) return;
    // Asked nicely first, so that Xvfb clears its socket away.
    signal(SIGTERM);
    if (eventually([this] { return waitpid(id_, nullptr, WNOHANG) != 0; })) return;
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const {
    if (id_ > 0) kill(id_, number);
}

int Process::wait() {
    int status = 0;
    if (!eventually([&] { return waitpid(id_, &status, WNOHANG) != 0; })) {
        throw std::runtime_error("the process did not end");
    }
    id_ = -1;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

Finished run(const Words& command, const std::string& input, const Words& environment) {
    Process process(command, environment);
    process.in.write(input);
    process.in.close();
    Finished finished{0, process.out.read_rest(), process.err.read_rest()};
    finished.status = process.wait();
    return finished;
}

std::string bytes_of(const fs::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return true;
}

}  // namespace gomoku::test
