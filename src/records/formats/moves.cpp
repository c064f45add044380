#include <algorithm>
#include <span>
#include <utility>

#include "gomoku/core/notation.hpp"
#include "gomoku/records/limits.hpp"

#include "formats.hpp"
#include "move_layout.hpp"
#include "move_line.hpp"
#include "records/scan.hpp"
#include "records/tree_builder.hpp"
#include "result_text.hpp"

namespace gomoku::records {
namespace {

/// Three or more joined moves that stand apart from a move before them, as in `d1 h8h9h10`.
const MoveToken* later_move_string(std::span<const MoveToken> tokens) {
    for (; tokens.size() >= 4; tokens = tokens.subspan(1)) {
        if (std::ranges::all_of(tokens.first(4), &MoveToken::is_move) && !tokens[0].is_joined &&
            tokens[1].is_joined && tokens[2].is_joined)
            return &tokens[1];
    }
    return nullptr;
}

/// A comma at the end of a line says so only where commas part all its moves.
bool goes_on_below(const MoveLine& line) {
    return std::ranges::all_of(line.tokens, [](const MoveToken& token) {
        return token.comma_follows || !token.is_move();
    });
}

/// Puts a move list's lines together into games.
class MoveListReader {
public:
    MoveListReader(MoveLayout layout, int size, Collector& collector)
        : layout_(std::move(layout)), size_(size), collector_(collector) {}

    void read(std::string_view text) {
        for (const Phrase& doubt : layout_.doubts) collector_.warn({doubt, skip_spaces(text)});
        while (auto line = take_move_line(text, size_)) {
            pair_numbers(*line, layout_.style == PointStyle::spaces);
            read_line(*line);
        }
        close_game();
    }

private:
    using Kind = MoveToken::Kind;

    struct Game {
        Game(int size, std::string_view where, Collector& collector)
            : record{.size = size}, builder(record, collector), start(where) {}

        Record record;
        TreeBuilder builder;
        std::string_view start;
        std::optional<ParseError> error;
        std::size_t skipped_moves = 0;
        bool has_result = false;
        bool is_numbered = false;
        bool has_warned_of_numbers = false;
    };

    void read_line(const MoveLine& line) {
        ended_ |= layout_.breaks == GameBreaks::lines ||
                  (layout_.breaks == GameBreaks::blank_lines && line.follows_blank_line);
        for (std::span<const MoveToken> rest = line.tokens; !rest.empty(); rest = rest.subspan(1)) {
            const MoveToken& token = rest.front();
            const bool starts_line = rest.size() == line.tokens.size();
            if (token.is_move()) {
                read_move(token);
            } else if (token.kind == Kind::result) {
                read_result(token, starts_line, std::ranges::any_of(rest, &MoveToken::is_move));
            } else {
                read_number(token, starts_line, rest.size() > 1 && rest[1].is_move());
            }
        }
        if (line.error) read_error(line);
        if (const MoveToken* start = later_move_string(line.tokens);
            start && !std::exchange(has_warned_of_strings_, true)) {
            collector_.warn({phrase("These moves were read as following those before them on the "
                                    "line, which may be a label or another game."),
                             start->where});
        }
        if (std::ranges::any_of(line.tokens, &MoveToken::is_move))
            may_be_new_game_ = !layout_.one_move_a_line && !goes_on_below(line);
    }

    void read_error(const MoveLine& line) {
        const bool follows_game = !line.tokens.empty() && line.tokens.back().kind == Kind::result &&
                                  game_->builder.depth() > 0;
        if (follows_game)
            return collector_.warn(*line.error, phrase("The rest of the line was ignored."));
        spoil(game_at(line.text), *line.error);
    }

    void read_move(const MoveToken& token) {
        if (std::exchange(may_be_new_game_, false) && depth() > 0 &&
            !std::exchange(has_warned_of_joining_, true)) {
            collector_.warn({line_joined(), token.where});
        }
        Game& game = game_at(token.where);
        game.is_numbered |= std::exchange(move_has_number_, false);
        // No game is this long, so the rest of the file is not worth reading.
        if (game.error && ++game.skipped_moves > limits::depth) collector_.fail(*game.error);
        if (game.error) return;
        Move move = token.kind == Kind::pass ? Move() : token.point;
        if (token.kind == Kind::pair && layout_.offsets) move = *move + Point{size_ / 2, size_ / 2};
        if (token.kind == Kind::pair && layout_.style == PointStyle::letters &&
            !std::exchange(game.has_warned_of_numbers, true)) {
            collector_.warn({phrase("'{},{}' was read as a point, though others have letters.",
                                    token.point.x, token.point.y),
                             token.where});
        }
        const Colour colour = colour_to_move(game.record, game.builder.node());
        game.error = game.builder.try_play(move, colour, token.where);
    }

    /// A result ends its game, unless it stands before it.
    void read_result(const MoveToken& token, bool starts_line, bool moves_follow) {
        const bool leads = !game_ || game_->has_result || (starts_line && moves_follow);
        ended_ = true;
        Game& game = leads ? game_at(token.where) : *game_;
        game.record.result = token.result;
        game.has_result = true;
        if (!leads && moves_follow) {
            collector_.warn(
                {phrase("The moves after this result were read as another game."), token.where});
        }
    }

