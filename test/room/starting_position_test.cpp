#include "gomoku/core/starting_position.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "gomoku/engine/player.hpp"
#include "gomoku/present/game_record.hpp"
#include "gomoku/protocol/limits.hpp"
#include "gomoku/protocol/request.hpp"
#include "gomoku/records/read.hpp"
#include "gomoku/records/write.hpp"
#include "gomoku/room/stored_room.hpp"

#include "support/catch.hpp"
#include "support/diagram.hpp"
#include "support/rng.hpp"
#include "support/room_fixture.hpp"

namespace gomoku::test {
namespace {

Settings set_up(const Diagram& diagram, Colour to_move, Rule rule = Rule::freestyle) {
    return {.rule = rule, .position = position_of(diagram.board, to_move)};
}

/// Any share of the board, and of each colour, with no winning row.
Settings random_set_up(Rng& rng, int size) {
    const Rule rule = rng.pick(all_of<Rule>());
    const int black_percent = 25 * rng.below(5);
    Board board(size);
    for (int tries = rng.below(size * size); tries > 0; --tries) {
        const Point point{rng.below(size), rng.below(size)};
        const Colour colour = rng.below(100) < black_percent ? Colour::black : Colour::white;
        if (board.is_free(point) && winning_line(board, point, colour, rule).empty())
            board.place(point, colour);
    }
    return {.size = size,
            .rule = rule,
            .position = position_of(board, rng.one_in(2) ? Colour::black : Colour::white)};
}

TEST_CASE("the opener has the side that is to move in a set-up position", "[room]") {
    const Colour side = GENERATE(Colour::black, Colour::white);
    Settings settings = set_up({"X X X"}, side);
    settings.opener = GENERATE(Opener::creator, Opener::other);
    const Seat opener = settings.opener == Opener::creator ? ann : bo;
    RoomFixture room(settings);
    CHECK(room.turn() == opener);
    CHECK(room.state().game->colour_of(opener) == side);
    CHECK(board_string(room.state()).starts_with("bbb."));
    CHECK(room.act(opener, command::Place{{0, 0}}) == "occupied");
    CHECK(room.act(opener, command::Offer{OfferKind::undo}) == "cannot_undo");
    room.play("h8 h9 h10");
    CHECK_FALSE(room.state().game->named_opening());

    room.act(ann, command::Resign{});
    room.act(ann, command::Offer{OfferKind::rematch});
    room.act(bo, command::Accept{OfferKind::rematch});
    CHECK(room.state().game->board() == Diagram{"X X X"}.board);
    CHECK(room.turn() != opener);
    CHECK(room.state().turn()->stone == side);
}

TEST_CASE("set-up stones may be fouls, and they make fouls and fives", "[room]") {
    RoomFixture room(set_up({"X X X X X X", "", "", "X X X . X X", "", "", "X X X X"},
                            Colour::black, Rule::renju));
    CHECK(room.state().prompt().ask->may_pass);
    CHECK(room.act(ann, command::Place{{3, 3}}) == "forbidden");
    room.play("e9");
    CHECK(room.state().result->winner == ann);
    CHECK(room.state().result->line.size() == 5);
}

TEST_CASE("a position that cannot be played is refused with its cause", "[room]") {
    const Diagram six{"O O O O O O"};
    CHECK_FALSE(check(set_up(six, Colour::black, Rule::standard)));
    CHECK_FALSE(check(set_up({"O X X X X X O"}, Colour::black, Rule::caro)));
    CHECK(check(set_up(six, Colour::black)) == refusal::position_finished());
    CHECK(check(set_up(six, Colour::white, Rule::renju)) == refusal::position_finished());
    CHECK(check({.position = {{.black = {{15, 0}}}}}) == refusal::position_off_board());
    CHECK(check({.position = {{{{1, 1}}, {{1, 1}}}}}) == refusal::position_off_board());
    const StartingPosition empty;
    for (const Settings& settings :
         {Settings{.seats = 3, .position = empty},
          Settings{.opening = Opening::swap2, .position = empty},
          Settings{.computers = 1, .start_from = {Point{7, 7}}, .position = empty},
          Settings{.position = {{.to_move = Colour::red}}}}) {
        CHECK(check(settings) == refusal::position_for_two());
    }
}

TEST_CASE("the largest position fits a command, and a full board is refused", "[room]") {
    Board board(Board::max_size);
    for (int y = 0; y < board.size(); ++y) {
        for (int x = 0; x < board.size(); ++x)
            board.place({x, y}, (x / 2 + y) % 2 == 0 ? Colour::black : Colour::white);
    }
    Settings settings{.size = board.size(), .position = position_of(board, Colour::white)};
    CHECK(check(settings) == refusal::position_finished());
    settings.position->black.pop_back();
    CHECK_FALSE(check(settings));
    const command::Create create{std::string(4 * max_name_length, 'n'), std::nullopt, settings};
    CHECK(request_json(Command(create), 2, true).size() + max_key_length < max_command_bytes);
}

TEST_CASE("every level plays on from any position, and the game is stored and recorded whole",
          "[room]") {
    Rng rng(20);
    engine::Engine engine(1 << 20);
    for (int round = 0; round < 160; ++round) {
        const Settings settings = random_set_up(rng, rng.between(Board::min_size, Board::max_size));
        CAPTURE(round);
        REQUIRE_FALSE(check(settings));
        RoomFixture room(settings);
        // The three highest differ from the fifth only in how long they search.
        for (int level = 1; level <= 5 && room.turn(); ++level) {
            const Game& game = *room.state().game;
            const Move move = std::get<Move>(choose_action(engine, game, {.level = level}));
            REQUIRE(room.act(room.turn(), move ? Action(command::Place{*move}) : command::Pass{}) ==
                    "ok");
        }
        const RoomState& state = room.state();
        CHECK(load_stored_room(stored_room_json(state)) == state);
        const std::string sgf = write(record_of(state, {}), records::Format::sgf);
        const records::Record read = records::read_bytes(sgf).records.front();
        CHECK(position_of(board_at(read, records::GameTree::root), read.to_move) ==
              settings.position);
        CHECK(board_at(read, read.tree.main_line().back()) == state.game->board());
    }
}

}  // namespace
}  // namespace gomoku::test
