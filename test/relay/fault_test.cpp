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
const std::string opener_key(32, 'a');
const std::string other_key(32, 'b');

/// Every move that anyone was shown, by room and then by its place in the game.
using SeenMoves = std::map<std::string, std::map<std::size_t, Json>>;

/// A bot that, in doubt, sends its last move again.
class Player {
public:
    /// With a key, it never uses its token.
    Player(std::string room, std::string key, bool over_days, SeenMoves& seen_moves)
        : room_(std::move(room)),
          key_(std::move(key)),
          over_days_(over_days),
          seen_moves_(&seen_moves) {}

    int descriptor() const { return stream_.descriptor(); }
    bool has_seat() const { return !token_.empty(); }
    bool saw_result() const { return saw_result_; }
    const std::string& room() const { return room_; }
    const std::string& game() const { return game_; }
    void cut() { stream_.close(); }

    void connect(std::uint16_t port, bool opens) {
        stream_ = connect_to(port);
        reader_ = LineReader(max_message_bytes);
        boost::json::object first{{"type", opens ? "create" : "join"}, {"room", room_}};
        boost::json::object settings{{"size", board_size}};
        if (over_days_) settings["days"] = 1;
        first["settings"] = settings;
        if (!key_.empty()) first.insert({{"key", key_}, {"version", 2}});
        if (has_seat()) first["type"] = "resume";
        if (has_seat() && key_.empty()) first["token"] = token_;
        send(first);
        if (!last_move_.is_null()) send(last_move_);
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
            // These come only if the room has closed after a result that we were cut off from.
            // A player's room must still be there.
            const auto& code = message.at("code").as_string();
            if (key_.empty() && (code == "no_such_room" || code == "not_seated"))
                return void(saw_result_ = true);
            if (code != "stale" && code != "game_over")
                throw std::runtime_error(serialize(message));
        } else if (type == "state" || type == "moved") {
            if (type == "state") moves_ = message.at("moves").as_array();
            if (type == "moved") moves_.push_back({message.at("x"), message.at("y")});
            note_moves();
            if (message.at("turn") == seat_) move(rng);
        }
        if (const Json* game = message.as_object().if_contains("game")) game_ = game->as_string();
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
    std::string key_;
    bool over_days_;
    std::string game_;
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
    /// The id that each room's players were given.
    const std::map<std::string, std::string>& ids() const { return ids_; }
    std::uint16_t port() const { return relay_->port; }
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
        relay_.emplace(relay_command({"--data", data_.path(), "--max-rate", "0",
                                      "--max-wrong-codes", "0", "--max-per-address", "0"}));
    }

    void open_room() {
        const std::string room = "G" + std::to_string(seen_moves_.size());
        // By turns: no keys, keys, and keys over days.
        const std::size_t kind = seen_moves_.size() % 3;
        seen_moves_[room];
        for (const bool opens : {true, false}) {
            const std::string key = kind == 0 ? "" : opens ? opener_key : other_key;
            Player& player = players_.emplace_back(room, key, kind == 2, seen_moves_);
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
            if (ids_.try_emplace(player.room(), player.game()).first->second != player.game()) {
                throw std::runtime_error("the id changed in " + player.room());
            }
            players_.erase(players_.begin() + static_cast<std::ptrdiff_t>(index));
        } else if (rng_.one_in(40)) {
            cut_room(player.room(), rng_.one_in(2) ? &player : nullptr);
        }
    }

    /// Cutting both players at once lets a game over days fall asleep.
    void cut_room(const std::string& room, const Player* only) {
        std::vector<Player*> cut;
        for (Player& player : players_) {
            if (only ? &player == only : player.room() == room) cut.push_back(&player);
        }
        for (Player* player : cut) player->cut();
        for (Player* player : cut) player->connect(relay_->port, false);
        cuts_ += static_cast<int>(cut.size());
    }

    Rng rng_{5};
    TemporaryFolder data_;
    std::optional<RelayProcess> relay_;
    SeenMoves seen_moves_;
    std::vector<Player> players_;
    std::map<std::string, std::string> ids_;
    int cuts_ = 0;
};

/// The id of each finished game in the player's list, by room.
std::map<std::string, std::string> listed_games(std::uint16_t port, const std::string& key) {
    std::map<std::string, std::string> listed;
    Wire wire(port);
    for (int page = 0;; ++page) {
        wire.send(serialize(Json{{"type", "mine"}, {"key", key}, {"page", page}, {"version", 2}}));
        const Json answer = wire.expect("mine");
        REQUIRE(answer.at("rooms").as_array().empty());
        for (const Json& game : answer.at("games").as_array()) {
            REQUIRE(
                listed.try_emplace(game.at("room").as_string().c_str(), game.at("game").as_string())
                    .second);
        }
        if (answer.at("more_games") == false) return listed;
    }
}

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

    std::map<std::string, std::string> with_keys;
    Wire visitor(faults.port());
    for (const auto& [room, id] : faults.ids()) {
        visitor.send(serialize(Json{{"type", "game"}, {"game", id}, {"version", 2}}));
        REQUIRE(visitor.expect("game").at("state").at("moves") == archive.at(room));
        if (std::stoi(room.substr(1)) % 3 != 0) with_keys[room] = id;
    }
    for (const std::string& key : {opener_key, other_key}) {
        CHECK(listed_games(faults.port(), key) == with_keys);
    }
    std::cout << kills << " kills, " << faults.cuts() << " cuts, " << archive.size() << " games, "
              << moves << " moves seen, none lost\n";
}

}  // namespace
}  // namespace gomoku::test
