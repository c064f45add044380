#include "homework.hpp"

#include <algorithm>
#include <ranges>

#include "results_file.hpp"

namespace gomoku {
namespace {

std::string mark_cells(const HomeworkMark& mark) {
    if (mark == HomeworkMark{}) return ",,";
    std::string cells = mark.is_solved() ? ",solved 已解出"
                        : mark.is_open() ? ",unsolved 未解出"
                                         : ",solution shown 已看答案";
    if (mark.hinted) cells += " / hint 提示";
    if (mark.late) cells += " / late 迟交";
    return cells + ',' + std::to_string(mark.tries);
}

}  // namespace

bool HomeworkDraft::has(const std::string& id) const {
    return std::ranges::count(puzzles, id, &AssignedPuzzle::id) > 0;
}

const std::vector<PuzzleWork>& Assignment::work_of(MemberId member) const {
    static const std::vector<PuzzleWork> none;
    const auto found = work.find(member);
    return found == work.end() ? none : found->second;
}

std::vector<HomeworkMark> Assignment::marks_of(MemberId member) const {
    std::vector<HomeworkMark> marks;
    for (const PuzzleWork& each : work_of(member)) marks.push_back(each.mark);
    return marks;
}

int Assignment::solved_by(MemberId member) const {
    return static_cast<int>(
        std::ranges::count_if(work_of(member), &HomeworkMark::is_solved, &PuzzleWork::mark));
}

int Assignment::left_for(MemberId member) const {
    const auto is_finished = [](const PuzzleWork& each) { return !each.mark.is_open(); };
    return static_cast<int>(std::ssize(puzzles) -
                            std::ranges::count_if(work_of(member), is_finished));
}

std::vector<PuzzleTotals> Assignment::totals() const {
    std::vector<PuzzleTotals> all(puzzles.size());
    for (const std::vector<PuzzleWork>& row : work | std::views::values) {
        for (std::size_t index = 0; index < row.size(); ++index) {
            const HomeworkMark& mark = row[index].mark;
            if (mark != HomeworkMark{}) ++all[index].tried;
            if (mark.is_solved()) ++all[index].solved;
            if (mark.is_solved() && mark.tries == 1 && !mark.hinted) ++all[index].at_once;
        }
    }
    for (PuzzleTotals& each : all) each.hard = 2 * each.at_once < each.tried;
    return all;
}

std::string homework_csv(std::size_t puzzles, const std::vector<HomeworkResultsRow>& rows) {
    std::string csv =
        "\xEF\xBB\xBF"
        "Name 姓名,Solved 解出题数,Tries 尝试次数";
    for (std::size_t number = 1; number <= puzzles; ++number) {
        const std::string name = ",P" + std::to_string(number);
        csv.append(name).append(" result 结果").append(name).append(" tries 尝试次数");
    }
    for (const auto& [member, name, marks] : rows) {
        int tries = 0;
        for (const HomeworkMark& mark : marks) tries += mark.tries;
        csv += "\r\n" + csv_text(name) + ',' +
               std::to_string(std::ranges::count_if(marks, &HomeworkMark::is_solved)) + ',' +
               std::to_string(tries);
        for (std::size_t index = 0; index < puzzles; ++index)
            csv += mark_cells(index < marks.size() ? marks[index] : HomeworkMark{});
    }
    return csv + "\r\n";
}

}  // namespace gomoku
