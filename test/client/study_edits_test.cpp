#include <algorithm>
#include <set>

#include "gomoku/client/study.hpp"
#include "gomoku/records/read.hpp"
#include "gomoku/records/write.hpp"

#include "client/study/line_preview.hpp"
#include "client/study/position_draft.hpp"
#include "client/study/tree_layout.hpp"
#include "support/catch.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

using client::Orientation, client::Study;
using records::Mark, records::NodeId, records::Shape;

constexpr NodeId tree_root = records::GameTree::root;

records::Record record_in(const std::string& text) {
    return records::read_bytes(text).records.front();
}

Study following(records::Record record) {
    Study study(std::move(record));
    study.set_follows_positions(true);
    study.go_to(tree_root);
    return study;
}

void play_all(Study& study, const std::vector<Point>& points) {
    for (const Point point : points) REQUIRE_FALSE(study.play(point));
}

std::vector<NodeId> nodes_in(const records::GameTree& tree) {
    std::vector<NodeId> nodes;
    for (std::optional node = tree_root; node; node = tree.after(*node)) nodes.push_back(*node);
    return nodes;
}

Board turned_board(const Board& board, Orientation orientation) {
    Board turned(board.size());
    for (const auto& [point, colour] : review::Position{board}.stones())
        turned.place(orientation.shown(point), colour);
    return turned;
}

/// Among the middle nine or sixteen points, so that lines often meet.
Point near_centre(Rng& rng, int size) {
    const int least = (size - 1) / 2 - 1;
    return {rng.between(least, size - 1 - least), rng.between(least, size - 1 - least)};
}

records::Record random_library(Rng& rng, int size, int tries) {
    records::Record record{.size = size, .rule = Rule::freestyle};
    for (int count = 0; count < tries; ++count) {
        const auto parent = static_cast<NodeId>(rng.below(static_cast<int>(record.tree.size())));
        const Point point = near_centre(rng, size);
        if (board_at(record, parent).is_free(point))
            record.tree.find_or_add(parent, point, colour_to_move(record, parent));
    }
    return record;
}

bool has_position(const records::Record& record, const Board& board) {
    return std::ranges::any_of(nodes_in(record.tree), [&](NodeId node) {
        const Board stored = board_at(record, node);
        for (std::size_t symmetry = 0; symmetry < symmetries.size(); ++symmetry) {
            if (turned_board(stored, {record.size, symmetry}) == board) return true;
        }
        return false;
    });
}

void act_at_random(Study& study, Rng& rng) {
    const Point point = near_centre(rng, study.record().size);
    switch (rng.below(14)) {
        case 0: return study.slide(rng.between(-4, 2));
        case 1: return study.visit(rng.pick(nodes_in(study.tree())));
        case 2: return study.switch_variation(1);
        case 3: return study.return_to_main_line();
        case 4: return study.set_comment("第" + std::to_string(rng.below(9)) + "\n]:\\ line");
        case 5: return study.set_mark({point, Shape::label, "A"});
        case 6: return study.set_mark({point, Shape::circle});
        case 7: return study.clear_mark(point);
        case 8: return study.promote();
        case 9: study.delete_variation(); return;
        case 10: rng.one_in(2) ? study.undo() : study.redo(); return;
        case 11:
            return study.add_line(std::vector<Move>{point, near_centre(rng, study.record().size)});
        default: study.play(point);
    }
}

TEST_CASE("a mirrored move stays in the library, with its notes and next moves turned",
          "[client]") {
    Study study =
        following(record_in("(;GM[4]SZ[15];B[hh](;W[ig];B[jg]C[Good]LB[kf:A];W[jf])(;W[hg]))"));
    play_all(study, {{7, 7}, {6, 6}, {5, 6}});
    CHECK(study.comment() == "Good");
    CHECK(study.marks() == std::vector{Mark{{4, 5}, Shape::label, "A"}});
    CHECK(study.next_moves() == std::vector{Point{5, 5}});
    CHECK_FALSE(study.has_unsaved_changes());

    study.set_mark({{0, 1}, Shape::cross});
    play_all(study, {{1, 2}});
    CHECK(study.record() ==
          record_in(
              "(;GM[4]SZ[15];B[hh](;W[ig];B[jg]C[Good]LB[kf:A]MA[ob](;W[jf])(;W[nc]))(;W[hg]))"));
}

TEST_CASE("another move order reaches the library, and steps back the way it came", "[client]") {
    Study study = following(record_in("(;GM[4]SZ[15];B[hh];W[ig];B[kh]C[Here](;W[jf])(;W[aa]))"));
    play_all(study, {{10, 7}, {8, 6}, {7, 7}});
    CHECK(study.comment() == "Here");
    CHECK(study.transposes_at(3));
    CHECK(study.tree().size() == 8);
    study.slide(-1);
    CHECK(study.position().board.is_free({7, 7}));
    CHECK(study.next_moves() == std::vector{Point{7, 7}});
    study.slide(2);
    CHECK(study.position().board.at({9, 5}) == Colour::white);
}

