// The peak memory of `gomoku convert` and `gomoku judge`, as a multiple of a generated file's size.

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <functional>
#include <numeric>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "random_library.hpp"

namespace gomoku::bench {
namespace {

namespace fs = std::filesystem;

struct Usage {
    double bytes = 0;
    double seconds = 0;
};

/// Runs the `gomoku` beside this program in 2 GB of address space.
Usage run_gomoku(std::vector<std::string> words) {
    words.insert(words.begin(), fs::read_symlink("/proc/self/exe").parent_path() / "gomoku");
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    const int child = fork();
    if (child == 0) {
        const rlimit cap{2'000'000'000, 2'000'000'000};
        setrlimit(RLIMIT_AS, &cap);
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
        execv(arguments[0], arguments.data());
        _exit(127);
    }
    int status = -1;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    if (status != 0) throw std::runtime_error("gomoku failed on " + words.at(2));
    const std::chrono::duration<double> time = std::chrono::seconds(usage.ru_utime.tv_sec) +
                                               std::chrono::microseconds(usage.ru_utime.tv_usec);
    return {static_cast<double>(usage.ru_maxrss) * 1024, time.count()};
}

/// A file's text, as formats for `fmt`.
struct Form {
    std::string name;
    /// Takes the moves and the game's number.
    std::string game;
    /// Takes the colour, x and y from 0, both from 1, both as letters, the row from the bottom, and
    /// a comma for all moves but the first.
    std::string move;
    std::string start;
    std::string end;
};

std::vector<Form> forms() {
    const std::string sgf_move = ";{0}[{5}{6}]";
    const std::string words(4000, 'x');
    return {
        {"SGF", "(;GM[4]PB[Ann]GN[{1}]{0})\n", sgf_move},
        {"SGF in GBK", "(;GM[4]PB[\xCD\xF5\xD0\xA1\xC3\xF7]GN[{1}]{0})\n", sgf_move},
        {"SGF, one comment", words, "", "(;B[hh]C[", "])"},
        {".lib, one comment", words, "", random_library(0) + "\x78\x48", std::string(2, '\0')},
        {".rif", "<game id='{1}' black='1' white='2' bresult='1'><move>{0}</move></game>\n",
         "{5}{7} ", "<database><games>", "</games></database>"},
        {"JSON", R"({{"moves":[{0}]}},)", "{8}[{1},{2}]", R"({"games":[)",
         R"({"moves":[[7,7]]}]})"},
        {"move strings", "{0}\n", "{5}{7}"},
        {"links", "https://gomocalc.com/#/{0}\n", "{5}{7}"},
        {".psq", "Piskvorky 15x15, 0:0, 0\r\n{0}-1\r\n", "{3},{4},0\r\n"},
        {".rec", "Ann\nBo\n{0}", "{1},{2},0\n"},
        {"PlayOK", "[Round \"{1}\"]\n1. {0}1-0\n", "{5}{7} "},
        {"C5", "{{[C5][Ann][Bo]{0}}}\n", ";{0}({5},{7})"},
    };
}

void write_file(const fs::path& path, const Form& form, std::size_t bytes) {
    std::mt19937 random(1);
    std::vector<int> points(225);
    std::iota(points.begin(), points.end(), 0);
    std::vector<std::string> games(1000);
    for (std::string& moves : games) {
        std::shuffle(points.begin(), points.end(), random);
        for (int ply = 0; ply < 45; ++ply) {
            const int x = points[ply] % 15;
            const int y = points[ply] / 15;
            moves += fmt::format(fmt::runtime(form.move), "BW"[ply % 2], x, y, x + 1, y + 1,
                                 static_cast<char>('a' + x), static_cast<char>('a' + y), 15 - y,
                                 ply == 0 ? "" : ",");
        }
    }
    std::ofstream file(path, std::ios::binary);
    file << form.start;
    for (std::size_t number = 0, written = 0; written < bytes; ++number) {
        const auto game =
            fmt::format(fmt::runtime(form.game), games[number % games.size()], number);
        file << game;
        written += game.size();
    }
    file << form.end;
}

void report(const std::string& name, const fs::path& file) {
    const auto bytes = static_cast<double>(fs::file_size(file));
    fmt::print("{:<24} {:>6.1f}", name, bytes / 1e6);
    double slowest = 0;
    for (const std::string format : {"json", "sgf", "moves", "psq"}) {
        std::vector<std::string> words{"convert", file, "--to", format};
        if (format == "psq") words.emplace_back("--game=1");
        const Usage usage = run_gomoku(words);
        fmt::print(" {:>6.2f}", usage.bytes / bytes);
        slowest = std::max(slowest, usage.seconds);
    }
    fmt::print(" {:>10.1f}\n", slowest);
}

void report_all(const fs::path& file, std::size_t bytes) {
    fmt::print("{:<24} {:>6} {:>6} {:>6} {:>6} {:>6} {:>10}\n", "peak / size, from", "MB", "json",
               "sgf", "moves", "psq", "most CPU s");
    for (const Form& form : forms()) {
        write_file(file, form, bytes);
        report(form.name, file);
    }
    write_file(file, {"", "h8 h9 i8 i9" + std::string(100, ' ') + '\n'}, bytes);
    fmt::print("{:<24} {:>6.1f} {:>6.2f}\n", "judge", static_cast<double>(bytes) / 1e6,
               run_gomoku({"judge", file}).bytes / static_cast<double>(bytes));

    std::ofstream(file, std::ios::binary) << random_library(4'000'000);
    report(".lib, 4,000,000 moves", file);
    run_gomoku({"convert", file, "--to", "sgf", "-o", file});
    report("SGF, 4,000,000 moves", file);
}

}  // namespace
}  // namespace gomoku::bench

/// The argument is the files' size in MB.
int main(int argc, char** argv) {
    const auto file = std::filesystem::temp_directory_path() / fmt::format("convert-{}", getpid());
    int status = 0;
    try {
        gomoku::bench::report_all(file, (argc > 1 ? std::stoul(argv[1]) : 50) * 1'000'000);
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        status = 1;
    }
    std::filesystem::remove(file);
    return status;
}
