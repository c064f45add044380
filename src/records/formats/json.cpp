#include <algorithm>

#include <boost/json/parser.hpp>
#include <boost/json/serialize.hpp>

#include "gomoku/core/overloaded.hpp"
#include "gomoku/records/limits.hpp"

#include "formats.hpp"
#include "records/scan.hpp"
#include "records/tree_builder.hpp"

namespace gomoku::records {
namespace {

namespace json = boost::json;

template <Spelled E>
json::value name_or_null(std::optional<E> value) {
    return value ? json::value(name_of(*value)) : json::value();
}

json::array pair_of(Point point) {
    return {point.x, point.y};
}

json::object decision_of(std::size_t ply, const OpeningDecision& decision) {
    json::object entry{{"ply", ply}};
    std::visit(Overloaded{[&](Option option) { entry["option"] = name_of(option); },
                          [&](Declaration declared) { entry["count"] = declared.count; },
                          [&](const Proposal& proposed) {
                              json::array& points = entry["points"].emplace_array();
                              for (const Point point : proposed.points)
                                  points.push_back(pair_of(point));
                          }},
               decision);
    return entry;
}

json::array decisions_of(const GameTree& tree) {
    json::array all;
    std::size_t ply = 0;
    for (std::optional node = GameTree::root; node; node = tree.first_child(*node), ++ply) {
        for (const OpeningDecision& decision : tree.notes(*node).decisions)
            all.push_back(decision_of(ply, decision));
    }
    return all;
}

json::object game_of(const Record& record) {
    json::object game{{"size", record.size}};
    json::object setup;
    for (std::size_t i = 0; i < record.players.size(); ++i) {
        const std::string_view colour = name_of(static_cast<Colour>(i));
        game[colour] = printable(record.players[i]);
        setup[colour] = json::array();
    }
    game["rule"] = name_or_null(record.rule);
    game["opening"] = name_of(record.opening);
    game["result"] = nullptr;
    if (const auto result = record.result) {
        game["result"] = json::object{{"winner", name_or_null(result->winner)},
                                      {"reason", name_of(result->ending)}};
    }
    game["date"] = printable(record.date);
    game["event"] = printable(record.event);
    if (const std::string name = printable(record.name); !name.empty()) game["name"] = name;
    for (const Stone& stone : record.setup) {
        setup[name_of(stone.colour)].as_array().push_back(pair_of(stone.point));
    }
    game["setup"] = std::move(setup);
    game["to_move"] = name_of(record.to_move);

    json::array& moves = game["moves"].emplace_array();
    for (const Move move : main_moves(record)) {
        moves.push_back(move ? json::value(pair_of(*move)) : json::value());
    }
    if (!takes_turns(record)) {
        json::array& colours = game["colours"].emplace_array();
        for (const NodeId node : record.tree.main_line()) {
            colours.emplace_back(name_of(record.tree.colour(node)));
        }
    }
    if (json::array decisions = decisions_of(record.tree); !decisions.empty())
        game["decisions"] = std::move(decisions);
    return game;
}

/// Boost.JSON values keep no source position, so every error points at the start of its game.
class JsonGameReader {
public:
    JsonGameReader(std::string_view where, Collector& collector)
        : where_(where), collector_(collector) {}

    Record read(const json::value& game) && {
        if (const json::value& size = field(game, "size"); !size.is_null()) {
            record_.size = number(size);
        }
        if (record_.size < Board::min_size || record_.size > Board::max_size) {
            throw ParseError{unsupported_board(std::to_string(record_.size)), where_};
        }
        record_.players = {text(field(game, "black")), text(field(game, "white"))};
        if (const auto& red = field(game, "red"); !red.is_null()) {
            record_.players.push_back(text(red));
        }
        record_.rule = named<Rule>(field(game, "rule"));
        record_.opening = named<Opening>(field(game, "opening")).value_or(Opening::none);
        record_.date = text(field(game, "date"));
        record_.event = text(field(game, "event"));
        record_.name = text(field(game, "name"));
        record_.to_move = colour(field(game, "to_move")).value_or(Colour::black);
        if (const auto& result = field(game, "result"); !result.is_null()) read_result(result);
        if (const auto& setup = field(game, "setup"); !setup.is_null()) read_setup(setup);
        read_moves(list(field(game, "moves")), field(game, "colours"));
        if (const auto& made = field(game, "decisions"); !made.is_null())
            read_decisions(list(made));
        return std::move(record_);
    }

private:
    [[noreturn]] void refuse(const json::value& value) const {
        throw ParseError{unexpected_text(serialize(value)), where_};
    }

    const json::value& field(const json::value& object, std::string_view key) const {
        static const json::value absent;
        if (!object.is_object()) refuse(object);
        const json::value* found = object.get_object().if_contains(key);
        return found ? *found : absent;
    }

    const json::array& list(const json::value& value) const {
        if (!value.is_array()) refuse(value);
        return value.get_array();
    }

    int number(const json::value& value) const {
        boost::system::error_code code;
        const auto result = value.to_number<short>(code);
        if (code) refuse(value);
        return result;
    }

    std::string text(const json::value& value) const {
        if (value.is_null()) return {};
        if (!value.is_string()) refuse(value);
        return printable(value.get_string());
    }

    template <Spelled E>
    std::optional<E> named(const json::value& value) const {
        const auto found = from_name<E>(lower_case(text(value)));
        if (!found && !value.is_null()) refuse(value);
        return found;
    }

