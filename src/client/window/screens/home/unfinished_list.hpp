#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/client/my_tournaments.hpp"

#include "client/window/screens/app_context.hpp"
#include "client/window/ui/list_view.hpp"

namespace gomoku::client::window {

/// Our tournaments that are not over, and our unfinished games, each with a small board. It opens
/// the one that is picked.
class UnfinishedList {
public:
    explicit UnfinishedList(AppContext& context);

    /// Returns whether anything has arrived.
    bool update(Instant now);
    bool is_empty() const { return entries().empty(); }
    void draw(Ui& ui, Rect area);

private:
    struct Entry {
        ListRow row;
        std::function<std::unique_ptr<Screen>()> screen;
    };

    std::vector<Entry> entries() const;
    void add_hosting(std::vector<Entry>& entries) const;
    void add_games(std::vector<Entry>& entries, const std::vector<std::string>& listed) const;

    AppContext& context_;
    std::vector<MyTournaments> relays_;
    std::optional<HostedRelay::Saved> hosted_before_ = HostedRelay::saved_in(hosted_relay_folder());
    ListView list_;
};

}  // namespace gomoku::client::window
