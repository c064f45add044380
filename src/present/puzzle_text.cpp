#include "gomoku/present/puzzle_text.hpp"

#include "gomoku/present/cause_text.hpp"
#include "gomoku/present/names.hpp"

namespace gomoku::present {
namespace {

using puzzles::Goal;
using puzzles::Outcome;
using puzzles::Theme;

std::string wrong_text(const puzzles::Attempt& attempt, const puzzles::Ruling& ruling) {
    const int size = attempt.puzzle.position.board.size();
    if (attempt.puzzle.theme == Theme::five && !ruling.punishment)
        return tr("That does not make five.");
    if (ruling.punishment) return cause_text({review::Lapse::allowed, *ruling.punishment}, size);
    if (ruling.line.empty()) return tr("That leaves no forced win.");
    const std::string opponent = label(review::opponent_of(attempt.puzzle.position.to_move));
    const std::string reply = move_text(ruling.line.front(), size);
    if (attempt.puzzle.goal() == Goal::defend)
        return tr("{} blocks at {}, and still wins.", opponent, reply);
    return tr("{} answers at {}, and your attack is over.", opponent, reply);
}

}  // namespace

std::string label(Theme theme) {
    switch (theme) {
        case Theme::five: return tr("Make five");
        case Theme::block_four: return tr("Block the four");
        case Theme::open_four: return tr("Open four");
        case Theme::block_three: return tr("Block the three");
        case Theme::double_four: return tr("Double four");
        case Theme::four_three: return tr("Four-three");
        case Theme::double_three: return tr("Double three");
        case Theme::trap: return tr("Forbidden point");
        case Theme::defence: return tr("Defence");
        case Theme::fours: return tr("Win by fours");
        case Theme::threats: break;
    }
    return tr("Win by threats");
}

std::string label(puzzles::Difficulty difficulty) {
    switch (difficulty) {
        case puzzles::Difficulty::beginner: return tr("Beginner");
        case puzzles::Difficulty::easy: return tr("Easy");
        case puzzles::Difficulty::medium: return tr("Medium");
        case puzzles::Difficulty::hard: return tr("Hard");
        case puzzles::Difficulty::expert: break;
    }
    return tr("Expert");
}

std::string label(puzzles::Source source) {
    switch (source) {
        case puzzles::Source::daily: return tr("Puzzle of the day");
        case puzzles::Source::repeat: return tr("One that you missed before");
        case puzzles::Source::own: return tr("From one of your games");
        case puzzles::Source::rated: break;
    }
    return "";
}

std::string task_text(const puzzles::Puzzle& puzzle) {
    const Colour mover = puzzle.position.to_move;
    if (puzzle.goal() == Goal::win) return tr("{} to play and win.", label(mover));
    return tr("{} to play: stop {}'s win.", label(mover), label(review::opponent_of(mover)));
}

std::string ruling_text(const puzzles::Attempt& attempt, const puzzles::Ruling& ruling) {
    const bool attacks = attempt.puzzle.goal() == Goal::win;
    switch (ruling.outcome) {
        case Outcome::illegal:
            return ruling.foul ? tr("That point is forbidden to Black: {}.", label(*ruling.foul))
                               : tr("Play on an empty point.");
        case Outcome::right:
            return attacks ? tr("Right. Keep going.") : tr("That gains a move. Now defend.");
        case Outcome::solved: return attacks ? tr("Solved!") : tr("Solved: that holds.");
        case Outcome::wrong: return wrong_text(attempt, ruling);
        case Outcome::unproved: break;
    }
    return tr("No win could be proved after that move. Try another: this one does not count.");
}

std::string hint_text(const puzzles::Attempt& attempt) {
    if (attempt.puzzle.goal() == Goal::win && !attempt.played.empty())
        return tr("Go on making threats that must be answered.");
    switch (attempt.puzzle.theme) {
        case Theme::five: return tr("You have four stones in a line.");
        case Theme::block_four: return tr("Your opponent is one stone from five.");
        case Theme::open_four: return tr("Turn your open three into a four with two open ends.");
        case Theme::block_three: return tr("Your opponent has an open three.");
        case Theme::double_four: return tr("One stone makes two fours.");
        case Theme::four_three: return tr("One stone makes a four and an open three.");
        case Theme::double_three: return tr("One stone makes two open threes.");
        case Theme::trap:
            return tr("Make a four that Black could only block on a forbidden point.");
        case Theme::defence: return tr("Find how your opponent would win, and spoil it.");
        case Theme::fours: return tr("Make a four with every move.");
        case Theme::threats: break;
    }
    return tr("Fours alone are not the quickest way: use other threats too.");
}

std::string hint_text(const puzzles::Attempt& attempt, const puzzles::Hint& hint) {
    if (hint.line.empty()) return hint_text(attempt);
    return tr("Play {}.", move_text(hint.line.front(), attempt.puzzle.position.board.size()));
}

std::string unsound_text(puzzles::Unsound why) {
    switch (why) {
        case puzzles::Unsound::has_five: return tr("There is a five on the board already.");
        case puzzles::Unsound::no_win: return tr("The player to move has no forced win.");
        case puzzles::Unsound::no_threat: return tr("There is no forced win to stop.");
        case puzzles::Unsound::no_defence:
            return tr("The player to move loses whatever they play.");
        case puzzles::Unsound::unsettled: break;
    }
    return tr("The solver could not settle it within its limit.");
}

}  // namespace gomoku::present
