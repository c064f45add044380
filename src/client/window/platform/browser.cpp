#include "browser.hpp"

#include <array>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gomoku::client::window {

void Browser::open(const std::string& link) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    // The browser outlives us, and must not hold on to the port that we host on.
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

    std::string program = "xdg-open";
    Opening opening{-1, link};
    const std::array<char*, 3> arguments{program.data(), opening.link.data(), nullptr};
    if (posix_spawnp(&opening.process, program.c_str(), &actions, &attributes, arguments.data(),
                     environ) != 0)
        opening.process = -1;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    openings_.push_back(std::move(opening));
}

std::optional<std::string> Browser::take_failure() {
    std::optional<std::string> failed;
    std::erase_if(openings_, [&](const Opening& each) {
        int status = 0;
        if (each.process >= 0 && waitpid(each.process, &status, WNOHANG) == 0) return false;
        if (each.process < 0 || (WIFEXITED(status) && WEXITSTATUS(status) != 0)) failed = each.link;
        return true;
    });
    return failed;
}

}  // namespace gomoku::client::window
