#include "gomoku/present/names.hpp"

#include "gomoku/core/notation.hpp"
#include "gomoku/core/overloaded.hpp"
#include "gomoku/i18n/translate.hpp"
#include "gomoku/present/openings.hpp"
#include "gomoku/present/review_text.hpp"

namespace gomoku::present {

std::string dotted(const std::vector<std::string>& parts) {
    std::string text;
    for (const std::string& part : parts) {
        if (!part.empty()) text += (text.empty() ? "" : " · ") + part;
    }
    return text;
}

std::string label(Colour colour) {
    switch (colour) {
        case Colour::black: return tr("Black");
        case Colour::white: return tr("White");
        case Colour::red: break;
    }
    return tr("Red");
}

std::string label(Rule rule) {
    switch (rule) {
        case Rule::freestyle: return tr("Freestyle");
        case Rule::standard: return tr("Standard");
        case Rule::renju: return tr("Renju");
        case Rule::caro: break;
    }
    return tr("Caro");
}

std::string label(Option option) {
    switch (option) {
        case Option::black: return tr("Take Black");
        case Option::white: return tr("Take White");
        case Option::offer_ten: return tr("Propose ten");
        case Option::place_two: break;
    }
    return tr("Place two more");
}

std::string meaning(Rule rule) {
    switch (rule) {
        case Rule::freestyle: return tr("Five or more in a row wins.");
        case Rule::standard: return tr("Exactly five in a row wins; six does not.");
        case Rule::renju: return tr("Five wins; Black may not make 3-3, 4-4 or six.");
        case Rule::caro: break;
    }
    return tr("Exactly five wins, unless both ends are blocked.");
}

std::string summary(const Settings& settings) {
    std::string text = fmt::format("{0} · {1}×{1}", label(settings.rule), settings.rules().size);
    if (settings.opening != Opening::none) text += " · " + label(settings.opening);
    if (settings.position) text += " · " + tr("Set-up position");
    if (settings.seats == 3) text += " · " + tr("3 players");
    if (const auto& clock = settings.clock) {
        text +=
            fmt::format(" · {:.4g}+{:.4g}", static_cast<double>(clock->initial.count()) / 60'000,
                        static_cast<double>(clock->increment.count()) / 1000);
    }
    if (settings.days) text += " · " + days_text(*settings.days);
    return text;
}

std::string days_text(int days) {
    return days == 1 ? tr("1 day a move") : tr("{} days a move", days);
}

std::string moves_text(std::size_t count) {
    return count == 1 ? tr("1 move") : tr("{} moves", count);
}

std::string clock_text(Millis remaining) {
    // Rounded up, so that 0:00 means the flag has fallen.
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(remaining).count();
    if (seconds >= 86'400) return tr("{}d {}h", seconds / 86'400, seconds / 3600 % 24);
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string score_text(const Player& player) {
    const long whole = long{player.wins} + player.draws / 2;
    if (player.draws % 2 == 0) return std::to_string(whole);
    return (whole == 0 ? "" : std::to_string(whole)) + "½";
}

std::string move_text(Move move, int size) {
    return move ? point_name(*move, size) : tr("pass");
}

std::string hint_text(const Reply& advice, int size) {
    return advice_text(action_of(advice), size);
}

std::string advice_text(const GameAction& advice, int size) {
    if (const auto* move = std::get_if<Move>(&advice))
        return tr("Hint: {}", move_text(*move, size));
    const Overloaded text_of{[](Option option) { return label(option); },
                             [](Declaration declared) { return std::to_string(declared.count); },
                             [&](const Proposal& made) { return line_text(made.points, size); }};
    return tr("Hint: {}", std::visit(text_of, std::get<OpeningDecision>(advice)));
}

std::string name_or_guest(const std::string& name) {
    return name.empty() ? tr("Guest") : name;
}

std::string player_name(const RoomState& state, Seat seat) {
    const Player* player = state.player(seat);
    if (player && player->level) return tr("Computer, level {}", *player->level);
    if (player && !player->name.empty()) return player->name;
    if (player && player->kind == PlayerKind::classic) return tr("Classic player");
    return tr("Player {}", seat.index + 1);
}

std::string speaker(const RoomState& state, const ChatLine& line) {
    if (!line.seat) return tr("{} (watching)", name_or_guest(line.name));
    return line.name.empty() ? player_name(state, *line.seat) : line.name;
}

std::string absence(const RoomState& state, Seat seat) {
    const Presence presence = state.player(seat)->presence;
    if (presence == Presence::left) return tr("left");
    if (presence != Presence::connected)
        return state.settings.days ? tr("away") : tr("disconnected");
    return state.game && !state.game->is_active(seat) ? tr("out") : "";
}

std::string player_names(const RoomSummary& room) {
    std::string names;
    for (std::size_t i = 0; i < room.names.size(); ++i) {
        const std::string& name = room.names[i];
        const PlayerKind kind = room.kinds.size() == room.names.size() ? room.kinds[i]
                                : name == computer_name                ? PlayerKind::computer
                                                                       : PlayerKind::person;
        if (i > 0) names += " – ";
        names += kind == PlayerKind::computer ? tr("Computer")
                 : kind == PlayerKind::bot    ? tr("{} ({})", name_or_guest(name), tr("bot"))
                                              : name_or_guest(name);
    }
    return names;
}

std::string occupancy(const RoomSummary& room) {
    if (room.status != Status::waiting) return tr("playing");
    return tr("waiting {}/{}", room.names.size(), room.settings.seats);
}

}  // namespace gomoku::present