TEST_CASE("a line that ends where it joins another has that one's notes and moves", "[client]") {
    Study study = following(record_in(
        "(;GM[4]SZ[15](;B[hh];W[ig];B[kh]TR[aa])(;B[kh];W[ig];B[hh]C[Main]SQ[bb];W[jf]))"));
    study.slide(3);
    CHECK(study.nodes().size() == 4);
    CHECK(study.comment() == "Main");
    CHECK(study.marks().size() == 2);
    study.set_comment("Changed");
    study.clear_mark({1, 1});
    play_all(study, {{2, 3}});
    CHECK(study.record() == record_in("(;GM[4]SZ[15](;B[hh];W[ig];B[kh]TR[aa])"
                                      "(;B[kh];W[ig];B[hh]C[Changed](;W[jf])(;W[cd])))"));
}

TEST_CASE("a move adds a node just when the tree lacks its position in every orientation",
          "[client]") {
    Rng rng(GENERATE(1, 2, 3, 4));
    const int size = rng.between(5, 8);
    Study study = following(random_library(rng, size, 40));
    for (int turn = 0; turn < 60; ++turn) {
        if (rng.one_in(3)) study.slide(-rng.between(1, 5));
        if (rng.one_in(10)) study.delete_variation();
        if (rng.one_in(10)) study.undo();
        const Point point = near_centre(rng, size);
        Board expected = study.position().board;
        if (!expected.is_free(point)) continue;
        expected.place(point, study.position().to_move);
        const bool known = has_position(study.record(), expected);
        const std::size_t before = study.tree().size();
        CHECK((std::ranges::count(study.next_moves(), point) == 1) == known);
        play_all(study, {point});
        CHECK(study.position().board == expected);
        CHECK(study.tree().size() == before + (known ? 0 : 1));
    }
}

TEST_CASE("after any edits the board is its node's, SGF keeps all, and undo takes all back",
          "[client]") {
    Rng rng(GENERATE(1, 2, 3, 4, 5, 6));
    records::Record original = random_library(rng, rng.between(5, 8), 30);
    if (rng.one_in(2)) original.result = records::Result{};
    Study study = following(original);
    for (int turn = 0; turn < 200; ++turn) {
        act_at_random(study, rng);
        REQUIRE(study.contains(study.node()));
        REQUIRE(study.position().board == turned_board(board_at(study.record(), study.node()),
                                                       study.orientation(study.ply())));
    }
    while (study.redo()) {
    }
    const records::Record edited = study.record();
    CHECK(edited != original);
    CHECK(record_in(write(edited, records::Format::sgf)) == edited);
    while (study.undo()) {
    }
    CHECK(study.record() == original);
    CHECK_FALSE(study.has_unsaved_changes());
    while (study.redo()) {
    }
    CHECK(study.record() == edited);
}

TEST_CASE("a variation that was read is promoted, deleted and brought back", "[client]") {
    const std::string text = "(;GM[4]SZ[15];B[hh](;W[ii])(;W[gh](;B[aa])(;B[bc];W[cc])))";
    Study study = following(record_in(text));
    play_all(study, {{7, 7}, {6, 7}, {1, 2}});
    study.promote();
    CHECK(study.record() ==
          record_in("(;GM[4]SZ[15];B[hh](;W[gh](;B[bc];W[cc])(;B[aa]))(;W[ii]))"));
    study.slide(-1);
    CHECK(study.delete_variation() == 4);
    CHECK(study.record() == record_in("(;GM[4]SZ[15];B[hh];W[ii])"));
    study.undo();
    CHECK(study.ply() == 2);
    study.undo();
    CHECK(study.record() == record_in(text));
}

TEST_CASE("typing a comment is one edit, until it is saved", "[client]") {
    Study study = following(record_in("(;GM[4]SZ[15]C[a])"));
    study.set_comment("ab");
    study.set_comment("abc");
    study.mark_saved();
    study.set_comment("abcd");
    CHECK(study.has_unsaved_changes());
    study.undo();
    CHECK_FALSE(study.has_unsaved_changes());
    study.undo();
    CHECK(study.comment() == "a");
    study.set_comment("x");
    CHECK(study.has_unsaved_changes());
}

