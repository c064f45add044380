#include <utility>

#include "gomoku/client/my_games.hpp"
#include "gomoku/client/wording.hpp"

#include "client/window/screens/common_widgets.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

class GameLinkScreen final : public Screen {
public:
    GameLinkScreen(AppContext& context, Address address, std::string game, std::string key)
        : context_(context),
          address_(std::move(address)),
          game_(std::move(game)),
          key_(std::move(key)) {
        if (key_.empty()) key_ = context_.keys.find(address_).value_or(PlayerKey{}).key;
        fetch();
    }

    bool update(Instant /*now*/) override {
        if (!query_ || !query_->poll()) return false;
        const auto games = query_->answers<answer::FetchedGame>();
        const Failure unreadable{Fault::not_a_relay, address_};
        failure_ = explain(query_->problem().value_or(unreadable));
        query_.reset();
        if (games.empty()) return true;
        try {
            context_.next_screen =
                review_screen(context_, fetched_record(games.front()), false,
                              context_.keys.game_link(address_, game_).value_or(""),
                              colour_in_record(restore(games.front().state), games.front().seat));
            failure_.clear();
        } catch (const InconsistentRoom&) {
            failure_ = explain(Problem(unreadable));
        }
        return true;
    }

    void draw(Ui& ui) override {
        Rect area = list_page(ui.canvas().bounds());
        Rect header = cut_top(area, button_height, 2 * gap);
        button_at_right(ui, header, back_button(context_));
        ui.canvas().text(to_string(address_), header, heading_style);
        if (failure_.empty()) return draw_page_message(ui, area, title(), theme::muted);
        draw_page_message(ui, area, failure_, theme::warning, [this] { fetch(); });
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape) context_.going_back = true;
    }

    std::string title() const override { return failure_.empty() ? tr("Connecting…") : failure_; }

private:
    void fetch() {
        failure_.clear();
        query_.emplace(context_.network, address_, command::FetchGame{game_, key_});
    }

    AppContext& context_;
    Address address_;
    std::string game_;
    std::string key_;
    std::optional<RelayQuery> query_;
    std::string failure_;
};

}  // namespace

std::unique_ptr<Screen> game_link_screen(AppContext& context, Address address, std::string game,
                                         std::string key) {
    return std::make_unique<GameLinkScreen>(context, std::move(address), std::move(game),
                                            std::move(key));
}

}  // namespace gomoku::client::window
