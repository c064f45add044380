#include <optional>
#include <utility>
#include <vector>

#include "gomoku/client/code_lookup.hpp"
#include "gomoku/client/problem.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_tournament.hpp"
#include "gomoku/protocol/room_code.hpp"

#include "client/window/screens/common_widgets.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

class CodeScreen final : public Screen {
public:
    CodeScreen(AppContext& context, Plan plan, bool is_card)
        : context_(context), plan_(std::move(plan)), is_card_(is_card) {
        look();
    }

    bool update(Instant /*now*/) override {
        if (!lookup_ || !lookup_->poll()) return false;
        problem_ = lookup_->problem();
        const CodeLookup::Found found = lookup_->found();
        lookup_.reset();
        follow(found);
        return true;
    }

    void draw(Ui& ui) override {
        Rect area = around(centre_of(ui.canvas().bounds()), 480, 200);
        ui.canvas().text(title(), cut_top(area, 34, gap), {24, theme::text, true, Align::centre});
        std::vector<Button> buttons;
        if (has_failed()) {
            ui.canvas().paragraph(cause(), area, {15, theme::warning, false, Align::centre});
            if (!is_unknown()) buttons.push_back({"retry", tr("Try again"), [this] { look(); }});
            if (may_be_room() && plan_.intent == Intent::play &&
                std::holds_alternative<Refusal>(*problem_))
                buttons.push_back(
                    {"room", tr("Open a room with this code"), [this] { enter_room(); }});
        }
        buttons.push_back(back_button(context_));
        cut_top(area, 2 * gap);
        button_row(ui, cut_top(area, button_height), buttons);
        // One Enter too many must not turn a mistyped code into a room.
        ui.set_default_focus(is_unknown() ? "back" : buttons.front().id);
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape) context_.going_back = true;
    }

    std::string title() const override {
        if (!has_failed()) return tr("Connecting…");
        return is_unknown() ? tr("Unknown code") : tr("Not connected");
    }

private:
    bool has_failed() const { return problem_ && !context_.next_screen; }
    bool may_be_room() const { return !is_card_ && canonical_room_code(plan_.room); }
    bool is_unknown() const {
        return is_refusal(problem_, {refusal::no_such_tournament, refusal::no_such_card});
    }

    std::string cause() const {
        return is_unknown() && !is_card_
                   ? tr("No room, tournament or card has the code {}.", plan_.room)
                   : explain(*problem_);
    }

    void look() {
        problem_.reset();
        try {
            lookup_.emplace(context_.network, context_.keys.find_or_make(plan_.address), plan_.room,
                            is_card_, plan_.name);
        } catch (const StorageError& error) {
            problem_ = storage_refusal(error.what());
        }
    }

    void enter_room() {
        Plan plan = plan_;
        plan.room = canonical_room_code(plan.room).value_or("");
        context_.next_screen = game_screen(context_, std::move(plan));
    }

    void follow(const CodeLookup::Found& found) {
        if (found.club) {
            context_.keys.mark_used(plan_.address);
            // A card is a secret, and has done its work.
            context_.preferences.room.clear();
        }
        switch (found.kind) {
            case CodeLookup::Kind::room: return enter_room();
            case CodeLookup::Kind::tournament:
                context_.next_screen =
                    tournament_screen(context_, {.address = plan_.address, .code = found.code});
                return;
            case CodeLookup::Kind::club:
                context_.next_screen =
                    tournament_list_screen(context_, plan_.address, card_text(*found.club));
                return;
            case CodeLookup::Kind::nothing: break;
        }
        // A relay that is too old for tournaments has only rooms.
        if (may_be_room() && is_refusal(problem_, {refusal::needs_version_2})) enter_room();
    }

    AppContext& context_;
    Plan plan_;
    bool is_card_;
    std::optional<CodeLookup> lookup_;
    std::optional<Problem> problem_;
};

}  // namespace

std::unique_ptr<Screen> code_screen(AppContext& context, Plan plan, bool is_card) {
    return std::make_unique<CodeScreen>(context, std::move(plan), is_card);
}

}  // namespace gomoku::client::window
