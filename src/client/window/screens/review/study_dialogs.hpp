#pragma once

#include <cstdint>
#include <optional>

#include "client/study/record_sides.hpp"
#include "save_dialog.hpp"
#include "study_commands.hpp"

namespace gomoku::client::window {

/// Draws whichever dialog a study has open, and sees its unsaved work safely out.
class StudyDialogs {
public:
    enum class Exit : std::uint8_t { back, quit };

    explicit StudyDialogs(StudyState& state) : state_(state) {}

    void update();
    /// The menu's bottom right is at `menu_corner`.
    void draw(Ui& ui, Vec menu_corner, const StudyCommands& commands);

    /// If there is unsaved work, it asks, and takes that exit once the work is saved or given up.
    bool may_leave(Exit exit);

private:
    void close() { state_.dialog = StudyDialog::none; }
    void draw_play(Ui& ui);
    void draw_leave(Ui& ui);
    void on_saved(const std::filesystem::path& file);
    void leave();

    StudyState& state_;
    Menu menu_;
    /// Reset on the update after it closes, because its own callback closes it.
    std::optional<SaveDialog> save_;
    int level_ = computer_level_in(state_.study.record())
                     .value_or(state_.context.preferences.settings.level);
    bool computer_moves_first_ = false;
    std::optional<Exit> exit_;
    /// The revision that the player agreed to lose.
    std::optional<std::uint64_t> discarded_;
};

}  // namespace gomoku::client::window
