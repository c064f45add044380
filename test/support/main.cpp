#define CATCH_CONFIG_RUNNER

#include <csignal>

#include <spdlog/spdlog.h>

#include "catch.hpp"

int main(int argc, char** argv) {
    std::signal(SIGPIPE, SIG_IGN);
    spdlog::set_level(spdlog::level::off);
    return Catch::Session().run(argc, argv);
}
