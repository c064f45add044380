#include <optional>
#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

#include "gomoku/client/my_tournaments.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_tournament.hpp"
#include "gomoku/core/text.hpp"

#include "client/window/screens/common_widgets.hpp"
#include "client/window/screens/learn/learn_screens.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/list_view.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

constexpr Millis list_refresh_period{1500};

class TournamentListScreen final : public Screen {
public:
    /// With no address it is for the relay that we host, which it starts if need be.
    TournamentListScreen(AppContext& context, std::optional<Address> address, std::string greeting)
        : context_(context), address_(std::move(address)), greeting_(std::move(greeting)) {
        start();
    }

    bool update(Instant now) override {
        if (covered_) return false;
        const bool has_notice = context_.take_notice(error_);
        if (!address_ && !context_.hosted) mine_.reset();
        if (!mine_ || !mine_->poll(now)) return has_notice;
        if (mine_->list()) on_list(*mine_->list());
        return true;
    }

    void draw(Ui& ui) override {
        covered_ = context_.pushed_screen != nullptr;
        Canvas& canvas = ui.canvas();
        Rect area = list_page(canvas.bounds());
        Rect header = cut_top(area, button_height, gap);
        button_at_right(ui, header, back_button(context_));
        if (mine_ && !address_) {
            button_at_right(ui, header,
                            {"stop", tr("Stop hosting"), [this] { stop(); }, ButtonStyle::normal,
                             true, stop_hosting_question()});
        }
        button_at_right(
            ui, header,
            mine_ ? Button{"new", tr("New tournament"), [this] { open_form(); },
                           address_ ? ButtonStyle::normal : ButtonStyle::primary,
                           mine_->list().has_value()}
                  : Button{"retry", tr("Try again"), [this] { start(); }, ButtonStyle::primary});
        canvas.text(tr("Tournaments"), header, heading_style);
        if (mine_) draw_address(canvas, area);
        canvas.paragraph(greeting_, area, {15, theme::bright_accent, true});
        canvas.paragraph(mine_ && mine_->problem() ? explain(*mine_->problem()) : error_, area,
                         warning_style);
        cut_top(area, gap);
        ui.set_default_focus(ListView::id);
        if (mine_) draw_list(ui, area);
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape) context_.going_back = true;
    }

    std::string title() const override {
        return dotted({tr("Tournaments"), mine_ ? to_string(public_address()) : ""});
    }

private:
    Address public_address() const { return context_.public_address(mine_->player().address); }

    void start() {
        error_.clear();
        try {
            has_started_relay_ = !address_ && !context_.hosted;
            if (has_started_relay_) {
                context_.hosted = std::make_unique<HostedRelay>(
                    context_.network, hosted_relay_folder(), context_.hosting, context_.page);
            }
            mine_.emplace(
                context_.network,
                address_ ? context_.keys.find_or_make(*address_) : context_.hosted->organiser(),
                list_refresh_period);
        } catch (const std::runtime_error& error) {
            error_ = address_
                         ? printable(error.what())
                         : explain(Failure{Fault::cannot_host, context_.hosting, error.what()});
        }
    }

    void stop() {
        context_.hosted.reset();
        context_.going_back = true;
    }

    /// Shows a tournament that we have just made in the browser, or that we host again.
    void on_list(const answer::MyClubs& list) {
        const bool first = !std::exchange(has_listed_, true);
        for (const TournamentSummary& each : list.tournaments) {
            const bool is_new = known_.insert(each.code).second && (!first || has_started_relay_);
            if (is_new && each.organiser && each.status != Status::over && !covered_)
                open(each.code);
        }
        if (first && has_started_relay_ && !covered_) open_form();
    }

    void open(const std::string& code) {
        context_.pushed_screen =
            tournament_screen(context_, {.address = mine_->player().address,
                                         .code = code,
                                         .key = address_ ? "" : mine_->player().key});
        covered_ = true;
    }

    void open_form() {
        error_.clear();
        if (address_) context_.keys.mark_used(*address_);
        context_.open_page(mine_->player(), "?tournament");
    }

    void draw_address(Canvas& canvas, Rect& area) const {
        if (address_)
            return canvas.text(to_string(*address_), cut_top(area, 22, 4), {15, theme::muted});
        canvas.text(page_url(public_address()), cut_top(area, 34),
                    {24, theme::bright_accent, true});
        canvas.paragraph(tr("This computer hosts at that address until you stop it or close the "
                            "window. It needs "
                            "no internet, and keeps every result for next time."),
                         area, {14, theme::muted});
    }

    void draw_list(Ui& ui, Rect area) {
        // A copy, so that a click opens the row that was drawn even if the list has just changed.
        const auto list =
            std::make_shared<answer::MyClubs>(mine_->list().value_or(answer::MyClubs{}));
        const auto count = static_cast<int>(list->tournaments.size());
        const auto clubs_end = count + static_cast<int>(list->clubs.size());
        int homework = 0;
        for (const ClubSummary& club : list->clubs) homework += club.homework;
        const auto row = [list, count, clubs_end, homework](int index) -> ListRow {
            if (index == clubs_end) return {tr("Homework"), "", tr("{} to do", homework), true};
            if (index >= count) {
                const ClubSummary& club = list->clubs[index - count];
                return {club.title, dotted({tr("Club"), club.name}), tr("Open in the browser")};
            }
            const TournamentSummary& each = list->tournaments[index];
            return {each.title, progress_text(each), tournament_status(each), each.has_board};
        };
        const auto pick = [this, list, count, clubs_end](int index) {
            if (index == clubs_end) {
                context_.pushed_screen = homework_list_screen(context_, {mine_->player()});
                covered_ = true;
                return;
            }
            if (index < count) return open(list->tournaments[index].code);
            context_.open_page(mine_->player(), "?club=" + list->clubs[index - count].code);
        };
        list_.draw(
            ui, area,
            {clubs_end + (homework > 0 ? 1 : 0), row, pick,
             !mine_->list() ? (mine_->problem() ? "" : tr("Connecting…"))
             : address_
                 ? tr("To enter a tournament, type its code or your card's on the home screen. "
                      "A new one is set up in the browser, and then shows here.")
                 : tr("Set the tournament up in the browser. It then shows here.")});
    }

    AppContext& context_;
    std::optional<Address> address_;
    std::string greeting_;
    std::optional<MyTournaments> mine_;
    std::set<std::string> known_;
    ListView list_;
    std::string error_;
    bool has_started_relay_ = false;
    bool has_listed_ = false;
    bool covered_ = false;
};

}  // namespace

std::unique_ptr<Screen> tournament_list_screen(AppContext& context, Address address,
                                               std::string greeting) {
    return std::make_unique<TournamentListScreen>(context, std::move(address), std::move(greeting));
}

std::unique_ptr<Screen> hosting_screen(AppContext& context) {
    return std::make_unique<TournamentListScreen>(context, std::nullopt, "");
}

}  // namespace gomoku::client::window
