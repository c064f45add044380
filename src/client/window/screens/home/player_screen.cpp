#include <algorithm>
#include <utility>

#include "gomoku/client/invitation.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_lists.hpp"
#include "gomoku/core/text.hpp"

#include "client/window/screens/common_widgets.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/text_field.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

class PlayerScreen final : public Screen {
public:
    PlayerScreen(AppContext& context, Address address, std::string key)
        : context_(context), address_(std::move(address)), new_key_(std::move(key)) {
        const auto former = context_.keys.find(address_);
        if (new_key_.empty()) {
            reload();
        } else if (former && former->used && former->key != new_key_) {
            query_.emplace(context_.network, address_, command::Mine{former->key});
        } else {
            adopt();
        }
    }

    bool update(Instant /*now*/) override {
        if (!query_ || !query_->poll()) return false;
        const RelayQuery query = std::move(*query_);
        query_.reset();
        if (new_key_.empty()) {
            on_forgotten(query);
        } else if (query.may_have_games()) {
            question_ = {adopt_question(address_), tr("Replace"), [this] { adopt(); }};
        } else {
            adopt();
        }
        return true;
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        Rect area = list_page(canvas.bounds());
        Rect header = cut_top(area, button_height, 2 * gap);
        button_at_right(ui, header, back_button(context_));
        canvas.text(dotted({title(), context_.preferences.name}), header, heading_style);
        canvas.paragraph(tr("There is no sign-up: this computer keeps a secret key for each relay, "
                            "and your games there belong to it."),
                         area, {14, theme::muted});
        cut_top(area, 2 * gap);
        if (query_) {
            canvas.paragraph(tr("Connecting…"), area, {15, theme::muted});
        } else if (const PlayerKey* player = chosen()) {
            draw_player(ui, area, *player);
        } else if (!question_) {
            canvas.paragraph(tr("You are not a player on a relay yet. Play a game online first."),
                             area, {15});
        }
        cut_top(area, gap);
        canvas.paragraph(message_, area, {15, failed_ ? theme::warning : theme::bright_accent});
        canvas.text(
            tr("To be the player of another device, paste its link into Host on the home screen."),
            cut_bottom(area, 22), note_style);
        ui.set_default_focus("back");
        if (link_) draw_link(ui);
        if (question_) draw_question(ui);
    }

    void key(const Key& key) override {
        if (key.code != Key::Code::escape) return;
        context_.going_back = !link_ && !question_;
        dismiss();
    }

    std::string title() const override { return tr("Player"); }

private:
    struct Question {
        std::string text;
        std::string answer;
        std::function<void()> go_on;
    };

    const PlayerKey* chosen() const {
        const auto found = std::ranges::find(players_, address_, &PlayerKey::address);
        return found == players_.end() ? nullptr : &*found;
    }

    void reload() {
        players_ = context_.keys.all();
        if (!chosen() && !players_.empty()) address_ = players_.front().address;
        context_.unfinished.refresh();
    }

    void dismiss() {
        link_.reset();
        question_.reset();
        new_key_.clear();
        reload();
    }

    /// Makes a change to the stored keys, and says how it went.
    void change_keys(const std::function<void()>& change, std::string done) {
        try {
            change();
            message_ = std::move(done);
            failed_ = false;
        } catch (const StorageError& error) {
            message_ = printable(error.what());
            failed_ = true;
        }
        dismiss();
    }

    void adopt() {
        change_keys([this] { context_.keys.adopt(address_, new_key_, unfinished_games_folder()); },
                    tr("This computer is now that player at {}.", to_string(address_)));
    }

    void drop_key(std::string done) {
        change_keys([this] { context_.keys.sign_out(address_, unfinished_games_folder()); },
                    std::move(done));
        if (players_.empty()) context_.preferences.name.clear();
    }

    void on_forgotten(const RelayQuery& query) {
        if (!query.problem()) return drop_key(tr("{} has forgotten you.", to_string(address_)));
        message_ = explain(*query.problem());
        failed_ = true;
    }

