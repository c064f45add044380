#include <algorithm>
#include <charconv>

#include "formats.hpp"
#include "records/scan.hpp"
#include "records/tree_builder.hpp"

namespace gomoku::records {
namespace {

struct Link {
    std::string_view host;
    /// The path, query and fragment.
    std::string_view rest;

    bool is_at(std::string_view domain) const {
        return ('.' + lower_case(std::string(host))).ends_with('.' + std::string(domain));
    }
};

/// The scheme may be missing, as when an address is typed.
std::optional<Link> link_in(std::string_view line) {
    if (!take_word(line, "https://")) take_word(line, "http://");
    const std::size_t end = line.substr(0, 256).find_first_of("/?#");
    if (end == line.npos) return std::nullopt;
    const std::string_view host = line.substr(0, end);
    const auto fits_host = [](char c) {
        return is_letter(c) || is_digit(c) || c == '.' || c == '-' || c == ':';
    };
    const bool has_dot_or_port = host.find_first_of(".:") != host.npos;
    if (!has_dot_or_port || !is_letter(host[0]) || !std::ranges::all_of(host, fits_host))
        return std::nullopt;
    return Link{host, line.substr(end)};
}

/// RenjuPortal's `mv=7786`: a hexadecimal digit for the column, and one for the row from the top.
std::vector<Move> portal_moves(std::string_view query, std::string_view where) {
    const std::size_t key = std::min(query.find("mv="), query.find("mvs="));
    if (key == query.npos) return {};
    std::string_view digits = query.substr(query.find('=', key) + 1);
    digits = digits.substr(0, digits.find_first_of("&#"));
    std::vector<Move> moves;
    for (; !digits.empty(); digits.remove_prefix(2)) {
        const std::string_view pair = digits.substr(0, 2);
        std::uint8_t point = 0;
        const char* end = std::from_chars(pair.data(), pair.data() + pair.size(), point, 16).ptr;
        if (end - pair.data() != 2) throw ParseError{not_a_move(pair), where};
        moves.emplace_back(Point{point / 16, point % 16});
    }
    return moves;
}

/// The longest part of a path, query or fragment that starts like a move string.
std::string_view likeliest_part(std::string_view text) {
    std::string_view best;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find_first_of("/?#&=:"));
        text.remove_prefix(std::min(part.size() + 1, text.size()));
        if (part.size() > std::max<std::size_t>(best.size(), 1) && is_letter(part[0]) &&
            is_digit(part[1]))
            best = part;
    }
    return best;
}

/// Gomocalc's moves are all that follows `#/`.
std::string_view gomocalc_part(std::string_view text) {
    text.remove_prefix(std::min(text.find('#'), text.size()));
    text.remove_prefix(std::min(text.find_first_not_of("#/"), text.size()));
    text = text.substr(0, text.find('?'));
    return text.substr(0, text.find_last_not_of('/') + 1);
}

Record read_link(std::string_view line, int size, Collector& collector) {
    const auto link = link_in(within_limit(line));
    if (!link) throw ParseError{unexpected_text(line), line};
    if (unpack_playok_link(line))
        throw ParseError{phrase("A PlayOK link needs a file of its own."), line};
    std::string text = percent_decoded(link->rest);
    std::ranges::replace(text, '+', ' ');
    const bool is_portal = link->is_at("renjuportal.com");
    const bool is_gomocalc = link->is_at("gomocalc.com") || link->is_at("gomocalc.github.io");
    const std::string_view part = is_gomocalc ? gomocalc_part(text) : likeliest_part(text);
    Record record{.size = is_portal ? 15 : size};
    const std::vector<Move> moves =
        is_portal ? portal_moves(text, line) : moves_in(part, size, line);
    if (moves.empty()) {
        throw ParseError{
            phrase("This link does not hold the moves. Save the game from its page instead."),
            line};
    }
    TreeBuilder builder(record, collector);
    for (const Move move : moves) builder.play(move, line);
    if (!is_portal && !is_gomocalc) {
        collector.warn({phrase("The link's '{}' was read as moves on a {}x{} board, with row 1 at "
                               "the bottom.",
                               excerpt(part), size, size),
                        line});
    }
    return record;
}

}  // namespace

bool looks_like_link(std::string_view text) {
    return link_in(take_line(text)).has_value();
}

void read_links(std::string_view text, int size, Collector& collector) {
    for (auto line = take_line(text); !line.empty(); line = take_line(text)) {
        try {
            collector.add(read_link(line, size, collector), line);
        } catch (const ParseError& error) {
            collector.skip_game(error);
        }
    }
}

}  // namespace gomoku::records
