#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/records/read.hpp"

#include "encoding.hpp"

namespace gomoku::records {

/// An error that invalidates one game or variation. `where` is a view into the collector's source.
struct ParseError {
    Phrase cause;
    std::string_view where;
};

/// Passes on a reader's games and warnings, enforces the limits, and turns views into line and
/// column numbers or byte offsets.
class Collector {
public:
    enum class Source : std::uint8_t { text, binary };

    Collector(std::string_view source, Source kind, const ReadHandlers& handlers,
              std::size_t most_marks = limits::marks)
        : source_(source), kind_(kind), handlers_(handlers), most_marks_(most_marks) {}

    std::size_t most_marks() const { return most_marks_; }

    void add(Record record, std::string_view where);
    void warn(const ParseError& error, std::optional<Phrase> consequence = {});
    /// `name` is the game's id in the file; without one, games are numbered from 1.
    void skip_game(const ParseError& error, std::string_view name = {});
    /// Reports what is doubtful about the text's encoding.
    void note_decoding(const Decoding& decoding);

    /// Aborts reading the file, by throwing `RecordError`.
    [[noreturn]] void fail(const ParseError& error);
    [[noreturn]] void fail_truncated();

    /// If every game was skipped, throws the first one's problem.
    void finish();

private:
    void count_game(std::string_view where);
    Place place_of(std::string_view where);

    std::string_view source_;
    Source kind_;
    const ReadHandlers& handlers_;
    std::size_t most_marks_;
    bool has_good_game_ = false;
    std::size_t games_ = 0;
    /// Held until the end, since a file that fails has one error and no warnings.
    std::vector<Problem> warnings_;
    std::size_t further_warnings_ = 0;
    std::optional<Problem> first_skipped_;
    /// The last position computed, cached so that the next need not rescan the file.
    std::size_t offset_ = 0;
    TextPlace place_;
};

/// Returns the text, or throws a `ParseError` if it is longer than `limits::text_bytes`.
std::string_view within_limit(std::string_view text);

Phrase text_too_long();
Phrase too_many_games();
Phrase not_a_result(std::string_view text);
Phrase not_a_record();
Phrase unexpected_text(std::string_view text);
Phrase not_a_move(std::string_view text);
Phrase line_joined();
Phrase number_out_of_step(int number);
Phrase too_deep();
Phrase rest_ignored();
Phrase unsupported_board(std::string_view size);

}  // namespace gomoku::records