    void ask_to_sign_out() {
        question_ = {sign_out_question(address_), tr("Sign out"),
                     [this] { drop_key(tr("You are signed out of {}.", to_string(address_))); }};
    }

    void ask_to_forget() {
        question_ = {forget_question(address_), tr("Forget me"), [this, key = chosen()->key] {
                         question_.reset();
                         message_.clear();
                         query_.emplace(context_.network, address_, command::Forget{key});
                     }};
    }

    void choose_next(int step) {
        const auto count = std::ssize(players_);
        address_ = players_[(chosen() - players_.data() + step + count) % count].address;
        message_.clear();
    }

    static void draw_offer(Ui& ui, Rect& area, const Button& spec, const std::string& text) {
        const Rect card = cut_top(area, 64, gap);
        ui.canvas().fill(card, theme::card, theme::corner);
        Rect row = inset(card, 14, 14);
        button(ui, cut_right(row, 190, 2 * gap), spec);
        ui.canvas().text(text, row, {14});
    }

    void draw_player(Ui& ui, Rect& area, const PlayerKey& player) {
        Rect row = cut_top(area, button_height, gap);
        if (players_.size() > 1) {
            button_at_right(ui, row, {"next-relay", "›", [this] { choose_next(1); }});
            button_at_right(ui, row, {"previous-relay", "‹", [this] { choose_next(-1); }});
        }
        ui.canvas().text(to_string(player.address), row, {18, theme::text, true});
        draw_offer(
            ui, area,
            {"link", tr("Link another device"), [this] { link_.emplace(chosen()->device_link()); }},
            tr("Be the same player on a phone or another computer."));
        draw_offer(ui, area, {"sign-out", tr("Sign out"), [this] { ask_to_sign_out(); }},
                   tr("Take your key off this computer. Your games stay on the relay."));
        draw_offer(ui, area, {"forget", tr("Forget me"), [this] { ask_to_forget(); }},
                   tr("Take your name and key out of everything on the relay."));
    }

    void draw_link(Ui& ui) {
        Canvas& canvas = ui.canvas();
        Rect area = draw_modal(ui, canvas.bounds(), 520, 490, [this] { dismiss(); });
        const auto copy = [this] {
            copy_to_clipboard(link_->link);
            message_ = tr("The link is copied.");
            failed_ = false;
            dismiss();
        };
        button_row(
            ui, cut_bottom(area, button_height, gap),
            {{"copy", tr("Copy the link"), copy}, {"close", tr("Close"), [this] { dismiss(); }}});
        ui.set_default_focus("close");
        canvas.paragraph(device_link_warning(), area, {14, theme::warning, true, Align::centre});
        cut_top(area, gap);
        draw_qr_code_and_link(canvas, area, 280, *link_);
    }

    void draw_question(Ui& ui) {
        Rect area = draw_modal(ui, ui.canvas().bounds(), 480, 190, [this] { dismiss(); });
        button_row(ui, cut_bottom(area, button_height, gap),
                   {{"confirm", question_->answer, question_->go_on, ButtonStyle::danger},
                    {"cancel", tr("Cancel"), [this] { dismiss(); }}});
        ui.set_default_focus("cancel");
        ui.canvas().paragraph(question_->text, area, {15});
    }

    AppContext& context_;
    Address address_;
    /// Set until it is adopted or declined.
    std::string new_key_;
    std::vector<PlayerKey> players_;
    /// A `mine` for the key that `new_key_` would replace, or else a `forget`.
    std::optional<RelayQuery> query_;
    std::optional<Invitation> link_;
    std::optional<Question> question_;
    std::string message_;
    bool failed_ = false;
};

}  // namespace

std::unique_ptr<Screen> player_screen(AppContext& context, Address address, std::string key) {
    return std::make_unique<PlayerScreen>(context, std::move(address), std::move(key));
}

}  // namespace gomoku::client::window
