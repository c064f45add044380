// Plays many games while it cuts connections and kills the relay, and then checks the archive.

#include <cstdlib>
#include <iostream>
#include <map>
#include <sstream>

#include "gomoku/protocol/line_reader.hpp"

#include "support/catch.hpp"
#include "support/relay_process.hpp"
#include "support/rng.hpp"
#include "support/wire.hpp"

namespace gomoku::test {
namespace {

constexpr int board_size = 7;
constexpr int tables = 20;

/// Every move that anyone was shown, by room and then by its place in the game.
using SeenMoves = std::map<std::string, std::map<std::size_t, Json>>;

/// A bot that, in doubt, sends its last move again.
class Player {
public:
    Player(std::string room, SeenMoves& seen_moves)
        : room_(std::move(room)), seen_moves_(&seen_moves) {}

    int descriptor() const { return stream_.descriptor(); }
    bool has_seat() const { return !token_.empty(); }
    bool saw_result() const { return saw_result_; }
    void cut() { stream_.close(); }

    void connect(std::uint16_t port, bool opens) {
        stream_ = connect_to(port);
        reader_ = LineReader(max_message_bytes);
        if (has_seat()) {
            send({{"type", "resume"}, {"room", room_}, {"token", token_}});
            if (!last_move_.is_null()) send(last_move_);
        } else {
            send({{"type", opens ? "create" : "join"},
                  {"room", room_},
                  {"settings", {{"size", board_size}}}});
        }
    }

    void read(Rng& rng) {
        const std::string bytes = stream_.read_once();
        if (bytes.empty()) throw std::runtime_error("the relay hung up on " + room_);
        reader_.feed(bytes);
        while (const auto line = reader_.next()) hear(json(*line), rng);
    }

private:
    void send(const Json& message) const { stream_.write(serialize(message) + '\n'); }

    void hear(const Json& message, Rng& rng) {
        const auto& type = message.at("type").as_string();
        if (type == "seated") {
            seat_ = message.at("seat");
            token_ = message.at("token").as_string();
        } else if (type == "error") {
            // The last two come only when the room has closed on a result that was lost in the
            // post.
            const auto& code = message.at("code").as_string();
            if (code == "no_such_room" || code == "not_seated") return void(saw_result_ = true);
            if (code != "stale" && code != "game_over")
                throw std::runtime_error(serialize(message));
        } else if (type == "state" || type == "moved") {
            if (type == "state") moves_ = message.at("moves").as_array();
            if (type == "moved") moves_.push_back({message.at("x"), message.at("y")});
            note_moves();
            if (message.at("turn") == seat_) move(rng);
        }
        saw_result_ = saw_result_ || type == "over" || message.as_object().contains("result");
    }

    void note_moves() {
        auto& seen = (*seen_moves_)[room_];
        for (std::size_t ply = 0; ply < moves_.size(); ++ply) {
            if (seen.try_emplace(ply, moves_[ply]).first->second != moves_[ply]) {
                throw std::runtime_error("a move changed in " + room_);
            }
        }
    }

    void move(Rng& rng) {
        Json point;
        do {
            point = {rng.below(board_size), rng.below(board_size)};
        } while (std::ranges::count(moves_, point) > 0);
        last_move_ = {
            {"type", "move"}, {"x", point.at(0)}, {"y", point.at(1)}, {"ply", moves_.size()}};
        send(last_move_);
    }

    std::string room_;
    SeenMoves* seen_moves_;
    Stream stream_;
    LineReader reader_{max_message_bytes};
    Json seat_;
    std::string token_;
    boost::json::array moves_;
    Json last_move_;
    bool saw_result_ = false;
};

class FaultRun {
public:
    FaultRun() { start_relay(); }

    const SeenMoves& seen_moves() const { return seen_moves_; }
    const TemporaryFolder& data() const { return data_; }
    int cuts() const { return cuts_; }

    /// The kill falls while moves are on their way in, being written, and on their way out.
    void play_then_kill() {
        while (std::ssize(players_) < 2 * tables) open_room();
        for (int reads = rng_.between(1, 800); reads > 0 && !players_.empty(); --reads) step();
        relay_->kill();
        start_relay();
        for (Player& player : players_) player.connect(relay_->port, false);
    }

    void play_out() {
        while (!players_.empty()) step();
    }

private:
    void start_relay() {
        relay_.emplace(
            relay_command({"--data", data_.path(), "--max-rate", "0", "--max-wrong-codes", "0"}));
    }

    void open_room() {
        const std::string room = "G" + std::to_string(seen_moves_.size());
        seen_moves_[room];
        for (const bool opens : {true, false}) {
            Player& player = players_.emplace_back(room, seen_moves_);
            player.connect(relay_->port, opens);
            while (!player.has_seat()) player.read(rng_);
        }
    }

    /// One player reads once.
    void step() {
        std::vector<pollfd> watched;
        watched.reserve(players_.size());
        for (const Player& player : players_) watched.push_back({player.descriptor(), POLLIN, 0});
        if (poll(watched.data(), watched.size(), static_cast<int>(patience.count())) <= 0) {
            throw std::runtime_error("the games have stalled");
        }
        auto index = static_cast<std::size_t>(rng_.below(static_cast<int>(watched.size())));
        while (watched[index].revents == 0) index = (index + 1) % watched.size();
        Player& player = players_[index];
        player.read(rng_);
        if (player.saw_result()) {
            players_.erase(players_.begin() + static_cast<std::ptrdiff_t>(index));
        } else if (rng_.one_in(40)) {
            ++cuts_;
            player.cut();
            player.connect(relay_->port, false);
        }
    }

    Rng rng_{5};
    TemporaryFolder data_;
    std::optional<RelayProcess> relay_;
    SeenMoves seen_moves_;
    std::vector<Player> players_;
    int cuts_ = 0;
};

TEST_CASE("through cuts and kills, every move that anyone saw is in the archive, once",
          "[relay][faults]") {
    const char* wanted = std::getenv("GOMOKU_KILLS");
    const int kills = wanted ? std::stoi(wanted) : 8;
    FaultRun faults;
    for (int i = 0; i < kills; ++i) faults.play_then_kill();
    faults.play_out();

    std::map<std::string, boost::json::array> archive;
    std::istringstream lines(
        run({program("gomoku"), "games", "--json", "--data", faults.data().path()}).out);
    for (std::string line; std::getline(lines, line);) {
        const Json game = json(line);
        REQUIRE(
            archive
                .try_emplace(std::string(game.at("room").as_string()), game.at("moves").as_array())
                .second);
    }
    REQUIRE(archive.size() == faults.seen_moves().size());
    std::size_t moves = 0;
    for (const auto& [room, seen] : faults.seen_moves()) {
        CAPTURE(room);
        REQUIRE(seen.size() >= 9);
        for (const auto& [ply, point] : seen) REQUIRE(archive.at(room).at(ply) == point);
        moves += seen.size();
    }
    std::cout << kills << " kills, " << faults.cuts() << " cuts, " << archive.size() << " games, "
              << moves << " moves seen, none lost\n";
}

}  // namespace
}  // namespace gomoku::test
