#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "gomoku/protocol/club_answer.hpp"

namespace gomoku {

struct AssignedPuzzle {
    std::string id;
    /// The whole puzzle, so that it does not depend on which ones a release ships.
    std::string text;
    /// As its file had it.
    std::string name;
};

/// The puzzles that are being gathered for the next assignment. A club's organisers share one.
struct HomeworkDraft {
    std::vector<AssignedPuzzle> puzzles;
    /// The last id that was given out.
    int last_assignment = 0;
    /// Of the last command that added shipped puzzles.
    std::string attempt;

    bool has(const std::string& id) const;
};

struct AssignmentHead {
    int id = 0;
    std::string title;
    /// Such as `2027-01-31`, or empty.
    std::string due;
    std::int64_t created = 0;
    std::vector<AssignedPuzzle> puzzles;
    /// Of the command that set it.
    std::string attempt;
};

/// One member's work at one puzzle.
struct PuzzleWork {
    HomeworkMark mark;
    /// The right moves and their replies.
    std::vector<Point> played;
    /// The wrong moves that have been counted since the last right one.
    std::vector<Point> refuted;

    friend bool operator==(const PuzzleWork&, const PuzzleWork&) = default;
};

struct WorkRow {
    int assignment = 0;
    MemberId member = 0;
    /// Up to the last that they have tried.
    std::vector<PuzzleWork> puzzles;
};

struct Assignment : AssignmentHead {
    std::map<MemberId, std::vector<PuzzleWork>> work;

    /// Empty for a member who has not begun.
    const std::vector<PuzzleWork>& work_of(MemberId member) const;
    /// Up to the last that they have tried.
    std::vector<HomeworkMark> marks_of(MemberId member) const;
    int solved_by(MemberId member) const;
    int left_for(MemberId member) const;
    /// By puzzle.
    std::vector<PuzzleTotals> totals() const;
};

/// Members by puzzles, in the form of `results_csv`.
std::string homework_csv(std::size_t puzzles, const std::vector<HomeworkResultsRow>& rows);

}  // namespace gomoku
