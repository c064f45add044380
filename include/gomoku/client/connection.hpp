#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "gomoku/client/address.hpp"
#include "gomoku/protocol/command.hpp"
#include "gomoku/protocol/message.hpp"
#include "gomoku/protocol/request.hpp"
#include "gomoku/protocol/response.hpp"

namespace gomoku::client {

/// Those up to `no_tls` may be temporary.
enum class Fault : std::uint8_t {
    unknown_host,
    refused,
    unreachable,
    silent,
    lost,
    no_tls,
    untrusted,
    original_server,
    not_a_relay,
    cannot_host,
};

struct Failure {
    Fault fault = Fault::lost;
    Address address;
    /// The system's own words, if it had any.
    std::string detail;
};

/// The thread that all connections run on. It must outlive them.
class Network {
public:
    /// `patience` is how long a relay may take to answer.
    explicit Network(Millis patience = Millis{8000});
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;
    ~Network();

    /// Sleeps until a connection has news, `also` (a file descriptor, or -1) is readable, a signal
    /// arrives or the time is up. Returns whether `also` is readable.
    bool wait(int also, Millis timeout);
    /// Ends that sleep, from any thread.
    void wake();

private:
    friend class Connection;
    struct Loop;
    std::unique_ptr<Loop> loop_;
};

/// A connection to a relay, run on a strand of the network's thread. No call waits for the network.
class Connection {
public:
    /// A failure is the last.
    using Received = std::variant<Response, Failure>;
    using Incoming = std::variant<Message, Failure>;

    /// It asks for that version of the protocol, and falls back to 1 if the relay refuses.
    Connection(Network& network, Address address, int version = protocol_version);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    /// What was sent still goes out.
    ~Connection();

    /// May be called at once; commands wait for the connection.
    void request(const Request& request);
    std::vector<Received> receive();

    /// The same two for version 1.
    void send(const Command& command) { request(command); }
    std::vector<Incoming> take();

private:
    friend class Network;
    class Worker;
    std::shared_ptr<Worker> worker_;
};

}  // namespace gomoku::client
