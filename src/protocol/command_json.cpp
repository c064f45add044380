#include "gomoku/core/text.hpp"
#include "gomoku/protocol/json.hpp"
#include "gomoku/protocol/limits.hpp"
#include "gomoku/protocol/request.hpp"
#include "gomoku/protocol/room_code.hpp"

#include "club_checks.hpp"
#include "club_request_schema.hpp"
#include "learning_request_schema.hpp"

namespace gomoku {
namespace json {

GOMOKU_JSON_TYPE(command::Join, "join", omissible("name", &T::name), omissible("room", &T::room),
                 omissible("bot", &T::bot), unless_empty("key", &T::key));
GOMOKU_JSON_TYPE(command::Create, "create", omissible("name", &T::name),
                 omissible("room", &T::room), omissible("settings", &T::settings),
                 omissible("bot", &T::bot), unless_empty("key", &T::key),
                 unless_empty("attempt", &T::attempt));
GOMOKU_JSON_TYPE(command::Watch, "watch", omissible("name", &T::name), required("room", &T::room),
                 unless_empty("key", &T::key));
GOMOKU_JSON_TYPE(command::Resume, "resume", required("room", &T::room),
                 unless_empty("token", &T::token), unless_empty("new_name", &T::new_name),
                 unless_empty("key", &T::key), unless_default("share", &T::share));
GOMOKU_JSON_TYPE(command::List, "list", omissible("page", &T::page));
GOMOKU_JSON_TYPE(command::Ping, "ping", omissible("id", &T::id), omissible("again_ms", &T::again));
GOMOKU_JSON_TYPE(command::Place, "move", inlined(&T::point), omissible("ply", &T::ply));
GOMOKU_JSON_TYPE(command::Pass, "pass", omissible("ply", &T::ply));
GOMOKU_JSON_TYPE(command::Choose, "choose", required("option", &T::option),
                 omissible("ply", &T::ply));
GOMOKU_JSON_TYPE(command::Undo, "undo", omissible("ply", &T::ply));
GOMOKU_JSON_TYPE(command::Resign, "resign", );
GOMOKU_JSON_TYPE(command::Leave, "leave", );
GOMOKU_JSON_TYPE(command::Chat, "chat", required("text", &T::text), unless_empty("id", &T::id));
GOMOKU_JSON_TYPE(command::Offer, "offer", required("kind", &T::kind), omissible("ply", &T::ply),
                 omissible("level", &T::level));
GOMOKU_JSON_TYPE(command::Accept, "accept", required("kind", &T::kind), omissible("ply", &T::ply));
GOMOKU_JSON_TYPE(command::Decline, "decline", required("kind", &T::kind));
GOMOKU_JSON_TYPE(command::Start, "start", );
GOMOKU_JSON_TYPE(command::AddComputer, "add_computer", omissible("level", &T::level));
GOMOKU_JSON_TYPE(command::Claim, "claim", );
GOMOKU_JSON_TYPE(command::Remove, "remove", required("seat", &T::seat));
GOMOKU_JSON_TYPE(command::SetChat, "set_chat", required("on", &T::on));

GOMOKU_JSON_TYPE(command::Sync, "sync", omissible("room", &T::room));
GOMOKU_JSON_TYPE(command::Follow, "follow", required("room", &T::room),
                 unless_empty("key", &T::key));
GOMOKU_JSON_TYPE(command::Unfollow, "unfollow", required("room", &T::room));
GOMOKU_JSON_TYPE(command::Mine, "mine", required("key", &T::key), omissible("page", &T::page),
                 omissible("room", &T::room));
GOMOKU_JSON_TYPE(command::FetchGame, "game", required("game", &T::game),
                 unless_empty("key", &T::key), omissible("room", &T::room));
GOMOKU_JSON_TYPE(command::Rename, "rename", required("key", &T::key), required("name", &T::name),
                 omissible("room", &T::room));
GOMOKU_JSON_TYPE(command::Forget, "forget", required("key", &T::key), omissible("room", &T::room));
GOMOKU_JSON_TYPE(command::DrawQrCode, "qr_code", required("text", &T::content));
GOMOKU_JSON_TYPE(command::Hint, "hint", );
GOMOKU_JSON_TYPE(command::Declare, "declare", required("count", &T::count),
                 omissible("ply", &T::ply));
GOMOKU_JSON_TYPE(command::Propose, "propose", required("points", &T::points),
                 omissible("ply", &T::ply));
GOMOKU_JSON_TYPE(command::Select, "select", inlined(&T::point), omissible("ply", &T::ply));
GOMOKU_JSON_TYPE(command::Probed, "probed", required("id", &T::id));

}  // namespace json

namespace {

bool make_canonical(std::string& code) {
    const auto canonical = canonical_room_code(code);
    if (canonical) code = *canonical;
    return canonical.has_value();
}

/// A form's empty box means no code.
bool make_canonical(std::optional<std::string>& code) {
    if (code && code->empty()) code.reset();
    return !code || make_canonical(*code);
}

template <class T>
bool has_long_name(const T& item) {
    if constexpr (requires { item.name; }) return count_characters(item.name) > max_name_length;
    if constexpr (requires { item.new_name; })
        return count_characters(item.new_name) > max_name_length;
    return false;
}

/// The limits on what version 2 added.
template <class T>
std::optional<Refusal> check_additions(const T& item) {
    if constexpr (requires { item.key; }) {
        const bool optional = !std::is_same_v<T, command::Mine> &&
                              !std::is_same_v<T, command::Rename> &&
                              !std::is_same_v<T, command::Forget>;
        const std::size_t length = count_characters(item.key);
        if ((length != 0 || !optional) && (length < min_key_length || length > max_key_length)) {
            return refusal::bad_key();
        }
    }
    if constexpr (std::is_same_v<T, command::Chat>) {
        if (count_characters(item.id) > max_id_length) json::reject("id", "is too long");
    }
    if constexpr (std::is_same_v<T, command::DrawQrCode>) {
        if (item.content.empty() || item.content.size() > max_qr_bytes) {
            json::reject("text", "must have 1 to 400 bytes");
        }
    }
    return std::nullopt;
}

template <class T>
std::optional<Refusal> tidy(T& item) {
    if constexpr (std::is_same_v<T, ClubRequest>) {
        return tidy_club_request(item);
    } else if constexpr (json::is_a<T, std::variant>) {
        return std::visit([](auto& alternative) { return tidy(alternative); }, item);
    } else {
        if (has_long_name(item)) return refusal::long_name();
        if constexpr (requires { item.room; }) {
            if (!make_canonical(item.room)) return refusal::bad_code();
        }
        if constexpr (requires { item.text; }) {
            const std::size_t length = count_characters(item.text);
            if (length == 0 || length > max_chat_length) return refusal::bad_chat();
        }
        if (auto refused = check_additions(item)) return refused;
        if constexpr (requires { item.settings; }) return check(item.settings);
        return std::nullopt;
    }
}

/// Settings are read on their own first, because their faults have a code of their own.
std::optional<Refusal> check_settings_shape(const json::object& source) {
    const json::value* settings = source.if_contains("settings");
    try {
        if (settings) json::read<std::optional<Settings>>(*settings, "settings");
    } catch (const JsonError& error) {
        return Refusal{"bad_settings", error.what()};
    }
    return std::nullopt;
}

std::variant<Request, Refusal> read_request(const json::object& source) {
    const std::string_view type = json::type_of(source);
    if (type == json::type_name<command::Create> ||
        type == json::type_name<command::NewTournament> ||
        type == json::type_name<command::Challenge>) {
        if (auto refused = check_settings_shape(source)) return *refused;
    }
    if (type == json::type_name<command::Resume> && !source.contains("token") &&
        !source.contains("key")) {
        json::reject("token", "is missing");
    }
    auto request = json::read_typed<Request>(type, source);
    if (!request) json::reject("type", "names no known command");
    if (auto refused = tidy(*request)) return *refused;
    return std::move(*request);
}

}  // namespace

Request request_for(const RoomAction& action) {
    return std::visit([](const auto& held) { return Request(held); }, action);
}

std::string request_json(const Request& request, std::optional<int> version, bool probes) {
    std::string out;
    json::write_typed(request, out);
    if (version) {
        json::write_key("version", out);
        json::write_number(*version, out);
    }
    if (probes) out += R"(,"probes":true)";
    return out + '}';
}

ParsedRequest parse_request(std::string_view json) {
    std::optional<int> version;
    bool probes = false;
    try {
        std::array<unsigned char, 1024> space;
        boost::json::monotonic_resource on_the_stack(space.data(), space.size());
        const json::object source = json::parse_object(json, &on_the_stack);
        if (const json::value* named = source.if_contains("version")) {
            version = json::read_integer(*named, "version");
            if (version < protocol_version || version > latest_protocol_version) {
                return {refusal::bad_version()};
            }
        }
        const json::value* answers = source.if_contains("probes");
        probes = answers && *answers == true;
        return {read_request(source), version, probes};
    } catch (const JsonError& error) {
        return {Refusal{"bad_message", error.what()}, version, probes};
    }
}

std::string to_json(const Command& command) {
    return request_json(command);
}

std::variant<Command, Refusal> parse_command(std::string_view json) {
    auto parsed = parse_request(json).request;
    if (auto* refused = std::get_if<Refusal>(&parsed)) return std::move(*refused);
    if (auto* command = std::get_if<Command>(&std::get<Request>(parsed)))
        return std::move(*command);
    return refusal::needs_version_2();
}

}  // namespace gomoku
