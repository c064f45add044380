#pragma once

#include <filesystem>
#include <string>

#include "gomoku/store/folder.hpp"

#include "process.hpp"

namespace gomoku::test {

/// A Gomocup engine that notes what it is told, and runs `on_turn` when asked for a move.
/// `first_cases` are branches of the shell's `case`, tried before its own.
struct FakeEngine : TemporaryFolder {
    explicit FakeEngine(const std::string& on_turn, const std::string& first_cases = {}) {
        replace_file(
            file(),
            "#!/bin/sh\nn=0\nwhile read -r line; do\n  echo \"$line\" >>heard\n  case $line in\n" +
                first_cases +
                "\n    START*) echo OK ;;\n    RESTART*|SWAP2BOARD*) echo UNKNOWN; read -r line "
                ";;\n"
                "    BEGIN*|TURN*|DONE*) " +
                on_turn + " ;;\n    END*) exit ;;\n  esac\ndone\n");
        std::filesystem::permissions(file(), std::filesystem::perms::owner_all);
    }

    std::filesystem::path file() const { return path() / "pbrain-fake"; }

    std::string heard() const { return bytes_of(path() / "heard"); }
};

/// The `first_cases` of an engine that complains of caro, and would then play on.
inline const std::string rejects_caro = R"("INFO rule 9"*) echo "ERROR no rule 9 here" ;;)";

}  // namespace gomoku::test