TEST_CASE("a change of rule is an edit, but no unsaved move", "[client]") {
    Study study = following(record_in("(;GM[4]SZ[15]AB[aa])"));
    study.play({7, 7});
    study.mark_saved();
    study.set_rule(Rule::renju);
    CHECK(study.position().rule == Rule::renju);
    CHECK(study.has_unsaved_changes());
    CHECK_FALSE(study.has_unsaved_moves());
    study.undo();
    CHECK(study.position().rule == Rule::freestyle);
    CHECK(study.ply() == 1);
    CHECK_FALSE(study.has_unsaved_changes());
}

TEST_CASE("a forbidden point says why, unless the record has that move", "[client]") {
    const auto refused = [](const std::string& rest) {
        return following(record_in("(;GM[4]SZ[15]RU[renju]PL[B]" + rest + ")")).play({7, 7});
    };
    CHECK(refused("AB[fh][gh][hf][hg]") == refusal::double_three());
    CHECK(refused("AB[eh][fh][gh][he][hf][hg]") == refusal::double_four());
    CHECK(refused("AB[eh][fh][gh][ih][jh]") == refusal::overline());
    CHECK_FALSE(refused("AB[fh][gh][hf][hg];B[hh]"));
}

TEST_CASE("a position is set only where no moves would be lost, and is saved whole", "[client]") {
    review::Position position{Board(9), Rule::renju, Colour::white};
    position.board.place({1, 2}, Colour::white);
    position.board.place({3, 2}, Colour::white);
    Study study = following(record_in("(;GM[4]SZ[15]C[Kept]TR[aa][oo])"));
    REQUIRE(study.set_position(position));
    const Study read = following(record_in(write(study.record(), records::Format::sgf)));
    CHECK(read.position() == position);
    CHECK(read.comment() == "Kept");
    CHECK(read.marks().size() == 1);

    play_all(study, {{4, 4}});
    CHECK_FALSE(study.set_position({}));
    study.undo();
    study.undo();
    CHECK(study.position() == review::Position{});
    CHECK(study.marks().size() == 2);
}

TEST_CASE("a draft keeps the stones that a smaller board leaves out", "[client]") {
    client::PositionDraft draft({});
    draft.paint({7, 7}, Colour::black);
    draft.paint({0, 0}, Colour::black);
    draft.paint({0, 0}, Colour::white);
    const review::Position painted = draft.position();
    draft.set_size(9);
    CHECK(draft.position().stones() == std::vector{records::Stone{{4, 4}, Colour::black}});
    CHECK(draft.stones_off_board() == 1);
    draft.set_size(15);
    CHECK(draft.position() == painted);
    draft.paint({0, 0}, Colour::white);
    CHECK(draft.position().stones().size() == 1);
    draft.clear();
    draft.undo();
    draft.undo();
    CHECK(draft.position() == painted);
}

TEST_CASE("a previewed line is added as one edit, from where it begins", "[client]") {
    Study study = following(record_in("(;GM[4]SZ[15];B[hh];W[ii])"));
    study.slide(2);
    client::LinePreview line{1, {Point{7, 6}, Point{8, 6}, Point{9, 6}}};
    line.step(1);
    line.add_to(study);
    CHECK(study.ply() == 3);
    CHECK(study.record() == record_in("(;GM[4]SZ[15];B[hh](;W[ii])(;W[hg];B[ig];W[jg]))"));
    study.undo();
    CHECK_FALSE(study.has_unsaved_changes());
}

TEST_CASE("a tree's drawing has no two nodes in a place, and every choice on the way", "[client]") {
    Rng rng(5);
    const records::Record record = random_library(rng, 8, GENERATE(150, 3000));
    const records::GameTree& tree = record.tree;
    for (int turn = 0; turn < 20; ++turn) {
        const NodeId current = rng.pick(nodes_in(tree));
        const std::vector<NodeId> rest = tree.main_line(current);
        const auto cells =
            client::lay_out_tree(tree, current, rest.empty() ? current : rest.back());
        std::set<std::pair<int, int>> places;
        std::set<NodeId> drawn;
        for (const client::TreeCell& cell : cells) {
            drawn.insert(cell.node);
            REQUIRE(places.emplace(cell.column, cell.row).second);
            REQUIRE(cell.column == std::ssize(tree.path_to(cell.node)));
        }
        const auto is_drawn = [&](NodeId node) { return drawn.contains(node); };
        CHECK(std::ranges::all_of(rest, is_drawn));
        for (const NodeId step : tree.path_to(current))
            CHECK(std::ranges::all_of(tree.children(*tree.parent(step)), is_drawn));
        for (const client::TreeCell& cell : cells)
            REQUIRE(cell.folded != std::ranges::all_of(tree.children(cell.node), is_drawn));
        CHECK((tree.size() > 300 ? cells.size() < tree.size() / 3 : cells.size() == tree.size()));
    }
}

}  // namespace
}  // namespace gomoku::test
