#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "gomoku/client/invitation.hpp"
#include "gomoku/client/tournament_client.hpp"

#include "client/window/screens/app_context.hpp"
#include "client/window/ui/text_field.hpp"
#include "tournament_layout.hpp"

namespace gomoku::client::window {

/// What a tournament is, our part in it, and how others join it.
class TournamentPanel {
public:
    static constexpr const char* back_id = "back";

    TournamentPanel(AppContext& context, TournamentClient& client,
                    std::function<void()> go_to_board)
        : context_(context), client_(client), go_to_board_(std::move(go_to_board)) {}

    /// There must be a tournament.
    void draw(Ui& ui, const TournamentLayout& layout);
    /// Returns the button that goes with it.
    Button draw_card_field(Ui& ui, Rect row);
    /// It stays until the next thing that is pressed here.
    void notify(std::string text) { notice_ = std::move(text); }
    const std::string& notice() const { return notice_; }
    /// Whether going back would miss a round.
    bool is_playing() const;

private:
    const answer::Tournament& tournament() const { return *client_.tournament(); }
    bool needs_name() const { return !tournament().you && tournament().standalone; }
    bool may_enter() const;

    void draw_status(Ui& ui, Rect& area);
    void draw_actions(Ui& ui, Rect row, Rect& area);
    void draw_tools(Ui& ui, Rect row);
    void draw_invitation(Ui& ui, Rect area);
    void enter();

    AppContext& context_;
    TournamentClient& client_;
    std::function<void()> go_to_board_;
    TextEdit name_{max_name_length, client_.plan().name};
    TextEdit card_{max_path_length};
    std::optional<Invitation> invitation_;
    std::string notice_;
};

}  // namespace gomoku::client::window
