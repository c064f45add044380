#include "gomoku/engine/brain.hpp"

#include <functional>
#include <future>
#include <istream>
#include <memory>
#include <ostream>
#include <random>
#include <sstream>
#include <utility>

#include "brain_board.hpp"
#include "brain_info.hpp"
#include "engine/board/position.hpp"
#include "swap2.hpp"

namespace gomoku::engine {
namespace {

using Owner = BrainBoard::Owner;

constexpr std::size_t max_command_length = 4096;
/// A script sends END straight after its last request, and still expects a searched move.
constexpr Millis time_before_end{200};

Instant steady_now() {
    return std::chrono::steady_clock::now();
}

std::vector<int> expect_numbers(std::string_view text, std::size_t count, const char* example) {
    const auto numbers = gomocup::numbers_in(text);
    if (numbers && numbers->size() == count) return *numbers;
    throw BadCommand("expected " + std::string(example) + ", not '" + std::string(text) + "'");
}

Point expect_point(std::string_view text) {
    const std::vector<int> numbers = expect_numbers(text, 2, "x,y");
    return {numbers[0], numbers[1]};
}

std::string search_message(const Analysis& analysis, Millis time) {
    std::ostringstream text;
    text << "MESSAGE depth " << analysis.depth << " score " << analysis.score << " nodes "
         << analysis.nodes << " time " << time.count() << "ms speed "
         << analysis.nodes / std::max<Millis::rep>(time.count(), 1) << 'k';
    return text.str();
}

/// Searches on a second thread, so that it can read END and STOP meanwhile. Only one thread at a
/// time uses the board, the engine or the output.
class Brain {
public:
    Brain(std::istream& input, std::ostream& output) : input_(input), output_(output) {}

    void serve() {
        while (const auto words = next_words()) {
            if (words->verb == "INFO") {
                info_.parse(words->rest);
                continue;
            }
            const bool stops = words->verb == "STOP" || words->verb == "YXSTOP";
            if (words->verb == "END" && search_.valid())
                search_.wait_until(request_time_ + time_before_end);
            if (words->verb == "END" || stops) stop_.request_stop();
            finish_search();
            if (words->verb == "END") return;
            try {
                if (!stops) handle_command(words->verb, words->rest);
            } catch (const BadCommand& error) {
                send(std::string("ERROR ") + error.what());
            }
        }
        finish_search();
    }

private:
    using SearchJob = std::function<std::string(const Setup&, const Limits&)>;

    /// Skips blank lines, and truncates long ones.
    std::optional<gomocup::Words> next_words() {
        std::string line;
        for (char next = 0; input_.get(next);) {
            if (next != '\n' && next != '\r') {
                if (line.size() < max_command_length) line += next;
            } else if (auto words = gomocup::split(std::exchange(line, {})); !words.verb.empty()) {
                return words;
            }
        }
        auto words = gomocup::split(line);
        return words.verb.empty() ? std::nullopt : std::optional(words);
    }

    void send(const std::string& line) { output_ << line << '\n' << std::flush; }

    BrainBoard& board() {
        if (!board_) throw BadCommand("START must come first");
        return *board_;
    }

    void handle_command(const std::string& verb, const std::string& rest) {
        request_time_ = steady_now();
        if (verb == "ABOUT") {
            send(R"(name="Gomoku", version=")" GOMOKU_VERSION
                 R"(", author="The Gomoku developers")");
        } else if (verb == "START") {
            const int size = expect_numbers(rest, 1, "a size").front();
            begin_game({size, size});
        } else if (verb == "RECTSTART") {
            const std::vector<int> sides = expect_numbers(rest, 2, "width,height");
            begin_game({sides[0], sides[1]});
        } else if (verb == "RESTART") {
            begin_game(board().emptied());
        } else if (verb == "TAKEBACK") {
            board().remove(expect_point(rest));
            send("OK");
        } else if (verb == "PLAY") {
            board().place(expect_point(rest), Owner::us);
            send(gomocup::spell(expect_point(rest)));
        } else if (verb == "BEGIN" || verb == "TURN" || verb == "BOARD") {
            if (verb == "TURN") board().place(expect_point(rest), Owner::them);
            if (verb == "BOARD") read_board();
            start_search(std::bind_front(&Brain::move, this, info_.shows_detail()));
        } else if (verb == "SWAP2BOARD") {
            read_swap2_board();
            start_search(std::bind_front(&Brain::swap2, this));
        } else {
            send("UNKNOWN command " + verb);
        }
    }

