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

/// Accepts capitals, underscores and leading dashes in the name, a quoted value, and a switch with
/// no value.
std::string normalised_line(const std::string& line) {
    const std::string typed = as_typed(line);
    if (typed.empty() || typed.starts_with('#') || typed.starts_with(';')) return {};
    const std::string body = printable(typed.substr(0, typed.find(" #")));
    const std::size_t equals = body.find('=');
    std::string name = lower_case(body.substr(0, equals));
    std::ranges::replace(name, '_', '-');
    name.erase(0, name.find_first_not_of('-'));
    std::string value = equals == std::string::npos ? "" : printable(body.substr(equals + 1));
    if (value.size() >= 2 && value.front() == '"' && value.back() == '"') {
        value = value.substr(1, value.size() - 2);
    }
    return name + "=" + value;
}

}  // namespace

void read_config_file(const std::string& path, const po::options_description& options,
                      po::variables_map& values) {
    std::string text = read_small_file(path);
    std::ranges::replace(text, '\r', '\n');
    std::istringstream lines(text);
    std::stringstream normalised;
    for (std::string line; std::getline(lines, line);) normalised << normalised_line(line) << '\n';
    try {
        po::store(po::parse_config_file(normalised, options), values);
    } catch (const po::error& error) {
        throw UsageError(path + ": " + error.what());
    }
}

}  // namespace gomoku::cli
