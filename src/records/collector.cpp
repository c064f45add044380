#include "collector.hpp"

#include <utility>

#include "gomoku/records/limits.hpp"

#include "scan.hpp"

namespace gomoku::records {

void Collector::add(Record record, std::string_view where) {
    count_game(where);
    has_good_game_ = true;
    if (handlers_.game) handlers_.game(std::move(record));
}

void Collector::warn(const ParseError& error, std::optional<Phrase> consequence) {
    if (warnings_.size() < limits::warnings) {
        warnings_.push_back({error.cause, place_of(error.where), std::move(consequence)});
    } else {
        ++further_warnings_;
    }
}

void Collector::note_decoding(const Decoding& decoding) {
    if (decoding.warning) warnings_.push_back({*decoding.warning});
    if (!decoding.guess.empty() && handlers_.guessed_encoding)
        handlers_.guessed_encoding(decoding.guess);
}

void Collector::skip_game(const ParseError& error, std::string_view name) {
    count_game(error.where);
    if (handlers_.skipped_game) handlers_.skipped_game();
    if (!first_skipped_) first_skipped_ = Problem{error.cause, place_of(error.where)};
    warn(error, phrase("Game {} was skipped.",
                       name.empty() ? std::to_string(games_) : std::string(excerpt(name))));
}

void Collector::fail(const ParseError& error) {
    throw RecordError({error.cause, place_of(error.where)});
}

void Collector::fail_truncated() {
    fail({phrase("The file ends in the middle of a game."), source_.substr(source_.size())});
}

void Collector::finish() {
    if (!has_good_game_) {
        throw RecordError(first_skipped_.value_or(Problem{phrase("The file holds no game.")}));
    }
    if (further_warnings_ > 0)
        warnings_.push_back({phrase("Further warnings, not shown: {}.", further_warnings_)});
    if (!handlers_.warning) return;
    for (const Problem& warning : warnings_) handlers_.warning(warning);
}

void Collector::count_game(std::string_view where) {
    if (++games_ > limits::games) fail({too_many_games(), where});
}

Place Collector::place_of(std::string_view where) {
    const auto offset = static_cast<std::size_t>(where.data() - source_.data());
    if (kind_ == Source::binary) return BytePlace{offset};
    if (offset < offset_) {
        offset_ = 0;
        place_ = {};
    }
    for (; offset_ < offset; ++offset_) {
        if (source_[offset_] == '\n') {
            place_ = {place_.line + 1, 1};
        } else if ((source_[offset_] & 0xC0) != 0x80) {
            ++place_.column;
        }
    }
    return place_;
}

std::string_view within_limit(std::string_view text) {
    if (text.size() > limits::text_bytes) throw ParseError{text_too_long(), text};
    return text;
}

Phrase text_too_long() {
    return phrase("The text that starts here may be at most {} MB long.",
                  limits::text_bytes / 1'000'000);
}

Phrase too_many_games() {
    return phrase("A file may hold at most {} games.", limits::games);
}

Phrase not_a_result(std::string_view text) {
    return phrase("'{}' is not a result.", excerpt(text));
}

Phrase not_a_record() {
    return phrase("This is not a five-in-a-row record in any known format.");
}

Phrase unexpected_text(std::string_view text) {
    return phrase("'{}' makes no sense here.", excerpt(text));
}

Phrase not_a_move(std::string_view text) {
    return phrase("'{}' is not a move.", excerpt(text));
}

Phrase line_joined() {
    return phrase(
        "This line was read as part of the game before it. If it is another game, put a "
        "blank line between them.");
}

Phrase number_out_of_step(int number) {
    return phrase("The move number {} is out of step. The moves were read in the order written.",
                  number);
}

Phrase rest_ignored() {
    return phrase("What follows it was ignored.");
}

Phrase too_deep() {
    return phrase("A line of play may be at most {} moves or variations deep.", limits::depth);
}

Phrase unsupported_board(std::string_view size) {
    return phrase("A record's board must be from 5x5 to 22x22, not '{}'.", excerpt(size));
}

}  // namespace gomoku::records
