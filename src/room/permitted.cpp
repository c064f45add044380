#include "gomoku/room/permitted.hpp"

#include <utility>

#include "allowed.hpp"

namespace gomoku {
namespace {

using NamedAction = std::pair<std::string, RoomAction>;

std::vector<NamedAction> named_actions() {
    std::vector<NamedAction> all{{"chat", command::Chat{}},
                                 {"pass", command::Pass{}},
                                 {"undo", command::Undo{}},
                                 {"resign", command::Resign{}}};
    for (const OfferKind kind : all_of<OfferKind>()) {
        all.emplace_back("offer_" + std::string(name_of(kind)), command::Offer{kind});
        all.emplace_back("accept", command::Accept{kind});
        all.emplace_back("decline", command::Decline{kind});
    }
    all.emplace_back("start", command::Start{});
    all.emplace_back("add_computer", command::AddComputer{});
    all.emplace_back("claim", command::Claim{});
    all.emplace_back("set_chat", command::SetChat{});
    for (Seat other; other.index < max_seats; ++other.index)
        all.emplace_back("remove_" + std::to_string(other.index), command::Remove{other});
    return all;
}

}  // namespace

std::vector<std::string> permitted(const RoomState& state, std::optional<Seat> seat) {
    static const std::vector<NamedAction> all = named_actions();
    std::vector<std::string> names;
    names.reserve(8);
    for (const auto& [name, action] : all) {
        if (is_allowed(state, seat, action)) names.push_back(name);
    }
    if (is_hint_allowed(state, seat)) names.emplace_back("hint");
    return names;
}

std::vector<std::string> foul_names(const RoomState& state, const Prompt& prompt) {
    std::vector<std::string> names;
    if (!prompt.ask) return names;
    for (const Point point : prompt.ask->forbidden) {
        names.emplace_back(name_of(foul_at(state.game->board(), point).value()));
    }
    return names;
}

}  // namespace gomoku
