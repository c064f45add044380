#include <optional>
#include <string>

#include "gomoku/client/my_games.hpp"
#include "gomoku/client/study.hpp"
#include "gomoku/records/read.hpp"

#include "support/session_fixture.hpp"

namespace gomoku::test {
namespace {

std::optional<Settings> settings_at_end_of(const std::string& sgf) {
    const Study study(records::read_bytes(sgf).records.front());
    return study.retry_settings(study.nodes().size());
}

TEST_CASE("any position for two can be played unless it is finished", "[client]") {
    for (const char* properties :
         {"", "PL[W]", "AW[aa][bb]PL[W]", "AB[aa][bb][cc]PL[B]", ";B[aa];B[bb];B[cc]",
          "RU[Standard]AB[aa:fa]", "RU[Renju]AB[aa:fa]AW[ao][co][eo][go][io]PL[W]",
          "RU[Freestyle];B[aa];W[];B[bb]",
          "RU[Renju];B[hf];W[aa];B[hg];W[ca];B[fh];W[ea];B[gh];W[ga];B[hh];W[ia]"}) {
        CAPTURE(properties);
        CHECK(settings_at_end_of("(;GM[4]SZ[15]" + std::string(properties) + ")"));
    }
    CHECK_FALSE(settings_at_end_of("(;GM[4]SZ[15]AB[aa:ea])"));
    CHECK_FALSE(settings_at_end_of("(;GM[4]SZ[15]AB[aa:da];B[ea])"));
    CHECK_FALSE(settings_at_end_of("(;GM[4]SZ[15]PR[Cy];B[aa];W[bb];R[cc])"));
}

TEST_CASE("a game from a set-up position is continued later, and kept with its stones",
          "[client]") {
    const UserData user;
    Settings settings = settings_at_end_of("(;GM[4]SZ[9]AB[aa][ca][ea]AW[ii]PL[W])").value();
    settings.level = 1;
    {
        SessionFixture first({Intent::share_screen, {}, "Ann", {}, settings}, user.options());
        first.until([&] { return first.session.inside() && first.state().game; });
        CHECK(first.status() == "Your turn (White)");
        first.act(command::Place{{4, 4}});
        first.until([&] { return first.state().ply() == 2; });
    }
    SessionFixture later(user.latest(), user.options());
    later.until([&] { return later.session.inside() && later.state().ply() == 2; });
    CHECK(later.state().game->start() == settings.position);
    later.act(command::Resign{});

    const auto kept = kept_games(user.path("games"));
    REQUIRE(kept.size() == 1);
    const records::Record record = records::read_file(kept.front()).records.front();
    CHECK(position_of(board_at(record, records::GameTree::root), record.to_move) ==
          settings.position);
    CHECK(record.players == std::vector<std::string>{"Computer, level 1", "Ann"});
    CHECK(main_moves(record).front() == Point{4, 4});
}

}  // namespace
}  // namespace gomoku::test
