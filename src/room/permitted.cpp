#include "gomoku/room/permitted.hpp"

#include <utility>

#include "gomoku/room/objection.hpp"

namespace gomoku {

std::vector<std::string> permitted(const RoomState& state, std::optional<Seat> seat) {
    std::vector<std::string> names;
    const auto consider = [&](std::string name, const Action& action) {
        if (!objection(state, seat, action)) names.push_back(std::move(name));
    };
    consider("chat", command::Chat{});
    consider("pass", command::Pass{});
    consider("undo", command::Undo{});
    consider("resign", command::Resign{});
    for (const OfferKind kind : all_of<OfferKind>()) {
        consider("offer_" + std::string(name_of(kind)), command::Offer{kind});
        consider("accept", command::Accept{kind});
        consider("decline", command::Decline{kind});
    }
    consider("start", command::Start{});
    consider("add_computer", command::AddComputer{});
    consider("claim", command::Claim{});
    consider("set_chat", command::SetChat{});
    for (Seat other; other.index < state.players.size(); ++other.index) {
        consider("remove_" + std::to_string(other.index), command::Remove{other});
    }
    if (!objection_to_hint(state, seat)) names.emplace_back("hint");
    return names;
}

std::vector<std::string> foul_names(const RoomState& state) {
    std::vector<std::string> names;
    const auto ask = state.prompt().ask;
    if (!ask) return names;
    for (const Point point : ask->forbidden) {
        const auto why = state.game->check(point);
        names.emplace_back(why == Illegal::overline      ? "overline"
                           : why == Illegal::double_four ? "double_four"
                                                         : "double_three");
    }
    return names;
}

}  // namespace gomoku
