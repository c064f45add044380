#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "stream.hpp"

namespace gomoku::test {

using Words = std::vector<std::string>;

/// One of the project's programs, which stand beside the tests unless GOMOKU_PROGRAMS says where.
std::string program(const std::string& name);

class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// A child with a home of its own, and no environment but PATH and the given variables.
/// It is killed if it outlives this.
class Process {
public:
    explicit Process(const Words& command, const Words& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    const std::filesystem::path& home() const { return home_.path(); }
    int id() const { return id_; }
    void signal(int number) const;
    /// The exit status, or minus the signal that ended it.
    int wait();

    Stream in;
    Stream out;
    Stream err;

private:
    TemporaryFolder home_;
    int id_ = -1;
};

struct Finished {
    int status = 0;
    std::string out;
    std::string err;
};

/// The input must fit a pipe's buffer, or be read as it comes.
Finished run(const Words& command, const std::string& input = {}, const Words& environment = {});

std::string bytes_of(const std::filesystem::path& file);

/// For a condition that nothing announces. Returns false if patience runs out.
bool eventually(const std::function<bool()>& condition);

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace gomoku::test
