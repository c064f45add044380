#include "gomoku/i18n/translate.hpp"
#include "gomoku/present/puzzle_text.hpp"

namespace gomoku::present {

// The boards are small, so that their points are large on a phone. White's stones leave Black
// hardly any other win than the one that is taught.
std::vector<LessonStep> first_lesson() {
    const auto at = [](const char* text) { return puzzles::from_text(text).value(); };
    return {
        {at("freestyle 9 five 0 black c5d5e5f5 d6b5d4f4 -"), tr("Five in a row"),
         tr("Players take turns to place a stone, and five in a row wins. You are Black: make "
            "five."),
         tr("That is five, and the game is won.")},
        {at("freestyle 9 five 0 black c7d6f4g3 b8f7f6c5d4 -"), tr("Any direction"),
         tr("A row may run across, down or diagonally, and you may fill a gap. Make five."),
         tr("Four stones that need one more are called a four.")},
        {at("freestyle 9 block_four 0 black e8c6g5d4 e7e6e5e4 -"), tr("Block the four"),
         tr("White has a four, and would make five next. Block it."),
         tr("A four must be blocked at once.")},
        {at("freestyle 9 open_four 0 black d5e5f5 f7d6e4 -"), tr("Open four"),
         tr("Your three stones have room at both ends. Make a four that White cannot block."),
         tr("White can block only one end, so an open four always wins.")},
        {at("freestyle 9 block_three 0 black d6e6f4 f6e5d4 -"), tr("Block the three"),
         tr("White has an open three, and would make an open four next. Block it now."),
         tr("Look for your opponent's open threes before every move.")},
        {at("freestyle 9 double_four 0 black f8f7f6c5d5e5 f9c6e6g6b5g4 -"), tr("Double four"),
         tr("One threat can be blocked, but two cannot. Make two fours with one stone."),
         tr("Look at the points where your rows cross.")},
        {at("freestyle 9 four_three 0 black f7f6c5d5e5 d7g7e6b5h3 -"), tr("Four-three"),
         tr("Make a four and an open three with one stone. Then finish the game."),
         tr("White had to block the four, and had no time for the three.")},
        {at("freestyle 9 double_three 0 black e7e6c5d5 b8f7d6f4 -"), tr("Double three"),
         tr("Make two open threes with one stone. Then use the one that White leaves."),
         tr("That is all you need to play. The rest of the lesson is about renju.")},
        {at("renju 11 four_three 0 black c9c8d7e7i5i4f3g3h3 b10b8d6e6d5e3d2e2h2 -"),
         tr("Renju: forbidden points"),
         tr("In renju, Black may not make a double three or a double four. A four-three is "
            "allowed: win with one."),
         tr("These limits make up for Black's moving first. White has none.")},
        {at("renju 9 five 0 black b7c7d7f7g7c3d3e3f3 b8h8c5g5e4b3c2f2h2e1 -"),
         tr("Renju: exactly five"),
         tr("Six or more in a row is an overline, and is forbidden to Black too. Make exactly "
            "five."),
         tr("For White, an overline wins.")},
        {at("renju 11 trap 0 white f8f7d6e6k1 i7g5c4h4j2 -"), tr("Renju: the trap"),
         tr("Now you are White. Make a four that Black could only block on the forbidden point."),
         tr("Black may not block, so White wins.")},
    };
}

}  // namespace gomoku::present
