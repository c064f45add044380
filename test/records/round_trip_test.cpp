#include "gomoku/records/write.hpp"

#include "reading.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

using namespace records;

std::string awkward_line(Rng& rng) {
    static const Lines pieces{"Ann", "王", "é",   "😀", "]", "[",  "\\",      ":",   ";",       "(",
                              ")",   "\"", "a b", "-1", "7", "{}", "CA[GBK]", "<&>", "?g=gm+a1"};
    std::string text;
    for (int count = rng.below(4); count > 0; --count) text += rng.pick(pieces);
    return text;
}

Point any_point(Rng& rng, const Record& record) {
    return {rng.below(record.size), rng.below(record.size)};
}

Colour any_colour(Rng& rng, const Record& record) {
    return static_cast<Colour>(rng.below(static_cast<int>(record.players.size())));
}

/// Black and White take turns on an empty board.
Record plain_game(Rng& rng) {
    Record record{.size = rng.between(Board::min_size, Board::max_size)};
    NodeId node = GameTree::root;
    for (int count = rng.between(1, 40); count > 0; --count) {
        const Point point = any_point(rng, record);
        if (!board_at(record, node).is_free(point)) continue;
        node = record.tree.add(node, point, colour_to_move(record, node));
    }
    return record;
}

/// Everything but variations and notes.
Record full_game(Rng& rng) {
    Record record{.size = rng.between(Board::min_size, Board::max_size),
                  .opening = rng.pick(all_of<Opening>()),
                  .date = awkward_line(rng),
                  .event = awkward_line(rng),
                  .name = awkward_line(rng)};
    record.players.resize(rng.between(2, 3));
    for (std::string& name : record.players) name = awkward_line(rng);
    // In SGF, the name of an opening for renju also says the rule.
    if (!rng.one_in(4) || is_for_renju(record.opening)) record.rule = rng.pick(all_of<Rule>());
    if (rng.one_in(2)) record.result = Result{};
    if (rng.one_in(2)) record.result = Result{any_colour(rng, record), rng.pick(all_of<Ending>())};
    for (int x = rng.below(8); x < 4; ++x)
        record.setup.push_back({{x, rng.below(5)}, any_colour(rng, record)});
    record.to_move = any_colour(rng, record);
    return record;
}

void grow(Rng& rng, Record& record, NodeId node) {
    for (int count = rng.below(12); count > 0; --count) {
        const Point point = any_point(rng, record);
        const Move move =
            board_at(record, node).is_free(point) && !rng.one_in(9) ? Move(point) : Move();
        node = record.tree.find_or_add(
            node, move, rng.one_in(20) ? any_colour(rng, record) : colour_to_move(record, node));
    }
}

std::vector<OpeningDecision> any_decisions(Rng& rng, const Record& record) {
    std::vector<OpeningDecision> decisions;
    for (int count = rng.below(4); count > 0; --count) {
        Proposal proposal{std::vector<Point>(rng.between(1, max_proposals))};
        for (Point& point : proposal.points) point = any_point(rng, record);
        decisions.push_back(rng.pick(std::vector<OpeningDecision>{
            rng.pick(all_of<Option>()), Declaration{rng.between(1, max_proposals)}, proposal}));
    }
    return decisions;
}

Notes any_notes(Rng& rng, const Record& record) {
    Notes notes{awkward_line(rng) + "\n\t" + awkward_line(rng)};
    notes.marks.push_back({any_point(rng, record), Shape::label, awkward_line(rng)});
    notes.marks.push_back({any_point(rng, record), static_cast<Shape>(rng.between(1, 4))});
    if (rng.one_in(2)) notes.annotation = static_cast<Annotation>(rng.below(4));
    if (rng.one_in(2)) notes.properties["XY"] = "[a\\]][]";
    notes.decisions = any_decisions(rng, record);
    return notes;
}

TEST_CASE("SGF reads back as it was written", "[records]") {
    Rng rng(1);
    for (int round = 0; round < 200; ++round) {
        std::vector games{full_game(rng), full_game(rng)};
        for (Record& record : games) {
            for (int count = rng.below(6); count > 0; --count) {
                const auto node =
                    static_cast<NodeId>(rng.below(static_cast<int>(record.tree.size())));
                grow(rng, record, node);
                record.tree.edit_notes(node) = any_notes(rng, record);
            }
        }
        const std::string text = write(games, Format::sgf);
        CAPTURE(text);
        REQUIRE(read_bytes(text).records == games);
    }
}

/// A label as a strict SGF program reads it: split at each colon that is not escaped.
Lines halves_of_label(std::string_view sgf) {
    Lines halves(1);
    for (std::size_t at = sgf.find("LB[") + 3; sgf.at(at) != ']'; ++at) {
        if (sgf[at] == ':') {
            halves.emplace_back();
        } else {
            halves.back() += sgf[sgf[at] == '\\' ? ++at : at];
        }
    }
    return halves;
}

TEST_CASE("any label is a point and a text to other programs", "[records]") {
    Rng rng(7);
    for (int round = 0; round < 300; ++round) {
        const std::string label = awkward_line(rng) + awkward_line(rng);
        Record record;
        record.tree.edit_notes(root).marks = {{{1, 2}, Shape::label, label}};
        const std::string text = write(record, Format::sgf);
        REQUIRE(halves_of_label(text) == Lines{"bc", label});
        REQUIRE(only_game(text) == record);
    }
}

TEST_CASE("a .psq marks every name as a person's, which Piskvork does not run", "[records]") {
    const std::string name = GENERATE("calc.exe", "1", "2", "1,2", "homo-x", "Piskvorky 9x9");
    const Record record = only_game("(;PB[" + name + "];B[aa])");
    const std::string text = write(record, Format::psq);
    CHECK(contains(text, "1,1,0\r\nhomo-"));
    CHECK(text.ends_with(name + "\r\nhomo-2\r\n-1\r\n"));
    CHECK(only_game(text) == record);
}

TEST_CASE("JSON reads back as it was written", "[records]") {
    Rng rng(2);
    for (int round = 0; round < 200; ++round) {
        Record record = full_game(rng);
        grow(rng, record, GameTree::root);
        for (const NodeId node : record.tree.main_line())
            record.tree.edit_notes(node).decisions = any_decisions(rng, record);
        const std::string text = write(record, Format::json);
        CAPTURE(text);
        REQUIRE(only_game(text) == record);
    }
}

TEST_CASE("a .psq and a move string read back as they were written", "[records]") {
    Rng rng(3);
    for (int round = 0; round < 200; ++round) {
        Record named = plain_game(rng);
        Record with_pass = named;
        named.players = {awkward_line(rng), awkward_line(rng)};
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
    CHECK_THROWS_WITH(write_as(psq, "(;PB[" + repeated("x", 246) + "])"),
                      "The psq format cannot hold the name '" + repeated("x", 24) + "'.");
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
