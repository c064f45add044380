#include "gomoku/records/write.hpp"

#include "reading.hpp"
#include "support/dice.hpp"

namespace gomoku::test {
namespace {

using namespace records;

std::string awkward_line(Dice& dice) {
    static const Lines pieces{"Ann", "王", "é",   "😀", "]", "[",  "\\",      ":",   ";",       "(",
                              ")",   "\"", "a b", "-1", "7", "{}", "CA[GBK]", "<&>", "?g=gm+a1"};
    std::string text;
    for (int count = dice.below(4); count > 0; --count) text += dice.pick(pieces);
    return text;
}

Point any_point(Dice& dice, const Record& record) {
    return {dice.below(record.size), dice.below(record.size)};
}

Colour any_colour(Dice& dice, const Record& record) {
    return static_cast<Colour>(dice.below(static_cast<int>(record.players.size())));
}

/// Black and White take turns on an empty board.
Record plain_game(Dice& dice) {
    Record record{.size = dice.between(Board::min_size, Board::max_size)};
    NodeId node = GameTree::root;
    for (int count = dice.between(1, 40); count > 0; --count) {
        const Point point = any_point(dice, record);
        if (!board_at(record, node).is_free(point)) continue;
        node = record.tree.add(node, point, colour_to_move(record, node));
    }
    return record;
}

/// Everything but variations and notes.
Record full_game(Dice& dice) {
    Record record{.size = dice.between(Board::min_size, Board::max_size),
                  .opening = dice.pick(all_of<Opening>()),
                  .date = awkward_line(dice),
                  .event = awkward_line(dice)};
    record.players.resize(dice.between(2, 3));
    for (std::string& name : record.players) name = awkward_line(dice);
    if (!dice.one_in(4)) record.rule = dice.pick(all_of<Rule>());
    if (dice.one_in(2)) record.result = Result{};
    if (dice.one_in(2))
        record.result = Result{any_colour(dice, record), dice.pick(all_of<Ending>())};
    for (int x = dice.below(8); x < 4; ++x)
        record.setup.push_back({{x, dice.below(5)}, any_colour(dice, record)});
    record.to_move = any_colour(dice, record);
    return record;
}

void grow(Dice& dice, Record& record, NodeId node) {
    for (int count = dice.below(12); count > 0; --count) {
        const Point point = any_point(dice, record);
        const Move move =
            board_at(record, node).is_free(point) && !dice.one_in(9) ? Move(point) : Move();
        node = record.tree.find_or_add(
            node, move, dice.one_in(20) ? any_colour(dice, record) : colour_to_move(record, node));
    }
}

Notes any_notes(Dice& dice, const Record& record) {
    Notes notes{awkward_line(dice) + "\n\t" + awkward_line(dice)};
    notes.marks.push_back({any_point(dice, record), Shape::label, awkward_line(dice)});
    notes.marks.push_back({any_point(dice, record), static_cast<Shape>(dice.between(1, 4))});
    if (dice.one_in(2)) notes.annotation = static_cast<Annotation>(dice.below(4));
    if (dice.one_in(2)) notes.properties["XY"] = "[a\\]][]";
    return notes;
}

TEST_CASE("SGF reads back as it was written", "[records]") {
    Dice dice(1);
    for (int round = 0; round < 200; ++round) {
        std::vector games{full_game(dice), full_game(dice)};
        for (Record& record : games) {
            for (int count = dice.below(6); count > 0; --count) {
                const auto node =
                    static_cast<NodeId>(dice.below(static_cast<int>(record.tree.size())));
                grow(dice, record, node);
                record.tree.edit_notes(node) = any_notes(dice, record);
            }
        }
        const std::string text = write(games, Format::sgf);
        CAPTURE(text);
        REQUIRE(read_bytes(text).records == games);
    }
}

TEST_CASE("JSON reads back as it was written", "[records]") {
    Dice dice(2);
    for (int round = 0; round < 200; ++round) {
        Record record = full_game(dice);
        grow(dice, record, GameTree::root);
        const std::string text = write(record, Format::json);
        CAPTURE(text);
        REQUIRE(only_game(text) == record);
    }
}

TEST_CASE("a .psq and a move string read back as they were written", "[records]") {
    Dice dice(3);
    for (int round = 0; round < 200; ++round) {
        Record named = plain_game(dice);
        Record with_pass = named;
        named.players = {awkward_line(dice), awkward_line(dice)};
        CAPTURE(named.players);
        REQUIRE(only_game(write(named, Format::psq)) == named);

        const NodeId last = with_pass.tree.main_line().back();
        with_pass.tree.add(last, std::nullopt, colour_to_move(with_pass, last));
        REQUIRE(only_game(write(with_pass, Format::moves), {.size = named.size}) == with_pass);
    }
}

TEST_CASE("to a .psq, a question mark is no name", "[records]") {
    CHECK(write(only_game("(;PB[?];B[aa])"), Format::psq) ==
          write(only_game("(;B[aa])"), Format::psq));
}

TEST_CASE("a format that cannot hold a game says why", "[records]") {
    const auto write_as = [](Format format, std::string_view sgf) {
        return write(read_bytes(sgf).records, format);
    };
    using enum Format;
    CHECK_THROWS_WITH(write_as(psq, "(;B[])"), "The psq format cannot hold a pass.");
    CHECK_THROWS_WITH(write_as(psq, "(;PB[1,2])"), "The psq format cannot hold the name '1,2'.");
    CHECK_THROWS_WITH(write_as(psq, "(;PR[])"), "The psq format cannot hold three players.");
    CHECK_THROWS_WITH(write_as(moves, "(;AB[aa])"), "The moves format cannot hold setup stones.");
    CHECK_THROWS_WITH(write_as(moves, "(;B[aa];B[bb])"),
                      "The moves format cannot hold moves out of turn.");
    CHECK_THROWS_WITH(write_as(moves, "(;B[aa])(;B[bb])"),
                      "The moves format cannot keep these games apart: choose one.");
    CHECK_THROWS_WITH(write_as(rif, "(;B[aa])"), "The rif format can only be read.");
}

TEST_CASE("a format that leaves something out says so", "[records]") {
    const auto warns = [](Format format, std::string_view sgf) {
        return left_out(read_bytes(sgf).records, format).has_value();
    };
    CHECK_FALSE(warns(Format::psq, "(;SZ[9]PB[Ann];B[aa])"));
    CHECK(warns(Format::psq, "(;RE[B+R];B[aa])"));
    CHECK_FALSE(warns(Format::moves, "(;B[aa])"));
    CHECK(warns(Format::moves, "(;SZ[9];B[aa])"));
    CHECK(warns(Format::moves, "(;SZ[15](;B[aa])(;B[bb]))"));
}

}  // namespace
}  // namespace gomoku::test
