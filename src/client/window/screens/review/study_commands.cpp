#include "study_commands.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_review.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/records/write.hpp"

#include "client/window/screens/screens.hpp"
#include "client/window/ui/text_field.hpp"
#include "study_screens.hpp"

namespace gomoku::client::window {
namespace {

std::string unless(bool possible, std::string reason) {
    return possible ? std::string() : std::move(reason);
}

std::string why_no_engine(const Study& study) {
    return unless(study.has_two_players(), tr("That needs a game for two."));
}

std::string why_no_search(const Study& study) {
    return study.is_finished() ? tr("The game is over in this position.") : why_no_engine(study);
}

std::string why_no_review(const Study& study) {
    if (study.nodes().empty()) return tr("There are no moves to review.");
    const review::Position start{board_at_end(study.line(0)), study.rule()};
    return start.has_five() ? tr("The game is over in this position.") : why_no_engine(study);
}

std::vector<MenuItem> tab_items(StudyState& state) {
    const auto item = [&state](StudyTab tab, std::string id, std::string label, char shortcut,
                               std::string why_not) {
        const bool is_open = state.tab() == tab;
        const auto toggle = [&state, tab, is_open] {
            state.open(is_open ? StudyTab::none : tab);
            if (state.tab() == StudyTab::review && !state.analyst.review()) state.start_review();
        };
        return MenuItem{
            std::move(id), std::move(label), shortcut, toggle, unless(is_open, std::move(why_not)),
            is_open};
    };
    const Study& study = state.study;
    return {item(StudyTab::review, "review", tr("Review"), 0, why_no_review(study)),
            item(StudyTab::analysis, "analyse", tr("Analyse"), 'l', why_no_engine(study)),
            item(StudyTab::solver, "solve", tr("Solve"), 0, why_no_engine(study)),
            item(StudyTab::marks, "marks", tr("Marks"), 'm', "")};
}

MenuItem solver_item(StudyState& state, SolverTask::Goal goal, engine::Attack attack,
                     std::string id, std::string label, char shortcut) {
    const SolverTask* task = state.solver_here();
    const auto ask = [&state, goal, attack] {
        state.open(StudyTab::solver);
        state.preview.reset();
        state.solver.emplace(state.context.network, state.study, goal, attack);
    };
    return {std::move(id),
            std::move(label),
            shortcut,
            ask,
            why_no_search(state.study),
            task && task->goal() == goal && task->attack() == attack};
}

void add_shown_line(StudyState& state) {
    const LinePreview line = state.preview ? *state.preview : state.best_line().value();
    const std::size_t before = state.study.tree().size();
    state.preview.reset();
    line.add_to(state.study);
    state.notify(state.study.tree().size() > before ? tr("The line is added to the tree.")
                                                    : tr("The tree has that line already."));
}

void delete_last_move(StudyState& state) {
    const std::size_t count = state.study.delete_variation();
    state.notify(count == 1 ? tr("Deleted one move. Ctrl+Z brings it back.")
                            : tr("Deleted {} moves. Ctrl+Z brings them back.", count));
}

/// A study that has moves stays as it is, beneath the new one.
void set_up_position(StudyState& state) {
    state.open(StudyTab::none);
    const bool has_moves = state.study.tree().first_child(records::GameTree::root).has_value();
    const auto done = [&state](const review::Position& position) {
        Study& study = state.study;
        review::Position unchanged = study.position();
        unchanged.rule = position.rule;
        if (position == unchanged) {
            if (position.rule != study.rule()) study.set_rule(position.rule);
        } else if (!study.set_position(position)) {
            Study fresh(records::Record{});
            fresh.set_position(position);
            state.context.next_screen = study_screen(state.context, std::move(fresh));
            return;
        }
        state.context.going_back = true;
    };
    state.context.pushed_screen =
        editor_screen(state.context, state.study.position(), has_moves, done);
}

void copy_moves(StudyState& state) {
    const review::Line line = state.study.line(state.study.ply());
    records::Record shown{.size = line.rules.size,
                          .players = state.study.record().players,
                          .setup = line.setup,
                          .to_move = state.study.record().to_move};
    records::NodeId node = records::GameTree::root;
    for (const auto& [move, colour] : line.steps) node = shown.tree.add(node, move, colour);
    // A move string cannot hold a position that was set up.
    const bool is_plain = shown.setup.empty() && state.study.has_two_players() &&
                          shown.to_move == Colour::black && takes_turns(shown);
    shown.rule = line.rules.rule;
    const std::string text =
        printable(write(shown, is_plain ? records::Format::moves : records::Format::sgf));
    copy_to_clipboard(text);
    state.context.default_board_size = shown.size;
    state.notify(is_plain ? tr("Copied {}.", text) : tr("Copied the position as SGF."));
}

std::vector<MenuItem> view_items(StudyState& state, const std::string& link) {
    Study& study = state.study;
    AppContext& context = state.context;
    bool& numbers = context.preferences.move_numbers;
    std::vector<MenuItem> items{
        {"copy", tr("Copy the moves"), 'c', [&state] { copy_moves(state); },
         unless(study.ply() > 0 || !study.record().setup.empty(), tr("No moves yet."))},
        {"numbers", tr("Numbers"), 'n', [&numbers] { numbers = !numbers; }, "", numbers},
        {"follow", tr("Follow mirrors and transpositions"), 0,
         [&study] { study.set_follows_positions(!study.follows_positions()); }, "",
         study.follows_positions()},
        {"help", tr("Help"), 0,
         [&context] { context.pushed_screen = study_help_screen(context); }}};
    if (!link.empty()) {
        items.insert(items.begin(), {"link", tr("Copy the link"), 0, [&state, link] {
                                         copy_to_clipboard(link);
                                         state.notify(tr("The link is copied."));
                                     }});
    }
    return items;
}

}  // namespace

StudyCommands::StudyCommands(StudyState& state, const std::string& link) : tabs(tab_items(state)) {
    using engine::Attack;
    using Goal = SolverTask::Goal;
    Study& study = state.study;
    review_line = {"review-line", tr("Review this line"), 'r', [&state] { state.start_review(); },
                   why_no_review(study)};
    const auto flaw = state.analyst.next_flaw();
    next_flaw = {"next-flaw", tr("Next mistake"), 0, [&study, flaw] { study.visit(*flaw); },
                 unless(flaw.has_value(), tr("The review has found no mistake."))};

    const std::string no_line = unless(state.preview || state.best_line(),
                                       state.tab() == StudyTab::review
                                           ? tr("The review has no better line for this move.")
                                           : tr("There is no line yet: analyse or solve first."));
    const bool is_refuting = state.preview && state.preview->punishment;
    show_line = {"show-line", tr("Best line"),
                 'g',         [&state] { state.toggle_preview(state.best_line()); },
                 no_line,     state.preview && !is_refuting};
    show_refutation = {
        "show-refutation",
        tr("Show why"),
        'o',
        [&state] { state.toggle_preview(state.refutation()); },
        unless(state.refutation().has_value(), tr("The review has no refutation of this move.")),
        is_refuting};
    add_line = {"add-line", tr("Add the line"), 'a', [&state] { add_shown_line(state); }, no_line};
    wins = {solver_item(state, Goal::win, Attack::fours, "vcf", tr("Fours (VCF)"), 'f'),
            solver_item(state, Goal::win, Attack::threats, "vct", tr("Threats (VCT)"), 't')};
    defences = {
        solver_item(state, Goal::defend, Attack::fours, "stop-vcf", tr("Fours (VCF)"), 0),
        solver_item(state, Goal::defend, Attack::threats, "stop-vct", tr("Threats (VCT)"), 'd')};

    play = {"play", state.flawed_move() ? tr("Retry the move") : tr("Play from here"), 'p',
            [&state] { state.dialog = StudyDialog::play; },
            unless(study.retry_settings(state.ply_to_play_from()).has_value(),
                   study.has_two_players() ? tr("The game is over in this position.")
                                           : why_no_engine(study))};
    set_up = {"set-up", tr("Set up"), 'e', [&state] { set_up_position(state); },
              why_no_engine(study)};
    delete_variation = {"delete", tr("Delete this move and what follows"), 0,
                        [&state] { delete_last_move(state); },
                        unless(study.ply() > 0, tr("Go to a move first."))};
    undo = {"undo", tr("Undo the last edit"), 'z', [&study] { study.undo(); },
            unless(study.history().can_undo(), tr("There is nothing to undo."))};
    redo = {"redo", tr("Redo"), 'y', [&study] { study.redo(); },
            unless(study.history().can_redo(), tr("There is nothing to redo."))};
    save = {"save", tr("Save"), 's', [&state] { state.dialog = StudyDialog::save; }};

    menu = {play,
            {"main-line", tr("Back to the main line"), 0, [&study] { study.return_to_main_line(); },
             unless(!study.is_on_main_line(), tr("This is the main line."))},
            {"promote", tr("Make this the main line"), 'u', [&study] { study.promote(); },
             unless(study.may_promote(), tr("This is the main line."))},
            delete_variation,
            undo,
            redo};
    std::ranges::move(view_items(state, link), std::back_inserter(menu));
}

std::vector<MenuItem> StudyCommands::all() const {
    std::vector<MenuItem> items{review_line, show_line, show_refutation, add_line, set_up, save};
    for (const auto* group : {&tabs, &wins, &defences, &menu})
        items.insert(items.end(), group->begin(), group->end());
    return items;
}

}  // namespace gomoku::client::window
