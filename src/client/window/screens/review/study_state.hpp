#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>

#include "gomoku/client/analyst.hpp"

#include "client/puzzles/own_puzzles.hpp"
#include "client/study/line_preview.hpp"
#include "client/study/solver_task.hpp"
#include "client/window/screens/app_context.hpp"
#include "client/window/ui/menu.hpp"

namespace gomoku::client::window {

enum class StudyTab : std::uint8_t { none, review, analysis, solver, marks };
enum class StudyDialog : std::uint8_t { none, menu, save, play, leave };

/// The file that a study was read from, or last saved to as SGF.
struct StudyFile {
    std::filesystem::path path;
    /// Its time of change, if the study wrote it.
    std::optional<std::filesystem::file_time_type> written;
};

/// What the parts of the study screen share.
class StudyState {
public:
    /// `own` is the colour that the player had in this game. If that is not known, it is the one
    /// with their name.
    StudyState(AppContext& app, Study opened, std::optional<Colour> own);

    /// Takes in the engine's results, and drops what belonged to a position that has been left.
    /// Returns whether a redraw is needed.
    bool update(Instant now);

    StudyTab tab() const { return tab_; }
    void open(StudyTab tab);
    const std::string& notice() const { return notice_; }
    /// It stays until the position changes.
    void notify(std::string text);
    Notify notifier();

    /// Along the previewed line if there is one, and otherwise the study's.
    void step(int plies);
    void start_review();
    /// Whether the review is of the line in view.
    bool is_line_reviewed() const;
    /// The last move's appraisal, if it has a flaw.
    std::optional<review::Appraisal> flawed_move() const;
    /// Null unless the solver was asked about the position in view.
    const SolverTask* solver_here() const;
    /// The open tab's best line.
    std::optional<LinePreview> best_line() const;
    /// How the opponent wins after the flawed move, if that is one of its causes.
    std::optional<LinePreview> refutation() const;
    /// Plays the line out, or closes it if it is the one in view.
    void toggle_preview(std::optional<LinePreview> line);
    /// For a game against the computer: from before a flaw that is shown, and otherwise from here.
    std::size_t ply_to_play_from() const;

    AppContext& context;
    Study study;
    StudyFile file;
    Analyst analyst{context.network, study};
    OwnPuzzles own_puzzles;
    std::optional<SolverTask> solver;
    std::optional<LinePreview> preview;
    StudyDialog dialog = StudyDialog::none;

private:
    void follow_study();

    StudyTab tab_ = StudyTab::none;
    std::string notice_;
    /// Passes and transpositions give one position several nodes.
    std::pair<records::NodeId, review::Position> shown_{study.node(), study.position()};
    /// Until the player moves on. If still set when the review ends, go to its turning point.
    bool awaiting_review_ = false;
};

}  // namespace gomoku::client::window