    void read_number(const MoveToken& token, bool starts_line, bool move_follows) {
        const bool may_count =
            token.kind != Kind::stray && move_follows && (depth() == 0 || game_->is_numbered);
        if (may_count && starts_line && token.number == 1) ended_ = true;
        // Moves are numbered singly, or in pairs.
        const int played = static_cast<int>(depth());
        if (may_count && (token.number == played + 1 || 2 * token.number == played + 2)) {
            may_be_new_game_ = false;
            move_has_number_ = true;
            return;
        }
        if (token.kind == Kind::move_number && move_follows) {
            // It may count games, and then `read_move` warns if the line is joined.
            if (played > 0 && !may_be_new_game_ &&
                !std::exchange(game_->has_warned_of_numbers, true))
                collector_.warn({number_out_of_step(token.number), token.where});
            return;
        }
        const std::string_view word = token.where.substr(0, token.where.find_first_of(" \t\n"));
        const ParseError error{not_a_move(word), token.where};
        // Where spaces alone part the numbers, any of them could be the odd one.
        if (layout_.style == PointStyle::spaces && token.kind == Kind::number)
            return spoil(game_at(token.where), error);
        Game& game = game_ && !move_follows ? *game_ : game_at(token.where);
        if (!std::exchange(game.has_warned_of_numbers, true))
            collector_.warn(error, phrase("This game's stray numbers were ignored."));
    }

    static void spoil(Game& game, const ParseError& error) {
        if (!game.error) game.error = error;
    }

    /// Of the game that the next move would join.
    std::size_t depth() const { return game_ && !ended_ ? game_->builder.depth() : 0; }

    Game& game_at(std::string_view where) {
        if (std::exchange(ended_, false) && game_ && (game_->error || game_->builder.depth() > 0))
            close_game();
        if (!game_) game_.emplace(size_, where, collector_);
        return *game_;
    }

    void close_game() {
        if (!game_) return;
        if (game_->error) {
            collector_.skip_game(*game_->error);
        } else if (game_->builder.depth() > 0) {
            collector_.add(std::move(game_->record), game_->start);
        } else if (game_->has_result) {
            collector_.warn({phrase("The game ends here."), game_->start}, rest_ignored());
        }
        game_.reset();
    }

    MoveLayout layout_;
    int size_;
    Collector& collector_;
    std::optional<Game> game_;
    /// The game is kept open after its last move, since its result may stand on a later line.
    bool ended_ = false;
    /// Nothing shows that the next move continues the game of the line before.
    bool may_be_new_game_ = false;
    bool move_has_number_ = false;
    bool has_warned_of_joining_ = false;
    bool has_warned_of_strings_ = false;
};

/// Refuses too many games before any is read.
void count_game_lines(std::string_view text, Collector& collector) {
    std::size_t count = 0;
    for (auto line = take_line(text); !line.empty(); line = take_line(text)) {
        if (++count > limits::games) collector.fail({too_many_games(), line});
    }
}

}  // namespace

std::vector<Move> moves_in(std::string_view text, int size, std::string_view where) {
    const bool in_place = text.data() == where.data();
    std::vector<Move> moves;
    bool has_letters = false;
    while (auto line = take_move_line(text, size)) {
        if (line->error)
            throw ParseError{line->error->cause, in_place ? line->error->where : where};
        has_letters |=
            std::ranges::count(line->tokens, MoveToken::Kind::point, &MoveToken::kind) > 0;
        if (!has_letters) pair_numbers(*line, true);
        for (const MoveToken& token : line->tokens) {
            if (!token.is_move()) {
                throw ParseError{not_a_move(token.where.substr(0, token.where.find(' '))),
                                 in_place ? token.where : where};
            }
            moves.push_back(token.kind == MoveToken::Kind::pass ? Move() : token.point);
        }
        if (moves.size() > limits::depth) throw ParseError{too_deep(), where};
    }
    return moves;
}

bool looks_like_moves(std::string_view text) {
    const TypedText head(first_bytes(skip_spaces(text), 64));
    std::string_view rest = head.text();
    if (rest.starts_with("--") || rest.starts_with("pass")) return true;
    if (std::string_view pair = rest; take_number(pair)) {
        take_word(pair, ",");
        if (take_number(pair)) return true;
    }
    // A result or a number may stand before the first point.
    take_result(rest);
    rest.remove_prefix(std::min(rest.find_first_not_of("0123456789.:)_ "), rest.size()));
    if (rest.size() < 2 || !is_digit(rest[1])) return false;
    return is_letter(rest[0]) || (rest[0] == ',' && rest.data() != head.text().data());
}

void read_moves(std::string_view text, int size, Collector& collector) {
    MoveLayout layout = layout_of(text, size);
    if (layout.breaks == GameBreaks::lines) count_game_lines(text, collector);
    MoveListReader(std::move(layout), size, collector).read(text);
}

std::string write_moves(const Record& record) {
    std::string text;
    for (const Move move : main_moves(record)) text += move ? point_name(*move, record.size) : "--";
    if (text.empty()) throw RecordError({phrase("A move string needs at least one move.")});
    // Dashes alone would be a ruled line.
    if (text.size() > 2 && std::ranges::none_of(text, is_letter)) text.insert(2, " ");
    return text + '\n';
}

}  // namespace gomoku::records
