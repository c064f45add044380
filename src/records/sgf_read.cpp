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
            if (const auto fault = read_game(game)) {
                collector_.skip_game(*fault);
            } else if (auto record = game.finish()) {
                collector_.add(std::move(*record), start);
            } else {
                collector_.skip_game({not_a_record(), start});
            }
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

    /// Reads up to the next `;`, parenthesis or junk, which it leaves.
    std::optional<Fault> read_node(sgf::GameReader& game, Token first) {
        properties_.clear();
        properties_.push_back(std::move(first));
        for (std::string_view ahead = rest_;; rest_ = ahead) {
            Token token = sgf::take_token(ahead);
            if (token.kind != Kind::property) return game.read_node(properties_);
            if (properties_.size() == limits::properties) {
                return Fault{not_understood(token.text), token.text};
            }
            properties_.push_back(std::move(token));
        }
    }

    /// Reads to the end of the game, whatever it returns.
    std::optional<Fault> read_game(sgf::GameReader& game) {
        while (open_ > 0) {
            Token token = next();
            std::optional<Fault> fault;
            switch (token.kind) {
                case Kind::open: game.open_variation(); break;
                case Kind::close:
                    if (open_ > 0) game.close_variation();
                    break;
                case Kind::property: fault = read_node(game, std::move(token)); break;
                case Kind::junk: fault = Fault{not_understood(token.text), token.text}; break;
                default: break;
            }
            if (!fault) continue;
            const bool spoils_game = open_ == 1 || game.is_foreign();
            for (const std::size_t outside = spoils_game ? 0 : open_ - 1; open_ > outside;) next();
            if (spoils_game) return fault;
            game.abandon_variation(*fault);
        }
        return std::nullopt;
    }

    std::string_view rest_;
    Collector& collector_;
    std::size_t open_ = 0;
    std::size_t marks_ = 0;
    std::vector<Token> properties_;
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
