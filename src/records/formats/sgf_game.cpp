#include "sgf_game.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "gomoku/records/limits.hpp"

#include "records/rule_text.hpp"
#include "records/scan.hpp"
#include "result_text.hpp"
#include "sgf_go.hpp"
#include "sgf_values.hpp"

namespace gomoku::records::sgf {
namespace {

std::string first_text(const Token& property) {
    std::string_view values = property.values;
    return printable(unescaped(within_limit(take_value(values))));
}

/// Gomoku Quest writes the first three stones as `QPR[hh,hg,jf]`, and the fourth as `QSLW[ig]`.
std::optional<Colour> mover_of(std::string_view name) {
    return name == "QSLW" ? Colour::white : look_up<Colour>(move_names, name);
}

/// `W`, or as some programs write it, `White` or `2`.
std::optional<Colour> player_named(const std::string& text) {
    if (text == "1" || text == "2") return text == "1" ? Colour::black : Colour::white;
    return look_up<Colour>(move_names, upper_case(text.substr(0, 1)));
}

bool is_setup(std::string_view name) {
    return name == "AE" || look_up<Colour>(setup_names, name);
}

/// Properties about the file itself, which the writer regenerates.
bool describes_file(std::string_view name) {
    return name == "GM" || name == "SZ" || name == "FF" || name == "CA" || name == "AP";
}

Colour likely_to_move(const Record& record) {
    if (const auto first = record.tree.first_child(GameTree::root)) {
        return record.tree.colour(*first);
    }
    const auto count = [&](Colour colour) {
        return std::ranges::count(record.setup, colour, &Stone::colour);
    };
    return count(Colour::black) > count(Colour::white) ? Colour::white : Colour::black;
}

}  // namespace

std::optional<ParseError> GameReader::read_position(std::span<const Token> properties) {
    // Properties in a node are unordered, so read the board's size before the setup stones.
    for (const std::string_view name : {"GM", "SZ", "RU"}) {
        for (const Token& property : properties) {
            if (property.name != name) continue;
            if (auto error = read_board(property)) return error;
        }
    }
    for (const Token& property : properties) {
        if (!is_setup(property.name)) continue;
        if (auto error = read_setup(property)) return error;
    }
    return std::nullopt;
}

std::optional<ParseError> GameReader::read_node(std::span<const Token> properties) {
    if (auto error = read_position(properties)) return error;
    // Some programs leave out the semicolons, so notes go to the move that they follow.
    bool has_note_target = !std::exchange(has_root_, true) && forks_.empty();
    for (const Token& property : properties) {
        if (const auto colour = mover_of(property.name)) {
            if (std::exchange(has_note_target, true)) attach_notes();
            if (auto error = read_move(property, *colour)) return error;
        } else if (property.name == "QPR" && depth() == 0) {
            if (std::exchange(has_note_target, true)) attach_notes();
            if (auto error = read_quest_opening(property)) return error;
        } else if (!is_setup(property.name) && !read_game_info(property)) {
            read_note(property);
        }
    }
    if (forks_.empty() || depth() > forks_.back()) attach_notes();
    return std::nullopt;
}

bool GameReader::has_late_setup(std::span<const Token> properties) const {
    return (builder_ || !forks_.empty()) && std::ranges::any_of(properties, is_setup, &Token::name);
}

GameReader GameReader::start_puzzle(std::string_view where) {
    has_puzzles_ = true;
    return {*this, where};
}

GameReader::GameReader(GameReader& collection, std::string_view where)
    : collector_(collection.collector_),
      file_(collection.file_),
      record_{collection.record_.size, collection.record_.rule},
      setup_(collection.setup_),
      notes_(std::exchange(collection.notes_, {})),
      has_size_(collection.has_size_),
      says_gomoku_(collection.says_gomoku_) {
    if (!setup_) return;
    const std::vector<Stone> shared = stones_on(*setup_);
    for (const Stone& stone : shared) add_player(stone.colour);
    count_marks(shared.size(), where);
}

void GameReader::open_variation() {
    forks_.push_back(depth());
}

void GameReader::close_variation() {
    attach_notes();
    if (builder_) builder_->back_to(forks_.back());
    forks_.pop_back();
    on_first_line_ = false;
}

void GameReader::abandon_variation(const ParseError& error) {
    collector_.warn(error, branch_skipped(forks_.back() + 1));
    notes_ = {};
    if (builder_) builder_->abandon_to(forks_.back());
    close_variation();
}

Record GameReader::finish() {
    builder();
    if (record_.tree.notes(GameTree::root).properties.contains("GN")) {
        const auto note = record_.tree.edit_notes(GameTree::root).properties.extract("GN");
        if (record_.name.empty()) record_.name = first_text({.values = note.mapped()});
    }
    sort_marks(record_.tree);
    record_.to_move = to_move_.value_or(likely_to_move(record_));
    return std::move(record_);
}

std::optional<ParseError> GameReader::read_board(const Token& property) {
    const std::string text = first_text(property);
    if (text.empty()) return std::nullopt;
    if (property.name == "RU") {
        if (says_gomoku_ || !names_go_rules(text)) return std::nullopt;
        return go_game_error(property.text);
    }
    std::string_view rest = text;
    const auto number = take_number(rest);
    if (property.name == "GM") {
        says_gomoku_ = number == 4 || number == 5;
        other_game_ = number && number != 1 && !says_gomoku_;
        return other_game_ ? std::optional(ParseError{not_a_record(), property.text})
                           : std::nullopt;
    }
    if (builder_ || setup_ || has_points_) {
        if (number != record_.size) {
            collector_.warn({phrase("The board's size comes too late, so {}x{} was used.",
                                    record_.size, record_.size),
                             property.text});
        }
        return std::nullopt;
    }
    const auto height = take_word(rest, ":") || take_word(rest, "x") ? take_number(rest) : number;
    if (number < Board::min_size || number > Board::max_size || height != number) {
        return ParseError{unsupported_board(text), property.text};
    }
    record_.size = *number;
    has_size_ = true;
    return std::nullopt;
}

std::optional<ParseError> GameReader::read_move(const Token& property, Colour colour) {
    recognised_ = true;
    std::string_view values = property.values;
    std::string_view value = trimmed(take_value(values));
    Move move = point_from(value, record_.size);
    const bool is_pass = move ? move == Point{19, 19} && record_.size <= 19
                              : value.empty() || take_word(value, "pass");
    if (!values.empty() || (!move && !is_pass)) {
        return ParseError{not_a_move(property.text), property.text};
    }
    if (is_pass) move.reset();

    auto error = builder().try_play(move, colour, property.text);
    if (!error) {
        add_player(colour);
    } else if (is_on_go_board(*move) ||
               (!says_gomoku_ && on_first_line_ && captured_in_go(record_, node(), *move))) {
        return go_game_error(property.text);
    }
    return error;
}

std::optional<ParseError> GameReader::read_quest_opening(const Token& property) {
    recognised_ = true;
    for (std::string_view values = property.values; !values.empty();) {
        for (std::string_view list = take_value(values); !list.empty();) {
            const std::string_view word = list.substr(0, list.find(','));
            list.remove_prefix(std::min(word.size() + 1, list.size()));
            const auto point = point_from(word, record_.size);
            if (!point) return ParseError{not_a_move(word), word};
            const Colour colour = depth() % 2 == 0 ? Colour::black : Colour::white;
            if (auto error = builder().try_play(point, colour, word)) return error;
        }
    }
    return std::nullopt;
}

std::optional<ParseError> GameReader::read_setup(const Token& property) {
    recognised_ = true;
    if (!setup_) setup_.emplace(record_.size);
    const auto colour = look_up<Colour>(setup_names, property.name);
    for (std::string_view values = property.values; !values.empty();) {
        const std::string_view value = take_value(values);
        const std::vector<Point> points = points_in(value);
        if (points.empty() && !trimmed(value).empty()) {
            const auto point = point_from(value, record_.size);
            return point && is_on_go_board(*point) ? go_game_error(value)
                                                   : ParseError{unexpected_text(value), value};
        }
        for (const Point point : points) {
            if (setup_->at(point)) setup_->lift(point);
            if (colour) setup_->place(point, *colour);
        }
    }
    if (colour) add_player(*colour);
    return std::nullopt;
}

bool GameReader::read_game_info(const Token& property) {
    const std::string& name = property.name;
    if (const auto colour = look_up<Colour>(player_names, name)) {
        add_player(*colour);
        record_.players[static_cast<std::size_t>(*colour)] = first_text(property);
    } else if (name == "DT" || name == "EV") {
        (name == "DT" ? record_.date : record_.event) = first_text(property);
    } else if (name == "GN") {
        // Further on it is a note on a variation, which may turn out to be a puzzle.
        if (!forks_.empty() || depth() > 0) return false;
        record_.name = first_text(property);
        // Any SGF game may have a name, so it does not show that this is ours.
        return true;
    } else if (name == "RU") {
        const NamedRules rules = rules_named(first_text(property));
        record_.rule = rules.rule;
        record_.opening = rules.opening;
        keep_original_text(property, rules_text(rules));
    } else if (name == "RE") {
        record_.result = sgf_result(first_text(property));
        if (record_.result && record_.result->winner) add_player(*record_.result->winner);
        keep_original_text(property, record_.result ? result_text(*record_.result) : "");
    } else if (name == "PL") {
        if (builder_ || !forks_.empty()) return true;
        const auto named = player_named(first_text(property));
        if (!named) {
            collector_.warn({unexpected_text(property.text), property.text});
            return true;
        }
        to_move_ = named;
        add_player(*named);
    } else if (!describes_file(name)) {
        return false;
    }
    recognised_ = true;
    return true;
}

void GameReader::keep_original_text(const Token& property, std::string_view ours) {
    const std::string text = first_text(property);
    auto& kept = record_.tree.edit_notes(GameTree::root).properties;
    kept.erase(property.name);
    if (text != ours) kept[property.name] = '[' + escaped(text) + ']';
}

void GameReader::read_note(const Token& property) {
    const auto annotation = look_up<Annotation>(annotation_names, property.name);
    const auto shape = look_up<Shape>(mark_names, property.name);
    if (annotation) {
        notes_.annotation = annotation;
        return;
    }
    if (property.name == decisions_name && read_decisions(property)) return;
    for (std::string_view values = property.values; !values.empty();) {
        const std::string_view value = take_value(values);
        if (property.name == "C") {
            append_line(notes_.comment, as_comment(unescaped(value)));
        } else if (shape) {
            read_marks(*shape, within_limit(value));
        } else {
            notes_.properties[property.name] += '[' + escaped_brackets(within_limit(value)) + ']';
        }
    }
    if (property.name != "C" && !shape) warn_of_stones(property);
}

void GameReader::warn_of_stones(const Token& property) {
    std::set<std::string>& warned = file_.doubtful_properties;
    if (warned.size() >= limits::warnings ||
        !may_hold_stones(property.name, property.values, record_.size) ||
        !warned.insert(property.name).second)
        return;
    collector_.warn(
        {phrase("The unknown property {} may hold stones, which were not put on the board.",
                excerpt(property.name)),
         property.text});
}

bool GameReader::read_decisions(const Token& property) {
    std::vector<OpeningDecision> decisions;
    for (std::string_view values = property.values; !values.empty();) {
        const std::string_view value = take_value(values);
        auto decision = decision_from(value, record_.size);
        if (!decision) return false;
        count_marks(1, value);
        decisions.push_back(std::move(*decision));
    }
    std::ranges::move(decisions, std::back_inserter(notes_.decisions));
    return true;
}

void GameReader::read_marks(Shape shape, std::string_view value) {
    std::string text;
    if (const std::size_t colon = value.find(':'); shape == Shape::label && colon != value.npos) {
        text = printable(unescaped(value.substr(colon + 1)));
        value = value.substr(0, colon);
    }
    for (const Point point : points_in(value)) notes_.marks.push_back({point, shape, text});
}

std::vector<Point> GameReader::points_in(std::string_view value) {
    const std::size_t colon = value.find(':');
    const auto from = point_from(value.substr(0, colon), record_.size);
    const auto to = colon == value.npos ? from : point_from(value.substr(colon + 1), record_.size);
    std::vector<Point> points;
    if (!from || !to || from->y < 0 || std::max(to->x, to->y) >= record_.size) return points;
    for (int x = from->x; x <= to->x; ++x) {
        for (int y = from->y; y <= to->y; ++y) points.push_back({x, y});
    }
    count_marks(points.size(), value);
    return points;
}

void GameReader::count_marks(std::size_t count, std::string_view where) {
    has_points_ |= count > 0;
    file_.marks += count;
    if (file_.marks <= collector_.most_marks()) return;
    collector_.fail(
        {phrase("A file may hold at most {} marks and setup stones.", collector_.most_marks()),
         where});
}

void GameReader::attach_notes() {
    if (notes_ == Notes{}) return;
    Notes& kept = record_.tree.edit_notes(node());
    append_line(kept.comment, std::move(notes_.comment));
    std::ranges::move(notes_.marks, std::back_inserter(kept.marks));
    std::ranges::move(notes_.decisions, std::back_inserter(kept.decisions));
    if (notes_.annotation) kept.annotation = notes_.annotation;
    // Moves those that are new, and leaves the rest.
    kept.properties.merge(notes_.properties);
    for (const auto& [name, values] : notes_.properties) kept.properties[name] += values;
    notes_ = {};
}

void GameReader::add_player(Colour colour) {
    if (colour == Colour::red) record_.players.resize(3);
}

TreeBuilder& GameReader::builder() {
    if (!builder_) {
        if (setup_) record_.setup = stones_on(*setup_);
        builder_.emplace(record_, collector_);
    }
    return *builder_;
}

bool GameReader::is_on_go_board(Point point) const {
    const int furthest = std::max(point.x, point.y);
    return !has_size_ && !says_gomoku_ && furthest >= record_.size && furthest < 19;
}

ParseError GameReader::go_game_error(std::string_view where) {
    other_game_ = true;
    return {phrase("This is a game of Go, not five-in-a-row."), where};
}

}  // namespace gomoku::records::sgf
