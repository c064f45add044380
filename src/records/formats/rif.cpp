#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include <pugixml.hpp>
#include <strings.h>

#include "formats.hpp"
#include "records/rule_text.hpp"
#include "records/scan.hpp"
#include "records/tree_builder.hpp"
#include "rif_opening.hpp"
#include "xml_elements.hpp"

namespace gomoku::records {
namespace {

using Element = pugi::xml_node;

bool is_named(Element element, const char* name) {
    return strcasecmp(element.name(), name) == 0;
}

/// The text of all children of that name, which comments may have cut into pieces.
std::string text_under(Element parent, const char* name) {
    std::string text;
    for (const Element child : parent) {
        if (!is_named(child, name)) continue;
        text += child.value();
        for (const Element piece : child) text += piece.value();
        text += '\n';
    }
    return text;
}

std::string_view attribute(Element element, const char* name) {
    const auto is_wanted = [&](pugi::xml_attribute it) { return strcasecmp(it.name(), name) == 0; };
    return trimmed(element.find_attribute(is_wanted).value());
}

/// Bounded, since every game gets its own copy.
std::string text_of(Element element, const char* name) {
    return printable(first_bytes(attribute(element, name), 100));
}

bool is_named(const XmlElement& element, std::string_view name) {
    return element.name.size() == name.size() && lower_case(std::string(element.name)) == name;
}

/// The result lasts until `document` is used again.
Element parse_row(const XmlElement& row, pugi::xml_document& document) {
    const std::string_view text = within_limit(row.whole);
    const auto parsed =
        document.load_buffer(text.data(), text.size(),
                             pugi::parse_default | pugi::parse_embed_pcdata, pugi::encoding_utf8);
    if (parsed) return document.first_child();
    throw ParseError{damaged_xml(),
                     text.substr(std::clamp<std::ptrdiff_t>(parsed.offset, 0, std::ssize(text)))};
}

/// One of the database's tables, by id.
template <class Row>
class Table {
public:
    Table(std::string_view rows, Row (*read_row)(Element)) {
        pugi::xml_document document;
        while (const auto element = take_element(rows)) {
            const Element row = parse_row(*element, document);
            rows_.emplace(attribute(row, "id"), read_row(row));
        }
    }

    Row operator[](std::string_view id) const {
        const auto found = rows_.find(std::string(id));
        return found == rows_.end() ? Row{} : found->second;
    }

private:
    std::unordered_map<std::string, Row> rows_;
};

struct Tournament {
    std::string name;
    std::string date;
    std::string rule;
};

std::string read_player(Element row) {
    return printable(text_of(row, "name") + ' ' + text_of(row, "surname"));
}

Tournament read_tournament(Element row) {
    const std::string start = text_of(row, "start");
    return {text_of(row, "name"), start.empty() ? text_of(row, "year") : start,
            text_of(row, "rule")};
}

NamedRules read_rule(Element row) {
    const std::string name = lower_case(text_of(row, "name"));
    NamedRules rules = rules_named(name);
    // In tournaments, gomoku means exactly five.
    if (contains(name, "gomoku")) rules.rule = Rule::standard;
    return rules;
}

std::optional<Result> read_result(std::string_view black_score, std::string_view where) {
    if (black_score.empty()) return std::nullopt;
    if (black_score == "1" || black_score == "1.0") return Result{Colour::black};
    if (black_score == "0" || black_score == "0.0") return Result{Colour::white};
    if (black_score == "0.5" || black_score == "0,5") return Result{};
    throw ParseError{not_a_result(black_score), where};
}

struct Tables {
    Table<std::string> players;
    Table<Tournament> tournaments;
    Table<NamedRules> rules;
};

Record read_rif_game(Element game, const Tables& tables, std::string_view where,
                     Collector& collector) {
    Tournament tournament = tables.tournaments[attribute(game, "tournament")];
    const std::string_view own_rule = attribute(game, "rule");
    const NamedRules rules = tables.rules[own_rule.empty() ? tournament.rule : own_rule];
    Record record{.rule = rules.rule,
                  .opening = rules.opening,
                  .players = {tables.players[attribute(game, "black")],
                              tables.players[attribute(game, "white")]},
                  .result = read_result(attribute(game, "bresult"), where),
                  .date = std::move(tournament.date),
                  .event = std::move(tournament.name)};

    const std::vector<Move> moves = moves_in(text_under(game, "move"), record.size, where);
    record.tree.reserve(moves.size() + 1);
    TreeBuilder builder(record, collector);
    for (const Move move : moves) builder.play(move, where);
    add_rif_decisions(record, attribute(game, "swap"), attribute(game, "alt"));
    const std::string remarks = text_under(game, "info");
    if (const auto info = trimmed(remarks); !info.empty()) {
        record.tree.edit_notes(GameTree::root).comment = as_comment(to_utf8(from_utf8(info)));
    }
    return record;
}

/// The content of each table that we use, by name. They may come in any order.
std::map<std::string_view, std::string_view> take_sections(std::string_view& text) {
    std::optional<XmlElement> database = take_element(text);
    while (database && !is_named(*database, "database")) database = take_element(text);
    std::map<std::string_view, std::string_view> sections;
    for (auto rest = database ? database->content : ""; const auto section = take_element(rest);) {
        for (const std::string_view name : {"players", "tournaments", "rules", "games"}) {
            if (is_named(*section, name)) sections.emplace(name, section->content);
        }
    }
    return sections;
}

}  // namespace

bool looks_like_rif(std::string_view text) {
    return skip_spaces(text).starts_with('<') &&
           contains(lower_case(std::string(text.substr(0, 65536))), "<database");
}

void read_rif(std::string_view text, Collector& collector) {
    std::map<std::string_view, std::string_view> sections;
    std::string_view rest = text;
    try {
        sections = take_sections(rest);
    } catch (const ParseError&) {
        const std::string ending = lower_case(std::string(text.substr(text.rfind('<'), 16)));
        if (!ending.starts_with("</database>")) collector.fail_truncated();
        throw;
    }
    if (!sections.contains("games")) throw ParseError{not_a_record(), skip_spaces(text)};

    const Tables tables{{sections["players"], read_player},
                        {sections["tournaments"], read_tournament},
                        {sections["rules"], read_rule}};
    std::unordered_set<std::string> ids;
    pugi::xml_document document;
    for (std::string_view games = sections["games"]; const auto row = take_element(games);) {
        if (!is_named(*row, "game")) continue;
        const std::string_view where = row->whole;
        std::string id;
        try {
            const Element game = parse_row(*row, document);
            id = attribute(game, "id");
            if (!id.empty() && !ids.insert(id).second) {
                throw ParseError{phrase("An earlier game has the same id."), where};
            }
            collector.add(read_rif_game(game, tables, where, collector), where);
        } catch (const ParseError& error) {
            collector.skip_game(error, id);
        }
    }
    if (contains(rest, "<game"))
        collector.warn({phrase("The database ends here."), rest}, rest_ignored());
}

}  // namespace gomoku::records
