#include "connector.hpp"

#include <algorithm>
#include <deque>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

namespace gomoku::client {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;

constexpr std::chrono::milliseconds head_start{250};

Connector::Endpoints with_families_in_turn(Connector::Endpoints endpoints) {
    for (auto next = endpoints.begin(); next != endpoints.end(); ++next) {
        const auto other = std::find_if(next, endpoints.end(), [&](const tcp::endpoint& each) {
            return each.protocol() != next->protocol();
        });
        if (other != endpoints.end()) std::rotate(next + 1, other, other + 1);
    }
    return endpoints;
}

}  // namespace

struct Connector::Race {
    /// Cancelled whenever an attempt ends.
    asio::steady_timer timer;
    std::deque<tcp::socket> attempts;
    std::size_t running = 0;
    tcp::socket* winner = nullptr;
    boost::system::error_code error = asio::error::host_not_found;
    bool is_over = false;
};

Connector::Connector(tcp::socket& socket)
    : socket_(socket), race_(new Race{asio::steady_timer(socket.get_executor())}) {}

asio::awaitable<boost::system::error_code> Connector::connect(const Endpoints& endpoints) {
    const Endpoints order = with_families_in_turn(endpoints);
    auto next = order.begin();
    while (!race_->is_over && (next != order.end() || race_->running > 0)) {
        if (next != order.end()) start_attempt(*next++);
        race_->timer.expires_after(next != order.end() ? head_start : std::chrono::hours(1));
        co_await race_->timer.async_wait(asio::as_tuple(asio::use_awaitable));
    }
    const boost::system::error_code outcome =
        race_->winner ? boost::system::error_code() : race_->error;
    if (race_->winner) socket_ = std::move(*race_->winner);
    cancel();
    co_return outcome;
}

void Connector::cancel() {
    race_->is_over = true;
    race_->winner = nullptr;
    race_->error = asio::error::operation_aborted;
    race_->attempts.clear();
    race_->timer.cancel();
}

void Connector::start_attempt(const tcp::endpoint& endpoint) {
    tcp::socket& attempt = race_->attempts.emplace_back(socket_.get_executor());
    ++race_->running;
    attempt.async_connect(endpoint, [race = race_, &attempt](boost::system::error_code error) {
        --race->running;
        if (race->is_over) return;
        if (!error) race->winner = &attempt;
        race->is_over = !error;
        // A refusal says more than a family that has no route.
        if (race->error != asio::error::connection_refused) race->error = error;
        race->timer.cancel();
    });
}

}  // namespace gomoku::client
