#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "gomoku/client/proposal_draft.hpp"
#include "gomoku/client/session.hpp"

#include "client/window/ui/ui.hpp"

namespace gomoku::client::window {

/// The answers that a player puts together before sending them: a number, and proposals.
class OpeningInput {
public:
    OpeningInput(const Session& session, std::function<void(const RoomAction&)> act)
        : session_(session), act_(std::move(act)) {}

    /// Call it whenever the room may have changed.
    void sync();
    const ProposalDraft& draft() const { return draft_; }
    /// Marks the point, or takes its mark off. If it cannot, says why.
    std::optional<std::string> mark(Point point) { return draft_.toggle(point); }
    /// Takes a hinted number or proposals, which are then only to be sent.
    void take_hint(const GameAction& advice);

    /// Whether there are controls to draw. An offer or a claim comes before them.
    bool has_controls() const;
    void draw(Ui& ui, Rect row);
    /// Returns whether it used the key.
    bool key(const Key& key);

private:
    static constexpr int usual_number = 2;

    bool number_key(const Key& key);
    void set_number(int number);
    void send();

    const Session& session_;
    std::function<void(const RoomAction&)> act_;
    ProposalDraft draft_;
    /// The most that we may declare; 0 unless we are to.
    int most_ = 0;
    int number_ = usual_number;
    /// Until it is, Enter declares nothing: it may be a repeat of the one that placed a stone.
    bool number_is_chosen_ = false;
    /// The first of two digits, while the second may follow.
    int tens_ = 0;
};

}  // namespace gomoku::client::window
