#include "reading.hpp"

namespace gomoku::test {
namespace {

using namespace records;

TEST_CASE("a move that the tree has is found, and another becomes the last variation",
          "[records]") {
    GameTree tree;
    const NodeId centre = tree.find_or_add(root, Point{7, 7}, Colour::black);
    const NodeId pass = tree.find_or_add(root, std::nullopt, Colour::black);
    const NodeId reply = tree.find_or_add(pass, Point{7, 7}, Colour::white);
    CHECK(tree.find_or_add(root, Point{7, 7}, Colour::black) == centre);
    CHECK(tree.children(root) == std::vector{centre, pass});
    CHECK(tree.main_line() == std::vector{centre});
    CHECK(tree.path_to(reply) == std::vector{pass, reply});
}

TEST_CASE("removing any branch leaves the others in order", "[records]") {
    const int removed = GENERATE(0, 1, 2);
    GameTree tree;
    std::vector<NodeId> children;
    for (int x = 0; x < 3; ++x) children.push_back(tree.add(root, Point{x, 0}, Colour::black));
    tree.remove(children[removed]);
    children.erase(children.begin() + removed);
    children.push_back(tree.add(root, Point{9, 9}, Colour::black));
    CHECK(tree.children(root) == children);
}

TEST_CASE("a removed branch goes back at any place among its siblings", "[records]") {
    const int from = GENERATE(0, 1, 2);
    const int to = GENERATE(0, 1, 2);
    GameTree tree;
    std::vector<NodeId> children;
    for (int x = 0; x < 3; ++x) children.push_back(tree.add(root, Point{x, 0}, Colour::black));
    const NodeId moved = children[from];
    const NodeId reply = tree.add(moved, Point{5, 5}, Colour::white);
    tree.remove(moved);
    children.erase(children.begin() + from);
    tree.restore(moved, to < 2 ? std::optional(children[to]) : std::nullopt);
    children.insert(children.begin() + to, moved);
    CHECK(tree.children(root) == children);
    CHECK(tree.first_child(moved) == reply);
    for (const NodeId child : children) tree.remove(child);
    CHECK(tree.children(root).empty());
}

TEST_CASE("trees of the same moves differ by their shape and their notes", "[records]") {
    const Record line = only_game("(;B[aa];W[bb];W[cc])");
    CHECK(line == only_game("(;B[aa](;W[bb](;W[cc])))"));
    CHECK(line != only_game("(;B[aa](;W[bb])(;W[cc]))"));
    CHECK(line != only_game("(;B[aa];W[bb];W[cc]C[!])"));
}

TEST_CASE("the board at a node has the setup and the moves that lead there", "[records]") {
    const Record record = only_game("(;SZ[9]AW[aa](;B[bb])(;B[cc]))");
    const NodeId second = record.tree.children(root).at(1);
    Board expected(9);
    expected.place({0, 0}, Colour::white);
    expected.place({2, 2}, Colour::black);
    CHECK(board_at(record, second) == expected);
    CHECK(colour_to_move(record, second) == Colour::white);
}

TEST_CASE("a problem is translated before it is filled in", "[records]") {
    const Problem problem{phrase("'{}' and {}", "{}\x1B", 2), TextPlace{3, 4}, phrase("Gone.")};
    CHECK(describe(problem) == "Line 3, column 4: '{}' and 2 Gone.");
    CHECK(describe(problem, [](const std::string& format) { return '<' + format + '>'; }) ==
          "<Line 3, column 4: <'{}' and 2> <Gone.>>");
}

}  // namespace
}  // namespace gomoku::test
