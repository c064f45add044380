#pragma once

// How the commands take records in, and give them out.

#include <optional>
#include <span>
#include <vector>

#include "gomoku/cli/command_line.hpp"
#include "gomoku/records/format.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku {

/// `--game`, `--encoding`, `--size`, and the file, for which it returns the position.
cli::po::positional_options_description add_input_options(cli::po::options_description& options);
/// Every game in the file, or the one asked for. Warnings go to standard error.
std::vector<records::Record> read_input(const cli::po::variables_map& values);
/// As `read_input`, but several games are a usage error.
records::Record read_one_game(const cli::po::variables_map& values);

/// `--to` and `--output`.
void add_output_options(
    cli::po::options_description& options,
    const char* formats = "json, sgf, psq or moves; otherwise by the output's extension");
/// Nothing if neither option was given, unless a format is `required`.
std::optional<records::Format> output_format(const cli::po::variables_map& values,
                                             bool required = false);
void write_output(std::span<const records::Record> games, records::Format format,
                  const cli::po::variables_map& values);
/// As `write_output` of `read_input`, but holds one game at a time.
void convert_input(records::Format format, const cli::po::variables_map& values);

}  // namespace gomoku
