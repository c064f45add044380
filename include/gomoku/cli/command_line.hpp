#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/positional_options.hpp>
#include <boost/program_options/variables_map.hpp>

#include "gomoku/core/spelling.hpp"
#include "gomoku/core/text.hpp"

/// What the programs' command lines have in common.
namespace gomoku::cli {

namespace po = boost::program_options;

using Arguments = std::vector<std::string>;

/// The command line is wrong: one line on standard error, and exit status 2.
class UsageError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Runs a program's body, and turns what it throws into one line and an exit status.
int run_program(std::string_view name, int argc, char** argv,
                const std::function<int(const Arguments&)>& body);

struct Help {
    std::string usage;
    std::string examples;
};

/// An `int` option with a default, which the help shows as `N`.
po::typed_value<int>* number(int fallback);

/// Adds `--help` and `--version`. Returns false if it has answered one of them.
bool parse(const Arguments& arguments, po::options_description& options, const Help& help,
           po::variables_map& values, const po::positional_options_description& positional = {});

/// Adds a file's `option = value` lines, where the command line has not said otherwise. A `#`
/// begins a comment, except within a quoted value.
void read_config_file(const std::string& path, const po::options_description& options,
                      po::variables_map& values);

/// The value of an `int` option, which must lie within the bounds.
int bounded(const po::variables_map& values, const std::string& option, int least, int most);

/// The value of a string option that names one of an enum's values.
template <Spelled E>
E named(const po::variables_map& values, const std::string& option) {
    const auto& text = values[option].as<std::string>();
    if (const auto found = from_name<E>(lower_case(as_typed(text)))) return *found;
    std::string known;
    for (const std::string_view name : spellings(E{})) {
        known.append(known.empty() ? "" : ", ").append(name);
    }
    throw UsageError("--" + option + " must be one of " + known + ", not '" + text + "'");
}

}  // namespace gomoku::cli
