#include <algorithm>
#include <utility>
#include <vector>

#include "gomoku/records/limits.hpp"

#include "formats.hpp"
#include "records/scan.hpp"
#include "records/tree_builder.hpp"
#include "result_text.hpp"

namespace gomoku::records {
namespace {

constexpr std::size_t longest_tag = 1000;

/// `[Black "ann"]`, as in chess's PGN.
struct Tag {
    std::string name;
    std::string_view value;
};

/// Takes nothing unless the text starts with a whole tag.
std::optional<Tag> take_tag(std::string_view& text) {
    const std::string_view head = text.substr(0, longest_tag);
    const std::string_view line = head.substr(0, head.find('\n'));
    const std::size_t open = line.find('"');
    if (!line.starts_with('[') || open == line.npos) return std::nullopt;
    for (auto close = line.find('"', open + 1); close != line.npos;
         close = line.find('"', close + 1)) {
        std::string_view rest = text.substr(close + 1);
        if (!take_word(rest, "]")) continue;
        text = rest;
        return Tag{lower_case(std::string(trimmed(line.substr(1, open - 1)))),
                   line.substr(open + 1, close - open - 1)};
    }
    return std::nullopt;
}

/// Takes the `12.` before a pair of moves.
std::optional<int> take_move_number(std::string_view& text) {
    std::string_view rest = text;
    const auto number = take_number(rest);
    if (!(number > 0) || !rest.starts_with('.')) return std::nullopt;
    text = rest.substr(std::min(rest.find_first_not_of('.'), rest.size()));
    return number;
}

bool starts_game_without_tags(std::string_view text) {
    if (!take_move_number(text) || !looks_like_moves(text)) return false;
    // A number before more than two moves counts games, not pairs of moves.
    const std::string_view head = skip_spaces(text).substr(0, 32);
    const std::string_view pair = head.substr(0, head.find_first_of(".\n"));
    int points = 0;
    for (std::size_t at = 1; at < pair.size(); ++at)
        points += is_letter(pair[at - 1]) && is_digit(pair[at]) ? 1 : 0;
    return points <= 2;
}

/// Takes the moves, up to the next game's tags or its move 1.
std::string_view take_body(std::string_view& text) {
    std::size_t end = std::min<std::size_t>(1, text.size());
    for (; end < text.size() && text[end] != '['; ++end) {
        const std::string_view rest = text.substr(end);
        if (is_space(text[end - 1]) && rest.starts_with("1.") && !rest.starts_with("1..") &&
            starts_game_without_tags(rest))
            break;
    }
    const std::string_view body = text.substr(0, end);
    text.remove_prefix(end);
    return body;
}

/// The two seats take turns to write a word: a stone, a choice of colour, or `--` for nothing.
class PlayOkGameReader {
public:
    PlayOkGameReader(int size, Collector& collector) : collector_(collector) {
        record_.size = size;
    }

    /// Consumes the whole game even if it throws, so that the next can be read.
    Record read(std::string_view& text) && {
        for (text = skip_spaces(text); const auto tag = take_tag(text); text = skip_spaces(text)) {
            read_tag(*tag);
        }
        if (text.starts_with('[') && text.size() < longest_tag && !contains(text, "]"))
            collector_.fail_truncated();
        std::string_view body = take_body(text);
        if (error_) throw ParseError(*error_);
        if (body.empty()) collector_.fail_truncated();
        for (bool more = true; more;) more = read_word(body);
        drop_offered_fifth_moves();
        TreeBuilder builder(record_, collector_);
        for (const Played& stone : stones_) builder.play(stone.move, stone.where);
        add_decisions();
        resolve_colours();
        warn_of_filler();
        if (looks_like_playok(body) || looks_like_moves(body)) {
            collector_.warn({phrase("The game ends here."), body}, rest_ignored());
        }
        return std::move(record_);
    }

private:
    static constexpr std::size_t longest_opening = 5;

    struct Played {
        Move move;
        std::size_t seat = 0;
        std::string_view where;
    };

    void read_tag(const Tag& tag) {
        std::string value = tag.value == "?" ? "" : printable(tag.value);
        if (tag.name == "black") record_.players[0] = value;
        if (tag.name == "white") record_.players[1] = value;
        if (tag.name == "event") record_.event = value;
        if (tag.name == "result") record_.result = whole_result(value);
        if (tag.name == "date") {
            std::ranges::replace(value, '.', '-');
            record_.date = value;
        }
        if (tag.name == "gametype") read_game_type(tag.value);
    }

    /// `61,15`: the kind of game, and the board.
    void read_game_type(std::string_view value) {
        std::string_view rest = value;
        if (!take_number(rest) || !take_word(rest, ",")) return;
        const auto size = take_number(rest);
        if (size < Board::min_size || size > Board::max_size) {
            error_ = ParseError{unsupported_board(value), value};
        } else {
            record_.size = *size;
        }
    }

    void read_move_number(std::string_view& body) {
        const std::string_view where = skip_spaces(body);
        const auto number = take_move_number(body);
        if (!number) return;
        // A pair that is split has its number twice: `5. h8 5... i9`.
        if (*number != number_ + 1 && *number != number_)
            doubt({number_out_of_step(*number), where});
        number_ = *number;
        numbered_ = stones_.size();
    }

