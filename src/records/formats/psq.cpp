#include <algorithm>
#include <array>
#include <utility>

#include "formats.hpp"
#include "records/rule_text.hpp"
#include "records/scan.hpp"
#include "records/tree_builder.hpp"

namespace gomoku::records {
namespace {

constexpr std::string_view no_name = "?";
/// Piskvork takes a name without this for the path of an engine to run.
constexpr std::string_view human_prefix = "homo-";
/// Piskvork reads so much of a line, and would take the rest for the next engine's path.
constexpr std::size_t longest_name_line = 250;

/// Piskvork itself calls its humans `homo-1` and `homo-2`.
bool is_seat_number(std::string_view name) {
    return name == "1" || name == "2";
}

std::string player_on(std::string_view line) {
    const bool unknown = take_word(line, human_prefix) ? is_seat_number(line) : line == no_name;
    return unknown ? "" : printable(within_limit(line));
}

std::string line_for_player(const std::string& name, std::size_t seat) {
    std::string line(human_prefix);
    if (name.empty() || name == no_name) return line + std::to_string(seat + 1);
    line += (is_seat_number(name) ? " " : "") + name;
    if (line.size() > longest_name_line)
        throw RecordError({phrase("The psq format cannot hold the name '{}'.", excerpt(name))});
    return line;
}

std::string normalised_line(std::string_view line) {
    return as_typed(first_bytes(line, 200));
}

/// `x,y` or `x,y,ms`, counted from `origin`.
std::optional<Point> move_on(std::string_view line, int origin = 1) {
    const std::string text = normalised_line(line);
    std::string_view rest = text;
    const auto x = take_number(rest);
    const auto y = x && take_word(rest, ",") ? take_number(rest) : std::nullopt;
    if (!y || !(rest.empty() || take_word(rest, ","))) return std::nullopt;
    // Two moves on a line: `8,8,0 9,9,0`.
    if (take_number(rest) && take_number(rest)) return std::nullopt;
    return Point{*x - origin, *y - origin};
}

bool has_time(std::string_view move) {
    return std::ranges::count(normalised_line(move), ',') == 2;
}

bool is_status(std::string_view line) {
    return take_number(line) && line.empty();
}

struct Header {
    int width = 0;
    int height = 0;
    bool second_seat_began = false;
};

/// `Piskvorky 20x20, 11:11, 0`
Header read_header(std::string_view line) {
    const std::string text = normalised_line(line);
    std::string_view rest = text;
    take_word(rest, "piskvorky");
    const std::string_view size = trimmed(rest.substr(0, rest.find(',')));
    const auto width = take_number(rest);
    const auto height = take_word(rest, "x") ? take_number(rest) : std::nullopt;
    if (std::min(width, height) < Board::min_size || std::max(width, height) > Board::max_size) {
        throw ParseError{unsupported_board(size), line};
    }
    std::string_view seat = std::string_view(text).substr(text.rfind(',') + 1);
    return {*width, *height, std::ranges::count(text, ',') == 2 && take_number(seat) == 1};
}

/// The trailer has two optional names, a status, and in Gomocup's files `N,Tournament`, where N is
/// not a colour.
void read_trailer(std::string_view text, const Header& header, Record& record) {
    std::array<std::string_view, 4> lines;
    for (auto& line : lines) line = take_line(text);
    const bool named = is_status(lines[2]) || (!is_status(lines[0]) && !is_status(lines[1]));
    if (named) {
        record.players = {player_on(lines[0]), player_on(lines[1])};
        if (header.second_seat_began) std::swap(record.players[0], record.players[1]);
    }
    std::string_view tournament = lines[named ? 3 : 1];
    if (take_number(tournament) && take_word(tournament, ",")) {
        record.event = printable(within_limit(tournament));
        if (is_letter(record.event[0])) record.rule = rules_named(record.event).rule;
    }
}

/// Whether the last line has no line end and fewer fields than the move before it.
bool is_truncated(std::string_view line, std::string_view previous, std::string_view rest) {
    return rest.empty() && !line.empty() && line != "0" &&
           line.find_first_not_of("0123456789, ") == line.npos &&
           std::ranges::count(line, ',') < std::ranges::count(previous, ',');
}

/// The first line that is not a move starts the trailer, so a damaged move could be misread as a
/// player's name or as the status.
bool has_further_moves(std::string_view text) {
    const std::string_view first = take_line(text);
    const std::string_view second = take_line(text);
    if (is_status(first)) return move_on(second) && has_time(second);
    const bool is_numbers = std::ranges::any_of(first, is_digit) &&
                            first.find_first_not_of("0123456789,;:/- \t") == first.npos;
    return is_numbers || move_on(second) || move_on(take_line(text));
}

/// Takes the lines that are moves.
void take_psq_moves(std::string_view& text, const Header& header, int origin, Record& record,
                    Collector& collector) {
    TreeBuilder builder(record, collector);
    std::string_view line;
    for (std::string_view ahead = text;; text = ahead) {
        const std::string_view previous = std::exchange(line, take_line(ahead));
        if (is_truncated(line, previous, ahead)) collector.fail_truncated();
        const auto point = move_on(line, origin);
        if (!point) return;
        if (point->x >= header.width || point->y >= header.height) {
            throw ParseError{off_board(builder.depth() + 1, header.width, header.height), line};
        }
        builder.play(point, line);
    }
}

Record read_psq_game(std::string_view text, Collector& collector) {
    const std::string_view first_line = take_line(text);
    const Header header = read_header(first_line);
    Record record{.size = std::max(header.width, header.height)};
    if (header.width != header.height) {
        collector.warn(
            {phrase("The {}x{} board was widened to a square.", header.width, header.height),
             first_line});
    }
    take_psq_moves(text, header, 1, record, collector);
    if (has_further_moves(text)) {
        const std::string_view line = take_line(text);
        collector.warn({not_a_move(line), line}, rest_ignored());
    } else {
        read_trailer(text, header, record);
    }
    return record;
}

/// Gomotur names its files as `0102AbCd04.rec`, and has the second player begin the even games.
bool names_even_game(std::string_view name) {
    return name.size() > 10 && name[10] == '.' &&
           std::ranges::all_of(name.substr(0, 4), is_digit) &&
           std::ranges::all_of(name.substr(8, 2), is_digit) && (name[9] - '0') % 2 == 0;
}

/// Takes a .rec game, up to the first line that is neither its move nor its status.
Record take_rec_game(std::string_view& text, int size, Collector& collector) {
    Record record{.size = size,
                  .players = {player_on(take_line(text)), player_on(take_line(text))}};
    if (std::string_view ahead = text; !has_time(take_line(ahead))) {
        collector.warn({phrase("This was read as Piskvork's .rec: two names, then points counted "
                               "from 0 on a {}x{} board.",
                               size, size),
                        skip_spaces(text)});
    }
    take_psq_moves(text, {size, size}, 0, record, collector);
    if (std::string_view ahead = text; is_status(take_line(ahead))) text = ahead;
    return record;
}

/// Takes the lines up to the next header, since files get joined.
std::string_view take_game(std::string_view& text) {
    const char* start = take_line(text).data();
    while (!text.empty() && !looks_like_psq(text)) take_line(text);
    text = skip_spaces(text);
    return {start, text.data()};
}

}  // namespace

bool looks_like_psq(std::string_view text) {
    const std::string line = normalised_line(take_line(text));
    std::string_view rest = line;
    return take_word(rest, "piskvorky") && take_number(rest);
}

void read_psq(std::string_view text, Collector& collector) {
    while (!text.empty()) {
        const std::string_view game = take_game(text);
        try {
            collector.add(read_psq_game(game, collector), game);
        } catch (const ParseError& error) {
            collector.skip_game(error);
        }
    }
}

bool looks_like_rec(std::string_view text) {
    const std::array names{take_line(text), take_line(text)};
    const std::string_view first = take_line(text);
    // An engine may be called `r2`, but a move list has no times.
    const auto is_name = [&](std::string_view line) {
        return !move_on(line) && (has_time(first) || !looks_like_moves(line));
    };
    return move_on(first) && std::ranges::count(first, ',') <= 2 &&
           !contains(first.substr(0, first.find(',')), " ") && std::ranges::all_of(names, is_name);
}

void read_rec(std::string_view text, int size, std::string_view file_name, Collector& collector) {
    while (looks_like_rec(text)) {
        const std::string_view start = skip_spaces(text);
        Record record = take_rec_game(text, std::max(size, 20), collector);
        if (names_even_game(file_name)) {
            std::swap(record.players[0], record.players[1]);
            collector.warn({phrase("By the file's name, the second player had Black."), start});
        }
        collector.add(std::move(record), start);
    }
    if (const std::string_view line = take_line(text); !line.empty())
        collector.warn({not_a_move(line), line}, rest_ignored());
}

std::string write_psq(const Record& record) {
    const std::string size = std::to_string(record.size);
    std::string text = "Piskvorky " + size + 'x' + size + ", 0:0, 0\r\n";
    for (const Move move : main_moves(record)) {
        if (!move) throw RecordError({phrase("The psq format cannot hold a pass.")});
        text += std::to_string(move->x + 1) + ',' + std::to_string(move->y + 1) + ",0\r\n";
    }
    const auto is_known = [](const std::string& player) {
        const std::string name = printable(player);
        return !name.empty() && name != no_name;
    };
    if (std::ranges::any_of(record.players, is_known)) {
        for (std::size_t seat = 0; seat < 2; ++seat)
            text += line_for_player(printable(record.players[seat]), seat) + "\r\n";
    }
    return text + "-1\r\n";
}

}  // namespace gomoku::records