    std::optional<Colour> colour(const json::value& value) const {
        const auto found = named<Colour>(value);
        if (found == Colour::red && record_.players.size() < 3) refuse(value);
        return found;
    }

    Point point(const json::value& value) const {
        if (list(value).size() != 2) refuse(value);
        return {number(value.at(0)), number(value.at(1))};
    }

    void read_result(const json::value& result) {
        const auto winner = colour(field(result, "winner"));
        const auto ending = named<Ending>(field(result, "reason"));
        record_.result = Result{winner, winner && ending ? *ending : Ending::other};
    }

    void read_setup(const json::value& setup) {
        Board board(record_.size);
        for (std::size_t i = 0; i < record_.players.size(); ++i) {
            const auto owner = static_cast<Colour>(i);
            const json::value& points = field(setup, name_of(owner));
            if (points.is_null()) continue;
            for (const json::value& pair : list(points)) {
                if (!board.is_free(point(pair))) refuse(pair);
                board.place(point(pair), owner);
                record_.setup.push_back({point(pair), owner});
            }
        }
        std::ranges::sort(record_.setup);
    }

    void read_moves(const json::array& moves, const json::value& colours) {
        if (!colours.is_null() && list(colours).size() != moves.size()) refuse(colours);
        TreeBuilder builder(record_, collector_);
        for (std::size_t i = 0; i < moves.size(); ++i) {
            const auto stated = colours.is_null() ? std::nullopt : colour(colours.at(i));
            const Colour mover = stated.value_or(colour_to_move(record_, builder.node()));
            const Move move = moves[i].is_null() ? Move() : point(moves[i]);
            if (auto error = builder.try_play(move, mover, where_)) throw std::move(*error);
        }
    }

    OpeningDecision decision(const json::value& entry) const {
        if (const auto option = named<Option>(field(entry, "option"))) return *option;
        const auto require_count = [&](std::ptrdiff_t count) {
            if (count < 1 || count > max_proposals) refuse(entry);
        };
        if (const json::value& count = field(entry, "count"); !count.is_null()) {
            require_count(number(count));
            return Declaration{number(count)};
        }
        const json::value& points = field(entry, "points");
        require_count(points.is_null() ? 0 : std::ssize(list(points)));
        Proposal proposal;
        for (const json::value& pair : list(points)) {
            if (!Board(record_.size).contains(point(pair))) refuse(pair);
            proposal.points.push_back(point(pair));
        }
        return proposal;
    }

    void read_decisions(const json::array& entries) {
        const std::vector<NodeId> nodes = record_.tree.main_line();
        for (const json::value& entry : entries) {
            const json::value& after = field(entry, "ply");
            const int ply = after.is_null() ? -1 : number(after);
            if (ply < 0 || ply > std::ssize(nodes)) refuse(entry);
            const NodeId node = ply == 0 ? GameTree::root : nodes[ply - 1];
            record_.tree.edit_notes(node).decisions.push_back(decision(entry));
        }
    }

    std::string_view where_;
    Collector& collector_;
    Record record_;
};

/// Walks the outer object and its array of games, so that only one game is parsed at a time.
class JsonFileReader {
public:
    JsonFileReader(std::string_view text, Collector& collector)
        : rest_(text), collector_(collector) {}

    /// Returns whether there was an array of games.
    bool read() {
        bool has_games = false;
        expect("{");
        do {
            const bool is_games = take_value() == "games";
            expect(":");
            if (is_games && take_word(rest_, "[")) {
                has_games = true;
                read_games();
            } else {
                take_value();
            }
        } while (take_word(rest_, ","));
        expect("}");
        if (rest_ = skip_spaces(rest_); !rest_.empty()) refuse();
        return has_games;
    }

private:
    [[noreturn]] void refuse() {
        if (rest_.empty()) collector_.fail_truncated();
        throw ParseError{unexpected_text(rest_), rest_};
    }

    void expect(std::string_view word) {
        if (!take_word(rest_, word)) refuse();
    }

    json::value take_value() {
        rest_ = skip_spaces(rest_);
        const std::string_view head = rest_.substr(0, limits::text_bytes);
        boost::system::error_code code;
        parser_.reset();
        const std::size_t length = parser_.write_some(head, code);
        if (code == json::error::incomplete) {
            within_limit(rest_);
            collector_.fail_truncated();
        }
        rest_.remove_prefix(length);
        if (code) refuse();
        return parser_.release();
    }

    void read_games() {
        if (take_word(rest_, "]")) return;
        do {
            const std::string_view start = skip_spaces(rest_);
            const json::value game = take_value();
            try {
                collector_.add(JsonGameReader(start, collector_).read(game), start);
            } catch (const ParseError& error) {
                collector_.skip_game(error);
            }
        } while (take_word(rest_, ","));
        expect("]");
    }

    std::string_view rest_;
    Collector& collector_;
    json::parser parser_;
};

}  // namespace

bool looks_like_json(std::string_view text) {
    return take_word(text, "{") && take_word(text, "\"");
}

void read_json(std::string_view text, Collector& collector) {
    if (!JsonFileReader(text, collector).read()) throw ParseError{not_a_record(), text};
}

std::string write_json(const Record& record) {
    return serialize(game_of(record));
}

}  // namespace gomoku::records
