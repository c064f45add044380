#pragma once

#include <csignal>
#include <cstdint>
#include <string>

#include "process.hpp"

namespace gomoku::test {

inline Words relay_command(const Words& flags = {}, const std::string& port = "0") {
    // At idle priority an analysis would starve on a busy machine.
    Words command{program("relay"), "--bind", "127.0.0.1", "--port", port, "--eager-analysis"};
    command.insert(command.end(), flags.begin(), flags.end());
    return command;
}

/// The real program, once it listens.
struct RelayProcess : Process {
    explicit RelayProcess(const Words& command) : Process(command) {
        out.read_until("listening on 127.0.0.1:");
        port_text = out.read_until("\n");
        port = static_cast<std::uint16_t>(std::stoi(port_text));
    }

    void kill() {
        signal(SIGKILL);
        wait();
    }

    std::string port_text;
    std::uint16_t port = 0;
};

}  // namespace gomoku::test
