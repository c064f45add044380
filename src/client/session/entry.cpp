#include "entry.hpp"

namespace gomoku::client {

std::size_t Entry::connections() const {
    return is_offline() ? plan_.settings.seats - plan_.settings.computers : 1;
}

Command Entry::first() const {
    const bool bot = is_engine(0);
    const std::string name = bot && plan_.name.empty() ? *engine_name_ : plan_.name;
    const auto room = plan_.room.empty() ? std::nullopt : std::optional(plan_.room);
    switch (plan_.intent) {
        case Intent::play:
        case Intent::join: return command::Join{name, room, bot, credentials_.key};
        case Intent::watch: return command::Watch{name, plan_.room, credentials_.key};
        case Intent::share_screen: {
            const bool alone = connections() == (engine_name_ ? 2U : 1U);
            return command::Create{alone ? name : "", std::nullopt, plan_.settings};
        }
        case Intent::create:
        case Intent::host: break;
    }
    return command::Create{name,
                           room,
                           plan_.settings,
                           bot,
                           credentials_.key,
                           room || credentials_.key.empty() ? "" : credentials_.attempt};
}

Command Entry::further(std::size_t index, const std::string& room) const {
    return command::Join{is_engine(index) ? *engine_name_ : "", room, is_engine(index)};
}

std::optional<Command> Entry::after(const Refusal& refused) const {
    if (plan_.intent != Intent::play) return std::nullopt;
    const auto join = std::get<command::Join>(first());
    if (refused.code == refusal::no_such_room.code) {
        return command::Create{join.name, join.room, plan_.settings, join.bot, join.key};
    }
    // The friend opened it between our `join` and our `create`.
    if (refused.code == refusal::room_exists.code) return join;
    return std::nullopt;
}

}  // namespace gomoku::client
