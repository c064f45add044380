#include "gomoku/records/write.hpp"

#include "reading.hpp"
#include "support/opening_script.hpp"
#include "support/process.hpp"

namespace gomoku::test {
namespace {

/// The main line with its decisions, as a script for `opened`.
std::string script_of(const records::Record& record) {
    std::string text;
    for (const records::NodeId node : record.tree.main_line()) {
        text += (text.empty() ? "" : " ") + point_name(record.tree.move(node).value(), 15);
        for (const OpeningDecision& decision : record.tree.notes(node).decisions) {
            text += ' ';
            if (const auto* option = std::get_if<Option>(&decision)) text += name_of(*option);
            if (const auto* declared = std::get_if<Declaration>(&decision))
                text += std::to_string(declared->count);
            if (const auto* proposed = std::get_if<Proposal>(&decision)) {
                text += '(';
                for (const Point point : proposed->points) text += point_name(point, 15);
                text += ')';
            }
        }
    }
    return text;
}

std::string read_from_rif(const std::string& rule, const std::string& swap, const std::string& alt,
                          const std::string& moves = "h8 h9 i10 i9 g9 j9 k9") {
    return script_of(only_game(R"(<database><rules><rule id="1" name=")" + rule +
                               R"("/></rules><games><game rule="1" swap=")" + swap + R"(" alt=")" +
                               alt + R"("><move>)" + moves + "</move></game></games></database>"));
}

TEST_CASE("a .rif's swaps and rejected fifth moves are read by the game's rule", "[records]") {
    CHECK(read_from_rif("RIF", "R", "i8") == "h8 h9 i10 black i9 (g9i8) g9 j9 k9");
    CHECK(read_from_rif("Yamaguchi", "-", "5, 7,H7") == "h8 h9 i10 3 white i9 (g9k9h7) g9 j9 k9");
    CHECK(read_from_rif("Soosyrv-8", "-R", "i8 g9") ==
          "h8 h9 i10 white i9 2 white (i8g9) g9 j9 k9");
    CHECK(read_from_rif("Taraguchi-10", "R--R-", "") ==
          "h8 black h9 black i10 white i9 white g9 white j9 k9");
    CHECK(read_from_rif("Taraguchi-10", GENERATE("---", "----", "-----"),
                        "a1 b1 c1 d1 e1 f1 g1 h1 i1") ==
          "h8 white h9 black i10 white i9 offer_ten (g9a1b1c1d1e1f1g1h1i1) g9 j9 k9");
    CHECK(read_from_rif("RIF", "R", "i8", "h8 h9 h7") == "h8 h9 h7 black");
}

TEST_CASE("what is unclear in a .rif's opening is left out, and the rest is kept", "[records]") {
    for (const char* alt : {"6", "i8 j8", "j9 x", "h8", "z9", "99,6", "pass", "j9 j9"}) {
        CAPTURE(alt);
        CHECK(read_from_rif("RIF", "-", alt) == "h8 h9 i10 white i9 g9 j9 k9");
    }
    // The half turn of the first four stones takes g9 to j9.
    CHECK(read_from_rif("RIF", "-", "j9") == "h8 h9 i10 white i9 g9 j9 k9");
    for (const char* swap : {"", "+", "RR"})
        CHECK(read_from_rif("RIF", swap, "i8") == "h8 h9 i10 i9 (g9i8) g9 j9 k9");
    CHECK(read_from_rif("Soosyrv-8", "R", "") == "h8 h9 i10 i9 g9 j9 k9");
    CHECK(read_from_rif("Sakata", "R", "i8") == "h8 h9 i10 i9 g9 j9 k9");
    CHECK(read_from_rif("Gomoku Swap2", "R", "") == "h8 h9 i10 i9 g9 j9 k9");
}

TEST_CASE("an opening rule is known by its name, and not by a word among others", "[records]") {
    const auto opening = [](const std::string& text) {
        return only_game("(;GM[4]RU[" + text + "])").opening;
    };
    CHECK(opening("Taraguchi-10") == Opening::taraguchi10);
    CHECK(opening("Soosõrv 8") == Opening::soosyrv8);
    CHECK(opening("Gomoku - Long Pro") == Opening::long_pro);
    CHECK(opening("山口规则") == Opening::yamaguchi);
    CHECK(opening("gomoku pro") == Opening::pro);
    CHECK(opening("无禁一手交换") == Opening::swap_first);
    for (const char* other :
         {"Taraguchi", "Soosyrv-5", "swap1", "problem", "Renju, no swap", "Gomoku Pro League"})
        CHECK(opening(other) == Opening::none);
}

TEST_CASE("PlayOK's choice of colour and two fifth moves are kept", "[records]") {
    CHECK(
        script_of(only_game("1. h8 -- 2. h9 -- 3. h6 white 4. -- i8 5. j7 -- 6. i7 i7 7. -- g8")) ==
        "h8 h9 h6 white i8 (j7i7) i7 g8");
}

TEST_CASE("decisions are spelled in SGF and JSON as the manual says", "[records]") {
    const std::string moves = ";B[hh];W[hg];B[if]OPEN[black];W[ig]OPEN[2][white][gg ih];B[gg]";
    const records::Record record = only_game("(;RU[renju soosyrv8]" + moves + ")");
    CHECK(script_of(record) == "h8 h9 i10 black i9 2 white (g9i8) g9");
    CHECK(contains(write(record, records::Format::sgf), moves));
    CHECK(contains(write(record, records::Format::json),
                   R"("decisions":[{"ply":3,"option":"black"},{"ply":4,"count":2},)"
                   R"({"ply":4,"option":"white"},{"ply":4,"points":[[6,6],[8,7]]}])"));
    CHECK(left_out({&record, 1}, records::Format::psq));
}

TEST_CASE("a decision that cannot be read is kept as it is in SGF, and refused in JSON",
          "[records]") {
    const std::string property = GENERATE("OPEN[sesame]", "OPEN[0]", "OPEN[2][zz]", "OPEN[]");
    const records::Record record = only_game("(;B[hh]" + property + ")");
    CHECK(script_of(record) == "h8");
    CHECK(contains(write(record, records::Format::sgf), property));

    for (const std::string entry :
         {R"({"ply":2,"count":1})", R"({"ply":1})", R"({"count":1})", R"({"ply":1,"count":21})",
          R"({"ply":1,"points":[]})", R"({"ply":1,"points":[[15,0]]})"}) {
        CHECK(refusal(R"({"games":[{"moves":[[7,7]],"decisions":[)" + entry + "]}]}") !=
              "accepted");
    }
}

}  // namespace
}  // namespace gomoku::test
