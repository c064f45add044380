#include "gomoku/cli/command_line.hpp"

#include <iostream>

#include <boost/program_options/parsers.hpp>

#include "gomoku/core/text.hpp"

namespace gomoku::cli {

int run_program(std::string_view name, int argc, char** argv,
                const std::function<int(const Arguments&)>& body) {
    try {
        return body(Arguments(argv + 1, argv + argc));
    } catch (const UsageError& error) {
        std::cerr << name << ": " << printable(error.what()) << " (see --help)\n";
        return 2;
    } catch (const std::exception& error) {
        std::cerr << name << ": " << printable(error.what()) << '\n';
        return 1;
    }
}

po::typed_value<int>* number(int fallback) {
    return po::value<int>()->value_name("N")->default_value(fallback);
}

bool parse(const Arguments& arguments, po::options_description& options, const Help& help,
           po::variables_map& values, const po::positional_options_description& positional) {
    options.add_options()("help,h", "show this help")("version", "show the version");
    // An abbreviation that works today would break when a later flag shares its start.
    const int style =
        po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    try {
        po::command_line_parser parser(arguments);
        po::store(parser.options(options).positional(positional).style(style).run(), values);
        // This is what insists on required options.
        if (!values.contains("help") && !values.contains("version")) po::notify(values);
    } catch (const po::too_many_positional_options_error&) {
        throw UsageError("unexpected argument: each value needs its --flag");
    } catch (const po::error& error) {
        throw UsageError(error.what());
    }
    if (values.contains("help")) {
        std::cout << help.usage << "\n\n" << options << '\n' << help.examples << '\n';
    } else if (values.contains("version")) {
        std::cout << "Gomoku " GOMOKU_VERSION "\n";
    } else {
        return true;
    }
    return false;
}

int bounded(const po::variables_map& values, const std::string& option, int least, int most) {
    const int value = values[option].as<int>();
    if (value >= least && value <= most) return value;
    throw UsageError("--" + option + " must be from " + std::to_string(least) + " to " +
                     std::to_string(most) + ", not " + std::to_string(value));
}

}  // namespace gomoku::cli
