#include "study_dialogs.hpp"

#include <utility>

#include "gomoku/client/wording.hpp"
#include "gomoku/core/starting_position.hpp"
#include "gomoku/core/text.hpp"

#include "client/window/screens/screens.hpp"
#include "client/window/screens/settings/rule_pickers.hpp"
#include "client/window/ui/layout.hpp"

namespace gomoku::client::window {
namespace {

/// `start_from` always leaves the move to the player, so its moves become a position.
void give_move_to_computer(Settings& settings, const review::Line& line) {
    settings.opener = Opener::other;
    if (settings.start_from.empty()) return;
    settings.start_from.clear();
    settings.position = position_of(board_at_end(line), line.to_move_at_end);
}

}  // namespace

void StudyDialogs::update() {
    if (state_.dialog != StudyDialog::save) save_.reset();
    if (state_.dialog != StudyDialog::menu) menu_ = {};
    if (state_.dialog != StudyDialog::play) computer_moves_first_ = false;
    if (state_.dialog == StudyDialog::none) exit_.reset();
}

void StudyDialogs::draw(Ui& ui, Vec menu_corner, const StudyCommands& commands) {
    switch (state_.dialog) {
        case StudyDialog::none: return;
        case StudyDialog::menu:
            return menu_.draw(ui, menu_corner, commands.menu, [this] { close(); });
        case StudyDialog::play: return draw_play(ui);
        case StudyDialog::leave: return draw_leave(ui);
        case StudyDialog::save: break;
    }
    if (!save_) {
        if (!state_.file.path.empty()) state_.context.folder = state_.file.path.parent_path();
        save_.emplace(state_, [this](const auto& file) { on_saved(file); });
    }
    save_->draw(ui);
}

bool StudyDialogs::may_leave(Exit exit) {
    if (!state_.study.has_unsaved_changes() || discarded_ == state_.study.revision()) return true;
    exit_ = exit;
    state_.dialog = StudyDialog::leave;
    return false;
}

void StudyDialogs::draw_play(Ui& ui) {
    const std::size_t ply = state_.ply_to_play_from();
    const std::optional<Settings> settings = state_.study.retry_settings(ply);
    if (!settings) return close();
    const auto start = [this, ply, chosen = *settings]() mutable {
        close();
        chosen.level = level_;
        if (computer_moves_first_) give_move_to_computer(chosen, state_.study.line(ply));
        if (state_.tab() == StudyTab::analysis) state_.open(StudyTab::none);
        state_.context.pushed_screen = local_game_screen(state_.context, chosen);
    };
    Rect area = draw_modal(ui, ui.canvas().bounds(), 400, 256, [this] { close(); });
    ui.canvas().text(tr("Play from here"), cut_top(area, 28, 4), dialog_title_style);
    const Colour to_move = state_.study.line(ply).to_move_at_end;
    const Colour own = computer_moves_first_ ? review::opponent_of(to_move) : to_move;
    caption(ui, area, tr("Your colour"));
    choice(ui, cut_top(area, 32, 4), "colour", {label(Colour::black), label(Colour::white)},
           static_cast<std::size_t>(own), [this, to_move](std::size_t index) {
               computer_moves_first_ = static_cast<Colour>(index) != to_move;
           });
    ui.canvas().text(computer_moves_first_ ? tr("{} to move", label(to_move))
                                           : tr("You play {}, and it is your move.", label(own)),
                     cut_top(area, 24, gap), {14, theme::muted});
    level_stepper(ui, cut_top(area, button_height), level_);
    button_row(ui, cut_bottom(area, button_height),
               {{"cancel", tr("Cancel"), [this] { close(); }},
                {"start", tr("Start"), start, ButtonStyle::primary}});
    ui.set_default_focus("start");
}

void StudyDialogs::draw_leave(Ui& ui) {
    const auto discard = [this] {
        discarded_ = state_.study.revision();
        leave();
    };
    message_dialog(ui, {460, 170}, tr("Save this study first?"),
                   tr("It has changes that are in no file yet."),
                   {{"discard", tr("Discard"), discard, ButtonStyle::danger},
                    {"cancel", tr("Cancel"), [this] { close(); }},
                    {"save-first", tr("Save"), [this] { state_.dialog = StudyDialog::save; },
                     ButtonStyle::primary}},
                   [this] { close(); });
    ui.set_default_focus("save-first");
}

void StudyDialogs::on_saved(const std::filesystem::path& file) {
    close();
    if (file.empty()) return;
    state_.notify(tr("Saved {}.", printable(file.string())));
    // Only SGF keeps all of the work, so after any other format the question stands.
    if (exit_ && may_leave(*exit_)) leave();
}

void StudyDialogs::leave() {
    close();
    (exit_ == Exit::quit ? state_.context.quitting : state_.context.going_back) = true;
}

}  // namespace gomoku::client::window
