#include <utility>
#include <vector>

#include "gomoku/records/limits.hpp"

#include "formats.hpp"
#include "sgf_game.hpp"

namespace gomoku::records {
namespace {

using sgf::Token;
using Kind = Token::Kind;

/// Follows the parentheses, and finds its feet again after a bad game or variation.
class Parser {
public:
    Parser(std::string_view text, Collector& collector) : rest_(text), collector_(collector) {}

    void read_games() {
        while (sgf::find_game(rest_)) {
            const std::string_view start = next().text;
            sgf::GameReader game(collector_, marks_);
            std::optional<Fault> fault;
            while (open_ > 0) {
                if (!step(game, 1, fault)) continue;
                if (open_ > 1 && game.depth() == 0) {
                    read_puzzle(game);
                } else {
                    end_before_setup(game, 1);
                }
            }
            if (fault || !game.holds_only_puzzles()) finish(game, fault, start);
        }
    }

private:
    Token next() {
        Token token = sgf::take_token(rest_);
        if (token.kind == Kind::end) collector_.fail_cut_short();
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
    std::optional<Fault> take_node(Token first) {
        node_.clear();
        node_.push_back(std::move(first));
        for (std::string_view ahead = rest_;; rest_ = ahead) {
            Token token = sgf::take_token(ahead);
            if (token.kind != Kind::property) return std::nullopt;
            if (node_.size() == limits::properties)
                return Fault{not_understood(token.text), token.text};
            node_.push_back(std::move(token));
        }
    }

    /// Reads one token or node of the game whose own parenthesis is at `level`. What spoils the
    /// game goes to `spoiled`. Returns true for a node that it left, since it sets up stones late.
    bool step(sgf::GameReader& game, std::size_t level, std::optional<Fault>& spoiled) {
        Token token = next();
        std::optional<Fault> fault;
        if (token.kind == Kind::open) game.open_variation();
        if (token.kind == Kind::close && open_ >= level) game.close_variation();
        if (token.kind == Kind::junk) fault = Fault{not_understood(token.text), token.text};
        if (token.kind == Kind::property) {
            fault = take_node(std::move(token));
            if (!fault && game.sets_up_late(node_)) return true;
            if (!fault) fault = game.read_node(node_);
        }
        if (!fault) return false;
        if (open_ == level || game.is_foreign()) {
            skip_out_of(level);
            spoiled = std::move(fault);
        } else {
            skip_out_of(open_);
            game.abandon_variation(*fault);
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
        std::optional<Fault> fault = puzzle.read_node(node_);
        while (open_ >= level && !fault) {
            if (step(puzzle, level, fault)) end_before_setup(puzzle, level);
        }
        skip_out_of(level);
        finish(puzzle, fault, start);
        collection.close_variation();
    }

    void finish(sgf::GameReader& game, const std::optional<Fault>& fault, std::string_view start) {
        if (fault || game.is_foreign()) {
            collector_.skip_game(fault.value_or(Fault{not_a_record(), start}));
        } else {
            collector_.add(game.finish(), start);
        }
    }

    std::string_view rest_;
    Collector& collector_;
    std::size_t open_ = 0;
    std::size_t marks_ = 0;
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
    Parser(text, collector).read_games();
}

}  // namespace gomoku::records
