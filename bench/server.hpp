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

void raise_open_file_limit();

/// The median time to append a page to a file in this folder and make it durable.
double fsync_milliseconds(const std::filesystem::path& folder);

}  // namespace gomoku::bench