    void add_stone(Move move, std::string_view written) {
        if (stones_.size() > limits::depth) collector_.fail({too_deep(), written});
        stones_.push_back({move, std::exchange(seat_, 1 - seat_), written});
        if (number_ == 0 || stones_.size() < numbered_ + 3) return;
        // More than a pair of moves under one number, and not all on its line.
        const char* before = stones_[stones_.size() - 3].where.data();
        if (contains({before, written.data()}, "\n")) doubt({line_joined(), written});
    }

    void doubt(const ParseError& error) {
        if (!std::exchange(has_doubt_, true)) collector_.warn(error);
    }

    /// PlayOK needs its filler only in an opening with a choice. Elsewhere `--` may be a pass.
    void warn_of_filler() {
        constexpr std::size_t written_opening = 8;
        const bool has_choice = choice_ply_ > 0 || !proposal_.points.empty();
        if (filler_.empty() || (has_choice && filler_ply_ <= written_opening)) return;
        doubt({phrase("'--' was read as PlayOK's filler. Write a pass as 'pass'."), filler_});
    }

    /// Returns false at the end of the game.
    bool read_word(std::string_view& body) {
        read_move_number(body);
        body = skip_spaces(body);
        const std::string_view written(body.begin(), std::ranges::find_if(body, is_space));
        body.remove_prefix(written.size());
        const std::string word = lower_case(as_typed(first_bytes(written, 100)));
        if (const auto result = whole_result(word)) {
            record_.result = result;
            return false;
        }
        if (written.empty() || word == "*") return false;
        if (word == "black" || word == "white") {
            swapped_ = (word == "black") == (seat_ == 1);
            choice_ = word == "black" ? Option::black : Option::white;
            choice_ply_ = stones_.size();
            seat_ = 1 - seat_;
        } else if (word == "--") {
            filler_ = written;
            filler_ply_ = stones_.size();
            seat_ = 1 - seat_;
        } else {
            // Among points with letters, `0,5` is a score.
            has_letters_ |= !word.empty() && is_letter(word[0]) && word != "pass";
            if (has_letters_ && is_digit(written[0]))
                throw ParseError{not_a_move(written), written};
            for (const Move move : moves_in(written, record_.size, written))
                add_stone(move, written);
        }
        return true;
    }

    /// In renju, Black offers two fifth moves, and the one that White picks is written again.
    void drop_offered_fifth_moves() {
        if (stones_.size() < 7 || !stones_[6].move) return;
        if (stones_[6].move != stones_[4].move && stones_[6].move != stones_[5].move) return;
        if (stones_[4].move && stones_[5].move)
            proposal_.points = {*stones_[4].move, *stones_[5].move};
        stones_.erase(stones_.begin() + 4, stones_.begin() + 6);
        record_.rule = Rule::renju;
    }

    void add_decisions() {
        const std::vector<NodeId> nodes = record_.tree.main_line();
        if (choice_ply_ > 0 && choice_ply_ <= std::min(nodes.size(), longest_opening))
            record_.tree.edit_notes(nodes[choice_ply_ - 1]).decisions.emplace_back(choice_);
        const Board board(record_.size);
        const auto is_on_board = [&](Point point) { return board.contains(point); };
        if (std::ranges::count_if(proposal_.points, is_on_board) == 2)
            record_.tree.edit_notes(nodes[3]).decisions.emplace_back(proposal_);
    }

    /// Tags and result name the seats as they were before any swap.
    void resolve_colours() {
        if (stones_.size() > longest_opening) {
            swapped_ = stones_.back().seat != (stones_.size() - 1) % 2;
        }
        if (!swapped_) return;
        std::swap(record_.players[0], record_.players[1]);
        if (record_.result && record_.result->winner) {
            auto& winner = *record_.result->winner;
            winner = winner == Colour::black ? Colour::white : Colour::black;
        }
    }

    Collector& collector_;
    Record record_;
    std::optional<ParseError> error_;
    std::vector<Played> stones_;
    std::size_t seat_ = 0;
    bool has_letters_ = false;
    bool swapped_ = false;
    Option choice_ = Option::black;
    /// 0 if no colour was chosen.
    std::size_t choice_ply_ = 0;
    Proposal proposal_;
    /// The latest move number, and the stones before it.
    int number_ = 0;
    std::size_t numbered_ = 0;
    /// The latest `--`, and the stones before it.
    std::string_view filler_;
    std::size_t filler_ply_ = 0;
    bool has_doubt_ = false;
};

}  // namespace

bool looks_like_playok(std::string_view text) {
    text = skip_spaces(text);
    return take_tag(text) || starts_game_without_tags(text);
}

void read_playok(std::string_view text, int size, Collector& collector) {
    for (text = skip_spaces(text); !text.empty(); text = skip_spaces(text)) {
        const std::string_view start = text;
        try {
            collector.add(PlayOkGameReader(size, collector).read(text), start);
        } catch (const ParseError& error) {
            collector.skip_game(error);
        }
    }
}

}  // namespace gomoku::records
