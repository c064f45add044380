#include "client/net/connector.hpp"

#include <optional>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>

#include "support/catch.hpp"
#include "support/wire.hpp"

namespace gomoku::test {
namespace {

boost::asio::ip::tcp::endpoint endpoint_of(const Listener& listener) {
    return {boost::asio::ip::address_v4::loopback(), listener.port()};
}

/// Its backlog is full, so the kernel ignores newcomers, as a broken route does.
struct SilentListener : Listener {
    SilentListener() {
        listen(descriptor(), 0);
        filler = connect_to(port());
    }

    Stream filler;
};

struct ConnectorFixture {
    void start(client::Connector::Endpoints all) {
        endpoints = std::move(all);
        boost::asio::co_spawn(io, connector.connect(endpoints),
                              [this](const std::exception_ptr&, boost::system::error_code error) {
                                  outcome = error;
                              });
    }

    /// Throws if an attempt is left running.
    boost::system::error_code finish() {
        io.run_for(patience);
        if (!io.stopped()) throw std::runtime_error("still connecting");
        return outcome.value();
    }

    boost::asio::io_context io;
    boost::asio::ip::tcp::socket socket{io};
    client::Connector connector{socket};
    client::Connector::Endpoints endpoints;
    std::optional<boost::system::error_code> outcome;
};

TEST_CASE("an address that is silent or refuses does not keep the client from the next",
          "[client]") {
    const SilentListener silent;
    const Listener refusing(false);
    const Listener relay;
    ConnectorFixture race;
    race.start({endpoint_of(silent), endpoint_of(refusing), endpoint_of(relay)});
    REQUIRE_FALSE(race.finish());
    CHECK(race.socket.remote_endpoint().port() == relay.port());
}

TEST_CASE("the other family is tried before a second address of the first", "[client]") {
    namespace ip = boost::asio::ip;
    const SilentListener silent;
    const Listener second;
    const Listener other;
    const ip::address as_ipv6 = ip::make_address_v6(ip::v4_mapped, ip::address_v4::loopback());
    ConnectorFixture race;
    race.start({endpoint_of(silent), endpoint_of(second), {as_ipv6, other.port()}});
    REQUIRE_FALSE(race.finish());
    CHECK(race.socket.remote_endpoint().port() == other.port());
}

TEST_CASE("connecting fails when every address has, and can be given up before", "[client]") {
    const SilentListener silent;
    const Listener refusing(false);
    ConnectorFixture race;
    SECTION("all refuse") {
        race.start({endpoint_of(refusing), endpoint_of(refusing)});
        CHECK(race.finish() == boost::asio::error::connection_refused);
    }
    SECTION("one may yet answer") {
        race.start({endpoint_of(silent), endpoint_of(refusing)});
        race.io.poll();
        CHECK_FALSE(race.outcome);
        race.connector.cancel();
        CHECK(race.finish() == boost::asio::error::operation_aborted);
    }
}

}  // namespace
}  // namespace gomoku::test
