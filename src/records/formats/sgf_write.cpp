#include <map>
#include <utility>

#include "formats.hpp"
#include "records/decoder.hpp"
#include "records/rule_text.hpp"
#include "records/scan.hpp"
#include "result_text.hpp"
#include "sgf_values.hpp"

namespace gomoku::records {
namespace sgf {
namespace {

template <class Names, class E>
std::string_view name_in(const Names& names, E value) {
    return names[static_cast<std::size_t>(value)];
}

void put(std::string& out, std::string_view name, std::string_view text) {
    out.append(name).append("[").append(escaped(text)).append("]");
}

void put_line(std::string& out, std::string_view name, std::string_view text) {
    if (const std::string line = printable(text); !line.empty()) put(out, name, line);
}

/// A comment can be as long as its file, so it is never copied whole.
void write_comment(std::string_view comment, const Sink& sink) {
    sink("C[");
    while (!comment.empty()) {
        const std::string_view piece = take_piece(comment);
        sink(escaped(as_comment(is_utf8(piece) ? std::string(piece) : to_utf8(from_utf8(piece)))));
    }
    sink("]");
}

/// `out` is the start of the node, which goes first.
void write_node(std::string out, const Notes& notes, const Sink& sink) {
    if (!notes.decisions.empty()) out += decisions_name;
    for (const OpeningDecision& decision : notes.decisions) put(out, "", decision_text(decision));
    if (const auto annotation = notes.annotation) {
        const bool has_emphasis = annotation == Annotation::bad || annotation == Annotation::good;
        put(out, name_in(annotation_names, *annotation), has_emphasis ? "1" : "");
    }
    // A property may stand only once in a node.
    std::map<Shape, std::string> marks;
    for (const Mark& mark : notes.marks) {
        const std::string label =
            mark.shape == Shape::label ? ':' + escaped_half(printable(mark.text)) : "";
        marks[mark.shape] += '[' + point_text(mark.point) + label + ']';
    }
    for (const auto& [shape, values] : marks) out.append(name_in(mark_names, shape)).append(values);
    sink(out);
    for (const auto& [name, values] : notes.properties) {
        if (name == "RU" || name == "RE") continue;
        sink(name);
        sink(values);
    }
    if (!notes.comment.empty()) write_comment(notes.comment, sink);
}

/// A property's text in the file that was read, if that differed from our spelling.
std::string original_text(const Record& record, const std::string& name) {
    const auto& kept = record.tree.notes(GameTree::root).properties;
    const auto found = kept.find(name);
    if (found == kept.end() || found->second.size() < 2) return {};
    return unescaped(found->second.substr(1, found->second.size() - 2));
}

void put_rules_and_result(std::string& out, const Record& record) {
    const NamedRules rules{record.rule, record.opening};
    const std::string their_rules = original_text(record, "RU");
    put_line(out, "RU", rules_named(their_rules) == rules ? their_rules : rules_text(rules));

    std::string result = original_text(record, "RE");
    if (sgf_result(result) != record.result) {
        result = record.result ? result_text(*record.result) : "";
    }
    put_line(out, "RE", result);
}

void put_setup(std::string& out, const Record& record) {
    for (const Colour colour : all_of<Colour>()) {
        std::string values;
        for (const Stone& stone : record.setup) {
            if (stone.colour == colour) put(values, "", point_text(stone.point));
        }
        if (!values.empty()) out.append(name_in(setup_names, colour)).append(values);
    }
    const auto first = record.tree.first_child(GameTree::root);
    const bool black_opens =
        record.to_move == Colour::black && (!first || record.tree.colour(*first) == Colour::black);
    if (!record.setup.empty() || !black_opens) put(out, "PL", name_in(move_names, record.to_move));
}

void write_root(const Record& record, const Sink& sink) {
    std::string out = "(;GM[4]FF[4]CA[UTF-8]";
    put(out, "SZ", std::to_string(record.size));
    put_line(out, "GN", record.name);
    put_line(out, player_names[0], record.players[0]);
    put_line(out, player_names[1], record.players[1]);
    // Written even when empty, since it marks a three-player game.
    if (record.players.size() > 2) put(out, player_names[2], printable(record.players[2]));
    put_rules_and_result(out, record);
    put_line(out, "DT", record.date);
    put_line(out, "EV", record.event);
    put_setup(out, record);
    write_node(std::move(out), record.tree.notes(GameTree::root), sink);
}

void write_tree(const GameTree& tree, const Sink& sink) {
    constexpr int moves_a_line = 12;
    const auto is_variation = [&](NodeId node) {
        return tree.next_sibling(*tree.first_child(*tree.parent(node))).has_value();
    };
    std::string out;
    int on_line = 0;
    for (auto node = tree.first_child(GameTree::root); node;) {
        if (is_variation(*node)) {
            out += "\n(";
            on_line = 0;
        } else if (on_line == moves_a_line || tree.parent(*node) == GameTree::root) {
            out += '\n';
            on_line = 0;
        }
        ++on_line;
        const Move move = tree.move(*node);
        out += ';';
        put(out, name_in(move_names, tree.colour(*node)), move ? point_text(*move) : "");
        write_node(std::exchange(out, {}), tree.notes(*node), sink);

        const auto next = tree.after(*node);
        const NodeId fork = next ? *tree.parent(*next) : GameTree::root;
        for (NodeId done = *node; done != fork; done = *tree.parent(done)) {
            if (is_variation(done)) out += ')';
        }
        node = next;
    }
    sink(out + ")\n");
}

}  // namespace
}  // namespace sgf

void write_sgf(const Record& record, const Sink& sink) {
    sgf::write_root(record, sink);
    sgf::write_tree(record.tree, sink);
}

}  // namespace gomoku::records
