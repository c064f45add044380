#include "collector.hpp"

#include <utility>

#include "gomoku/records/limits.hpp"

#include "scan.hpp"

namespace gomoku::records {

void Collector::add(Record record, std::string_view where) {
    count_game(where);
    reading_.records.push_back(std::move(record));
}

void Collector::warn(const ParseError& error, std::optional<Phrase> consequence) {
    if (++warnings_ > limits::warnings) return;
    reading_.warnings.push_back({error.cause, place_of(error.where), std::move(consequence)});
}

void Collector::skip_game(const ParseError& error, std::string_view name) {
    count_game(error.where);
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

Reading Collector::finish(Format format) && {
    if (reading_.records.empty()) {
        throw RecordError(first_skipped_.value_or(Problem{phrase("The file holds no game.")}));
    }
    if (warnings_ > limits::warnings) {
        reading_.warnings.push_back(
            {phrase("Further warnings, not shown: {}.", warnings_ - limits::warnings)});
    }
    reading_.format = format;
    return std::move(reading_);
}

void Collector::count_game(std::string_view where) {
    if (++games_ > limits::games) {
        fail({phrase("A file may hold at most {} games.", limits::games), where});
    }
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

Phrase not_a_record() {
    return phrase("This is not a five-in-a-row record in any known format.");
}

Phrase unexpected_text(std::string_view text) {
    return phrase("'{}' makes no sense here.", excerpt(text));
}

Phrase not_a_move(std::string_view text) {
    return phrase("'{}' is not a move.", excerpt(text));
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
