#include <algorithm>
#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>

#include <boost/program_options/parsers.hpp>

#include "gomoku/cli/command_line.hpp"

namespace gomoku::cli {
namespace {

constexpr std::size_t largest_file = 65536;

std::string read_small_file(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    std::string text(largest_file + 1, '\0');
    file.read(text.data(), std::ssize(text));
    if (!file.is_open() || file.bad())
        throw std::system_error(errno, std::generic_category(), path);
    text.resize(file.gcount());
    if (text.size() > largest_file) throw UsageError(path + " is longer than 65,536 bytes");
    if (text.find('\0') != std::string::npos)
        throw UsageError(path + ": save it as UTF-8, not UTF-16");
    return text;
}

/// Without its quotes, if it has them, and without the comment after it.
std::string setting_value(const std::string& text) {
    if (text.starts_with('"')) {
        for (auto end = text.find('"', 1); end != text.npos; end = text.find('"', end + 1)) {
            const std::size_t next = text.find_first_not_of(' ', end + 1);
            if (next == text.npos || text[next] == '#') return text.substr(1, end - 1);
        }
    }
    return printable(text.substr(0, text.find('#')));
}

/// Accepts capitals, underscores and leading dashes in the name, and a switch with no value.
/// Boost's own parser would cut a quoted password short at a `#`.
po::option setting_in(const std::string& line, const po::options_description& options) {
    const std::size_t end = line.find_first_of("=#");
    std::string name = lower_case(line.substr(0, end));
    std::ranges::replace(name, '_', '-');
    name = printable(name.erase(0, name.find_first_not_of('-')));
    if (name.empty() || !options.find_nothrow(name, false)) throw po::unknown_option(name);
    const bool has_value = end != line.npos && line[end] == '=';
    const std::string value = has_value ? setting_value(printable(line.substr(end + 1))) : "";
    return {name, std::vector{value}};
}

}  // namespace

void read_config_file(const std::string& path, const po::options_description& options,
                      po::variables_map& values) {
    std::string text = read_small_file(path);
    std::ranges::replace(text, '\r', '\n');
    std::istringstream lines(text);
    po::parsed_options settings(&options);
    try {
        for (std::string line; std::getline(lines, line);) {
            const std::string typed = as_typed(line);
            if (typed.empty() || typed.starts_with('#') || typed.starts_with(';')) continue;
            settings.options.push_back(setting_in(typed, options));
        }
        po::store(settings, values);
    } catch (const po::error& error) {
        throw UsageError(path + ": " + error.what());
    }
}

}  // namespace gomoku::cli
