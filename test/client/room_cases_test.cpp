// What a room says and which buttons it shows, by the table that the page is also held to.

#include "gomoku/client/room_buttons.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/room/permitted.hpp"

#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/wire.hpp"

namespace gomoku::test {
namespace {

/// As RFC 7386 merges, except that null is a value, and that a list is patched by index.
Json patched(Json target, const Json& patch) {
    if (!patch.is_object() || !(target.is_object() || target.is_array())) return patch;
    for (const auto& [key, value] : patch.get_object()) {
        Json& part = target.is_array() ? target.at(std::stoul(key)) : target.as_object()[key];
        part = patched(part, value);
    }
    return target;
}

Json described(const std::vector<client::RoomButton>& buttons) {
    boost::json::array all;
    for (const client::RoomButton& button : buttons) {
        Json command = json(to_json(button.action));
        command.as_object().erase("ply");
        std::string text = button.label + " →";
        for (const auto& field : command.as_object())
            text += " " + std::string(field.value().as_string());
        if (button.primary) text += ", primary";
        if (!button.enabled) text += ", disabled";
        if (!button.question.empty()) text += ", asks: " + button.question;
        all.emplace_back(text);
    }
    return all;
}

Json shown(const client::RoomModel& model, const Json& example) {
    const RoomState& state = *model.state();
    boost::json::array players;
    for (Seat seat; seat.index < state.players.size(); ++seat.index) {
        if (!state.player(seat)) continue;
        players.emplace_back(client::player_name(state, seat) + ": " + player_details(model, seat));
    }
    boost::json::object all{{"status", status_text(model)},
                            {"summary", client::summary(state.settings)},
                            {"opening", opening_text(model)},
                            {"offer", state.offer ? offer_text(model) : ""},
                            {"players", players},
                            {"answers", described(answer_buttons(model))},
                            {"actions", described(action_buttons(model))}};
    if (const Json* event = example.as_object().if_contains("event")) {
        const Json numbered = patched(*event, {{"seq", 1}, {"turn", nullptr}});
        all["news"] =
            news_text(model, parse_as<NumberedEvent>(serialize(numbered)).event).value_or("");
    }
    return all;
}

TEST_CASE("a room's words and buttons are as the shared table has them", "[client]") {
    const Json table = json(bytes_of(GOMOKU_SOURCE_DIR "/test/room_cases.json"));
    for (const Json& example : table.at("cases").as_array()) {
        CAPTURE(example.at("name").as_string());
        const Json base = table.at("states").at(example.at("from").as_string());
        const auto sent = parse_as<Snapshot>(serialize(patched(base, example.at("with"))));
        std::optional<Seat> seat;
        client::RoomModel model;
        if (!example.at("seat").is_null()) {
            seat = Seat{example.at("seat").to_number<std::size_t>()};
            model.apply(Seated{sent.room, *seat}, {});
        }
        model.apply(Message(sent), {});

        // The page takes the state on trust, so it must be one that a relay would send.
        Snapshot real = snapshot_of(*model.state());
        real.may = permitted(*model.state(), seat);
        CHECK(to_json(Message(real)) == to_json(Message(sent)));

        const Json actual = shown(model, example);
        for (const auto& [part, expected] : example.at("shows").as_object()) {
            CHECK(actual.at(part) == expected);
        }
    }
}

}  // namespace
}  // namespace gomoku::test
