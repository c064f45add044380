#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace gomoku::bench {

/// A program, by default one beside this one, serving on loopback for as long as this lives.
class Server {
public:
    explicit Server(std::vector<std::string> command);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    std::uint16_t port() const { return port_; }
    /// Of all its threads.
    double cpu_seconds() const;
    double resident_kib() const;

private:
    int process_ = -1;
    std::uint16_t port_ = 0;
};

/// A new folder under TMPDIR, which goes with all that it holds when this does.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// For a relay that takes any number of connections from loopback, on a free port.
std::vector<std::string> relay_command(const std::filesystem::path& data,
                                       std::vector<std::string> flags = {},
                                       const std::string& program = "relay");

void raise_open_file_limit();

/// The median time to append a page to a file in this folder and make it durable.
double fsync_milliseconds(const std::filesystem::path& folder);

}  // namespace gomoku::bench
