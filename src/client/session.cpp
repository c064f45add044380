#include "gomoku/client/session.hpp"

#include <algorithm>
#include <array>

#include "gomoku/relay/relay.hpp"

namespace gomoku::client {
namespace {

/// After one of these the relay closes the connection.
bool ends_the_visit(const Refusal& refused) {
    return std::ranges::any_of(
        std::array{refusal::removed, refusal::replaced, refusal::room_closed,
                   refusal::shutting_down, refusal::too_large},
        [&](const refusal::Fixed& ending) { return ending.code == refused.code; });
}

std::optional<std::string> unless_empty(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

}  // namespace

Session::Session(Network& network, Plan plan) : network_(network), plan_(std::move(plan)) {
    begin();
}

Session::~Session() {
    if (problem_ || own_relay_) return;
    for (const Line& line : lines_) line.connection->send(command::Leave{});
}

bool Session::inside() const {
    return !problem_ && lines_.size() == lines_wanted() &&
           std::ranges::all_of(lines_, &Line::inside);
}

bool Session::busy() const {
    return std::ranges::any_of(lines_, [](const Line& line) { return line.pings_out > 0; });
}

bool Session::may_watch_instead() const {
    const auto* refused = problem_ ? std::get_if<Refusal>(&*problem_) : nullptr;
    return refused && refused->code == refusal::room_full.code;
}

bool Session::poll(Instant now, const Listener& listener) {
    bool any = false;
    // By index, because receiving may open a further line.
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        for (const Connection::Incoming& incoming : lines_[index].connection->take()) {
            if (problem_) break;
            any = true;
            try {
                if (const auto* message = std::get_if<Message>(&incoming)) {
                    receive(index, *message, now, listener);
                } else {
                    problem_ = std::get<Failure>(incoming);
                }
            } catch (const InconsistentRoom& error) {
                problem_ = Failure{Fault::not_a_relay, address_, error.what()};
                model_ = {};
            }
        }
    }
    return any;
}

std::optional<Refusal> Session::act(const Action& action) {
    if (!inside()) return refusal::not_seated();
    if (auto refused = model_.objection(action)) return refused;
    const auto seat = model_.seat_for(action);
    for (Line& line : lines_) {
        if (!line.seated || line.seated->seat == seat) send(line, action);
    }
    return std::nullopt;
}

void Session::retry() {
    const bool seat_may_wait =
        problem_ && std::holds_alternative<Failure>(*problem_) && !own_relay_ && !lines_.empty();
    const auto seated = seat_may_wait ? lines_.front().seated : std::nullopt;
    if (!seated) {
        begin();
        return;
    }
    problem_.reset();
    lines_.clear();
    open_line(command::Resume{seated->room, seated->token});
    lines_.front().seated = seated;
}

void Session::watch_instead() {
    plan_.intent = Intent::watch;
    begin();
}

void Session::begin() {
    problem_.reset();
    lines_.clear();
    own_relay_.reset();
    model_ = {};
    address_ = plan_.address;
    try {
        if (plan_.intent == Intent::share_screen || plan_.intent == Intent::host) start_own_relay();
        open_line(entry_command());
    } catch (const ListenError& error) {
        problem_ = Failure{Fault::cannot_host, address_, error.what()};
    }
}

void Session::start_own_relay() {
    const bool hosting = plan_.intent == Intent::host;
    RelayOptions options{.bind = hosting ? plan_.address.host : "127.0.0.1",
                         .port = hosting ? plan_.address.port : std::uint16_t{0},
                         .lobby = {.pair_into_any_room = hosting}};
    if (!hosting) options.max_rate = 0;
    try {
        own_relay_ = std::make_unique<BackgroundRelay>(options);
    } catch (const ListenError&) {
        // Friends are shown the port anyway, so any will do.
        options.port = 0;
        own_relay_ = std::make_unique<BackgroundRelay>(options);
    }
    const bool everywhere = options.bind.empty();
    address_ = {everywhere ? "127.0.0.1" : options.bind, own_relay_->port()};
    if (!hosting) return;
    hosted_at_ = everywhere ? own_addresses(address_.port) : std::vector<Address>{};
    if (hosted_at_.empty()) hosted_at_.push_back(address_);
}

void Session::open_line(const Command& first) {
    lines_.push_back({std::make_unique<Connection>(network_, address_)});
    lines_.back().connection->send(first);
}

Command Session::entry_command() const {
    switch (plan_.intent) {
        case Intent::play:
        case Intent::join: return command::Join{plan_.name, unless_empty(plan_.room)};
        case Intent::watch: return command::Watch{plan_.name, plan_.room};
        case Intent::share_screen: return command::Create{{}, std::nullopt, plan_.settings};
        case Intent::create:
        case Intent::host: break;
    }
    return command::Create{plan_.name, unless_empty(plan_.room), plan_.settings};
}

std::size_t Session::lines_wanted() const {
    return plan_.intent == Intent::share_screen ? plan_.settings.seats : 1;
}

void Session::receive(std::size_t index, const Message& message, Instant now,
                      const Listener& listener) {
    Line& line = lines_[index];
    if (const auto* pong = std::get_if<Pong>(&message)) {
        if (pong->id) --line.pings_out;
        return;
    }
    if (const auto* refused = std::get_if<Refusal>(&message)) {
        receive_refusal(line, *refused, listener);
        return;
    }
    if (const auto* seated = std::get_if<Seated>(&message)) line.seated = *seated;
    // Chat has no number to tell its copies by.
    if (index > 0 && std::holds_alternative<ChatLine>(message)) return;

    const bool entered = std::holds_alternative<Snapshot>(message) && !line.inside;
    const bool news = model_.apply(message, now);
    line.inside = line.inside || entered;
    if (entered && lines_.size() < lines_wanted())
        open_line(command::Join{{}, model_.state()->code});
    if (!news && !entered) return;

    if (const auto* numbered = std::get_if<NumberedEvent>(&message)) {
        const auto* offered = std::get_if<event::Offered>(&numbered->event);
        if (offered && model_.shares_screen()) agree_among_ourselves(*offered);
    }
    listener(message);
}

void Session::receive_refusal(Line& line, const Refusal& refused, const Listener& listener) {
    const bool may_open = plan_.intent == Intent::play && !line.inside && !line.seated;
    if (may_open && refused.code == refusal::no_such_room.code) {
        line.connection->send(command::Create{plan_.name, plan_.room, plan_.settings});
    } else if (may_open && refused.code == refusal::room_exists.code) {
        // The friend opened it in that same moment.
        line.connection->send(entry_command());
    } else if (!line.inside || ends_the_visit(refused)) {
        problem_ = refused;
    } else {
        listener(refused);
    }
}

/// People at one screen have settled it by word of mouth.
void Session::agree_among_ourselves(const event::Offered& offered) {
    for (Line& line : lines_) {
        const Seat seat = line.seated.value().seat;
        if (seat != offered.seat &&
            std::ranges::count(model_.state()->voters(offered.kind), seat)) {
            send(line, command::Accept{offered.kind});
        }
    }
}

/// The pong follows all that the action caused, and so marks it as answered.
void Session::send(Line& line, const Action& action) {
    line.connection->send(action);
    line.connection->send(command::Ping{++line.pings_out});
}

}  // namespace gomoku::client
