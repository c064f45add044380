#include "flags.hpp"

#include "gomoku/cli/language.hpp"

namespace gomoku {

std::string text_option(const cli::po::variables_map& values, const std::string& option) {
    return values.contains(option) ? values[option].as<std::string>() : "";
}

void add_analysis_options(cli::po::options_description& options) {
    auto add = options.add_options();
    add("rule", cli::po::value<std::string>()->value_name("RULE"),
        "freestyle, standard, renju or caro, in place of the file's");
    add("lang", cli::po::value<std::string>()->value_name("LANGUAGE"),
        "en or zh_CN; by default, the locale's");
}

std::optional<Rule> rule_option(const cli::po::variables_map& values) {
    if (!values.contains("rule")) return std::nullopt;
    return cli::named<Rule>(values, "rule");
}

void apply_language_option(const cli::po::variables_map& values) {
    set_language(values.contains("lang") ? cli::language(text_option(values, "lang"))
                                         : system_language());
}

}  // namespace gomoku