    void begin_game(BrainBoard empty) {
        board_ = std::move(empty);
        info_.begin_game();
        if (engine_) engine_->forget();
        send("OK");
    }

    /// Reads every line before any is checked, so that a bad line gets only one error.
    std::vector<std::string> lines_until_done() {
        constexpr std::size_t max_lines = max_points + 1;
        std::vector<std::string> lines;
        while (const auto words = next_words()) {
            if (words->verb == "DONE") return lines;
            if (lines.size() < max_lines) lines.push_back(words->verb + " " + words->rest);
        }
        throw BadCommand("the input ended before DONE");
    }

    void read_board() {
        const std::vector<std::string> lines = lines_until_done();
        BrainBoard fresh = board().emptied();
        for (const std::string& line : lines) {
            const std::vector<int> stone = expect_numbers(line, 3, "x,y,owner");
            if (stone[2] < 1 || stone[2] > 3) throw BadCommand("an owner is 1, 2 or 3");
            fresh.place({stone[0], stone[1]}, Owner(stone[2]));
        }
        board_ = std::move(fresh);
    }

    void read_swap2_board() {
        const std::vector<std::string> lines = lines_until_done();
        if (!lines.empty() && lines.size() != 3 && lines.size() != 5) {
            throw BadCommand("SWAP2BOARD takes no stones, three or five");
        }
        BrainBoard fresh = board().emptied();
        for (const std::string& line : lines) {
            fresh.place(expect_point(line), fresh.stone_count() % 2 == 0 ? Owner::them : Owner::us);
        }
        board_ = std::move(fresh);
    }

    void start_search(SearchJob job) {
        stop_ = {};
        Limits limits = info_.limits(request_time_);
        limits.stop = stop_.get_token();
        limits.seed = std::random_device()();
        search_ = std::async(std::launch::async,
                             [this, limits, job = std::move(job),
                              setup = board().setup(info_.variant()), bytes = info_.table_bytes()] {
                                 if (std::exchange(table_bytes_, bytes) != bytes)
                                     engine_.emplace(bytes);
                                 send(job(setup, limits));
                             });
        info_.spend(elapsed(request_time_, *limits.deadline));
    }

    void finish_search() {
        if (search_.valid()) search_.get();
    }

    std::string move(bool in_detail, const Setup& setup, const Limits& limits) {
        const Instant start = steady_now();
        const Analysis analysis = engine_->search(setup, limits);
        if (in_detail) send(search_message(analysis, elapsed(start, steady_now())));
        // The protocol has no pass, and a manager would wait for ever, so Black must play a foul.
        const Cell cell =
            analysis.move() ? cell_at(*analysis.move()) : Position(setup).empties().first();
        if (cell == no_cell) return "ERROR there is no legal move";
        board_->place(point_at(cell), Owner::us);
        return gomocup::spell(point_at(cell));
    }

    /// A manager follows this with BOARD; for one that goes on with TURN, the stones are kept.
    std::string swap2(const Setup& setup, const Limits& limits) {
        const Swap2Reply choice = reply_to_swap2(*engine_, setup, limits);
        Setup after = setup;
        for (const Point point : choice.stones) after.play(point);
        const Colour ours = choice.option == Option::white ? Colour::white : Colour::black;
        board_ = board_->emptied();
        for (const auto& [point, colour] : after.stones) {
            board_->place(point, colour == ours ? Owner::us : Owner::them);
        }
        return choice.stones.empty() ? "SWAP" : gomocup::spell(choice.stones);
    }

    std::istream& input_;
    std::ostream& output_;
    BrainInfo info_;
    std::optional<BrainBoard> board_;
    std::optional<Engine> engine_;
    std::size_t table_bytes_ = 0;
    Instant request_time_;
    std::stop_source stop_;
    std::future<void> search_;
};

}  // namespace

void serve_gomocup(std::istream& input, std::ostream& output) {
    // Reading would otherwise flush the output, in a race with the thread that writes it.
    input.tie(nullptr);
    Brain(input, output).serve();
}

}  // namespace gomoku::engine
