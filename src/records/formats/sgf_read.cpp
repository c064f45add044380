#include <utility>
#include <vector>

#include "gomoku/records/limits.hpp"

#include "formats.hpp"
#include "sgf_game.hpp"

namespace gomoku::records {
namespace {

using sgf::Token;
using Kind = Token::Kind;

/// Tracks the parentheses, and recovers after a bad game or variation.
class SgfParser {
public:
    SgfParser(std::string_view text, Collector& collector) : rest_(text), collector_(collector) {}

    void read_games() {
        while (find_game()) {
            const std::string_view start = next().text;
            sgf::GameReader game(collector_, file_);
            std::optional<ParseError> error;
            while (open_ > 0) {
                if (!step(game, 1, error)) continue;
                if (open_ > 1 && game.depth() == 0) {
                    read_puzzle(game);
                } else {
                    end_before_setup(game, 1);
                }
            }
            if (error || !game.holds_only_puzzles()) finish(game, error, start);
        }
    }

private:
    /// Text may stand between games, but a move there means a parenthesis too many.
    bool find_game() {
        std::string_view skipped = rest_;
        const bool found = sgf::find_game(rest_);
        if (found) skipped.remove_suffix(rest_.size());
        if (const auto at = std::min(skipped.find(";B["), skipped.find(";W[")); at != skipped.npos)
            collector_.warn(
                {phrase("Moves outside a game's parentheses were ignored."), skipped.substr(at)});
        return found;
    }

    Token next() {
        Token token = sgf::take_token(rest_);
        if (token.kind == Kind::end) collector_.fail_truncated();
        if (token.kind == Kind::close) --open_;
        if (token.kind == Kind::open && ++open_ > limits::depth + 1) {
            collector_.fail({too_deep(), token.text});
        }
        return token;
    }

    void skip_out_of(std::size_t level) {
        while (open_ >= level) next();
    }

    /// Takes properties up to the next `;`, parenthesis or junk, which it leaves.
    std::optional<ParseError> take_node(Token first) {
        node_.clear();
        node_.push_back(std::move(first));
        for (std::string_view ahead = rest_;; rest_ = ahead) {
            Token token = sgf::take_token(ahead);
            if (token.kind != Kind::property) return std::nullopt;
            if (node_.size() == limits::properties)
                return ParseError{unexpected_text(token.text), token.text};
            node_.push_back(std::move(token));
        }
    }

    /// Reads one token or node of the game whose parenthesis is at `level`. An error that
    /// invalidates the game goes to `game_error`. Returns true if it left a node unread because it
    /// has late setup stones.
    bool step(sgf::GameReader& game, std::size_t level, std::optional<ParseError>& game_error) {
        Token token = next();
        std::optional<ParseError> error;
        if (token.kind == Kind::open) game.open_variation();
        if (token.kind == Kind::close && open_ >= level) game.close_variation();
        if (token.kind == Kind::junk) error = ParseError{unexpected_text(token.text), token.text};
        if (token.kind == Kind::property) {
            error = take_node(std::move(token));
            if (!error && game.has_late_setup(node_)) return true;
            if (!error) error = game.read_node(node_);
        }
        if (!error) return false;
        if (open_ == level || game.is_other_game()) {
            skip_out_of(level);
            game_error = std::move(error);
        } else {
            skip_out_of(open_);
            game.abandon_variation(*error);
        }
        return false;
    }

    void end_before_setup(sgf::GameReader& game, std::size_t level) {
        collector_.warn(
            {phrase("Stones can be set up only at the start of a game."), node_.front().text},
            rest_ignored());
        skip_out_of(open_);
        if (open_ >= level) game.close_variation();
    }

    void read_puzzle(sgf::GameReader& collection) {
        const std::size_t level = open_;
        const std::string_view start = node_.front().text;
        sgf::GameReader puzzle = collection.start_puzzle(start);
        std::optional<ParseError> error = puzzle.read_node(node_);
        while (open_ >= level && !error) {
            if (step(puzzle, level, error)) end_before_setup(puzzle, level);
        }
        skip_out_of(level);
        finish(puzzle, error, start);
        collection.close_variation();
    }

    void finish(sgf::GameReader& game, const std::optional<ParseError>& error,
                std::string_view start) {
        if (error || game.is_other_game()) {
            collector_.skip_game(error.value_or(ParseError{not_a_record(), start}));
        } else {
            collector_.add(game.finish(), start);
        }
    }

    std::string_view rest_;
    Collector& collector_;
    std::size_t open_ = 0;
    sgf::FileState file_;
    std::vector<Token> node_;
};

}  // namespace

bool looks_like_sgf(std::string_view text) {
    // A mail's header or a forum's greeting may come first.
    constexpr std::ptrdiff_t longest_preamble = 65536;
    const char* start = text.data();
    return sgf::find_game(text) && text.data() - start < longest_preamble;
}

void read_sgf(std::string_view text, Collector& collector) {
    SgfParser(text, collector).read_games();
}

}  // namespace gomoku::records
