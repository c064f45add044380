#include "gomoku/client/hosted_relay.hpp"

#include <utility>
#include <vector>

#include "gomoku/relay/relay.hpp"

#include "client/random_text.hpp"
#include "client/session/embedded_relay.hpp"
#include "client/storage/stored_json.hpp"

namespace gomoku {

template <>
inline constexpr auto json::schema<client::HostedRelay::Saved> =
    fields(json::required("port", &client::HostedRelay::Saved::port),
           json::required("key", &client::HostedRelay::Saved::key),
           json::omissible("unfinished", &client::HostedRelay::Saved::unfinished));

namespace client {
namespace {

constexpr const char* host_file = "host.json";
constexpr Millis hosted_refresh_period{2000};

}  // namespace

std::optional<HostedRelay::Saved> HostedRelay::saved_in(const std::filesystem::path& folder) {
    return read_json_file<Saved>(folder / host_file);
}

HostedRelay::HostedRelay(Network& network, std::filesystem::path folder, const Address& hosting,
                         const std::string& page)
    : folder_(std::move(folder)),
      saved_(saved_in(folder_).value_or(Saved{hosting.port, random_text(min_key_length)})) {
    raise_open_file_limit();
    if (hosting.port != default_port) saved_.port = hosting.port;
    const RelayOptions options{
        .bind = hosting.host, .port = saved_.port, .data = folder_, .lobby = {.page = page}};
    // A player's key is for one address, so at another port nobody would be who they were.
    relay_ = saved_.unfinished.empty() ? relay_on_any_port(options)
                                       : std::make_unique<BackgroundRelay>(options);
    saved_.port = relay_->port();
    if (!saved_in(folder_)) set_aside_damaged(folder_ / host_file);
    save();
    const Address here{hosting.host.empty() ? "127.0.0.1" : hosting.host, saved_.port};
    const auto others = hosting.host.empty() ? own_addresses(here.port) : std::vector<Address>();
    public_address_ = others.empty() ? here : others.front();
    tournaments_.emplace(network, PlayerKey{here, saved_.key, true, "", page},
                         hosted_refresh_period);
}

HostedRelay::~HostedRelay() = default;

void HostedRelay::poll(Instant now) {
    relay_->check();
    if (!tournaments_->poll(now) || !tournaments_->list()) return;
    const std::vector<TournamentSummary>& all = tournaments_->list()->tournaments;
    const std::string title =
        all.empty() || all.front().status == Status::over ? "" : all.front().title;
    if (std::exchange(saved_.unfinished, title) != title) save();
}

void HostedRelay::save() const {
    replace_file(folder_ / host_file, json::text_of(saved_) + '\n');
}

}  // namespace client
}  // namespace gomoku
