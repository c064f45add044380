#include "gomoku/engine/brain.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <exception>
#include <istream>
#include <new>
#include <ostream>
#include <random>
#include <thread>
#include <utility>

#include "brain_board.hpp"
#include "brain_command.hpp"
#include "brain_info.hpp"
#include "brain_messages.hpp"
#include "command_queue.hpp"
#include "engine/board/position.hpp"
#include "multi_pv.hpp"
#include "swap2.hpp"
#include "yixin_openings.hpp"

namespace gomoku::engine {
namespace {

using Owner = BrainBoard::Owner;

/// A script sends END straight after its last request, and still expects a searched move.
constexpr Millis time_before_end{200};

Instant steady_now() {
    return std::chrono::steady_clock::now();
}

/// For when the search has no move. The protocol has no pass, and a manager would wait for ever, so
/// a blocked point will do at need, and then a foul.
Point last_resort(const Setup& setup, const std::vector<Point>& blocked) {
    const Position position(setup);
    const std::vector<Point> free = position.empties().to_points();
    if (free.empty()) throw BadCommand("there is no legal move");
    return std::ranges::min(free, {}, [&](Point point) {
        return std::array{
            int{position.is_forbidden(cell_at(point), position.to_move())},
            static_cast<int>(std::ranges::count(blocked, point)),
            std::abs(point.x - setup.width / 2) + std::abs(point.y - setup.height / 2)};
    });
}

/// Answers one command at a time.
class Brain {
public:
    explicit Brain(std::ostream& output) : output_(output), seeds_(std::random_device()()) {}

    void answer(const BrainCommand& command, std::stop_token stop) {
        request_time_ = steady_now();
        stop_ = std::move(stop);
        try {
            if (command.verb.starts_with("YX")) {
                info_.use_yixin_dialect();
                answer_yixin(command);
            } else {
                answer_gomocup(command);
            }
        } catch (const std::exception& error) {
            send(std::string("ERROR ") + error.what());
        }
    }

private:
    void answer_gomocup(const BrainCommand& command) {
        const std::string& verb = command.verb;
        if (verb == "INFO") {
            info_.parse(command.rest);
        } else if (verb == "ABOUT") {
            send(R"(name="Gomoku", version=")" GOMOKU_VERSION
                 R"(", author="The Gomoku developers")");
        } else if (verb == "START") {
            start(command.rest);
        } else if (verb == "RECTSTART") {
            const std::vector<int> sides = expect_numbers(command.rest, 2, "width,height");
            begin_game({sides[0], sides[1]});
        } else if (verb == "RESTART") {
            begin_game(board().emptied());
        } else if (verb == "TAKEBACK") {
            board().remove(expect_point(command.rest));
            send("OK");
        } else if (verb == "PLAY") {
            play(expect_point(command.rest));
        } else if (verb == "BEGIN" || verb == "TURN" || verb == "BOARD") {
            if (verb == "TURN") board().place(expect_point(command.rest), Owner::them);
            if (verb == "BOARD") set_board(command);
            move();
        } else if (verb == "SWAP2BOARD") {
            swap2(command.points());
        } else {
            send("UNKNOWN command " + verb);
        }
    }

    void answer_yixin(const BrainCommand& command) {
        const std::string& verb = command.verb;
        if (verb == "YXBOARD") {
            set_board(command);
        } else if (verb == "YXSHOWFORBID") {
            write(yixin_forbid(board().position(info_.variant())));
        } else if (verb == "YXNBEST") {
            const int count = expect_numbers(command.rest, 1, "a number of moves").front();
            move_after_best_lines(std::max(count, 1));
        } else if (verb == "YXSEARCHDEFEND") {
            move_after_best_lines(max_points);
        } else if (verb == "YXBLOCK" || verb == "YXBLOCKUNDO") {
            set_blocked(command.points(), verb == "YXBLOCK");
        } else if (verb == "YXBLOCKRESET") {
            blocked_.clear();
        } else if (verb == "YXHASHCLEAR") {
            if (engine_) engine_->forget();
        } else if (verb == "YXSHOWINFO") {
            const int cores = static_cast<int>(std::thread::hardware_concurrency());
            send("MESSAGE INFO MAX_THREAD_NUM " +
                 std::to_string(std::clamp(cores, 1, max_threads)));
            send("MESSAGE INFO MAX_HASH_SIZE " + std::to_string(BrainInfo::max_hash_size_log2));
        } else if (verb.starts_with("YXSWAP2STEP")) {
            write(yixin_swap2_step(engine(), command, setup(), begin_search()));
        } else if (verb.starts_with("YXSOOSORVSTEP")) {
            write(yixin_soosyrv_step(engine(), command, setup(), begin_search()));
        } else if (!verb.starts_with("YXQUERYDATABASEALL") && verb != "YXBLOCKPATHRESET") {
            // The board sends those two unasked at every move, and would fill its log with replies.
            send("UNKNOWN command " + verb);
        }
    }

    void write(const std::string& lines) { output_ << lines << std::flush; }
    void send(const std::string& line) { write(line + '\n'); }

    BrainBoard& board() {
        if (!board_) throw BadCommand("START must come first");
        return *board_;
    }

    Setup setup() { return board().setup(info_.variant()); }

    /// Makes do with a smaller table if the system refuses the memory.
    Engine& engine() {
        std::size_t bytes = info_.table_bytes();
        if (std::exchange(table_bytes_, bytes) != bytes) engine_.reset();
        for (; !engine_; bytes /= 2) {
            try {
                engine_.emplace(bytes);
            } catch (const std::bad_alloc&) {
                if (bytes == 0) throw;
            }
        }
        return *engine_;
    }

    void start(const std::string& size) {
        const auto sides = gomocup::numbers_in(size);
        if (sides && sides->size() == 2) {
            // Yixin-Board gives the width first here, but the row first in a point.
            BrainBoard empty(sides->back(), sides->front());
            info_.use_yixin_dialect();
            begin_game(std::move(empty));
        } else {
            const int side = expect_numbers(size, 1, "a size").front();
            begin_game({side, side});
        }
    }

    void begin_game(BrainBoard empty) {
        board_ = std::move(empty);
        // Yixin-Board starts again before every position, after it has sent the time that is left.
        if (!info_.is_yixin_dialect()) {
            info_.begin_game();
            if (engine_) engine_->forget();
        }
        send("OK");
    }

    void set_board(const BrainCommand& command) {
        const std::vector<std::string>& lines = command.lines();
        BrainBoard fresh = board().emptied();
        for (const std::string& line : lines) {
            const std::vector<int> stone = expect_numbers(line, 3, "x,y,owner");
            if (stone[2] < 1 || stone[2] > 3) throw BadCommand("an owner is 1, 2 or 3");
            fresh.place({stone[0], stone[1]}, Owner(stone[2]));
        }
        board_ = std::move(fresh);
    }

    void set_blocked(const std::vector<Point>& points, bool is_blocked) {
        for (const Point point : points) board().expect_on_board(point);
        for (const Point point : points) {
            std::erase(blocked_, point);
            if (is_blocked) blocked_.push_back(point);
        }
    }

    Limits begin_search() {
        Limits limits = info_.limits(request_time_);
        limits.stop = stop_;
        limits.seed = seeds_();
        info_.spend(elapsed(request_time_, *limits.deadline));
        return limits;
    }

    void move() {
        const Setup position = setup();
        Engine& searcher = engine();
        Limits limits = begin_search();
        limits.excluded = blocked_;
        Engine::Progress progress;
        if (info_.shows_detail() && info_.is_yixin_dialect())
            progress = [&](const Analysis& so_far) { report(position, {so_far}); };
        const Instant start = steady_now();
        const Analysis analysis = searcher.search(position, limits, progress);
        finish_move(position, analysis, start);
    }

    void move_after_best_lines(std::size_t count) {
        const Setup position = setup();
        Engine& searcher = engine();
        Limits limits = begin_search();
        limits.excluded = blocked_;
        const Instant start = steady_now();
        const std::vector<Analysis> lines =
            search_multi_pv(searcher, position, limits, count,
                            [&](const std::vector<Analysis>& so_far) { report(position, so_far); });
        finish_move(position, lines.empty() ? Analysis() : lines.front(), start);
    }

    void report(const Setup& position, const std::vector<Analysis>& lines) {
        write(yixin_lines(position, lines) +
              (info_.shows_detail() ? yixin_realtime(position, lines) : ""));
    }

    void finish_move(const Setup& position, const Analysis& analysis, Instant start) {
        if (info_.shows_detail()) write(search_summary(analysis, elapsed(start, steady_now())));
        play(analysis.move() ? *analysis.move() : last_resort(position, blocked_));
    }

    void play(Point point) {
        board().play(point);
        send(gomocup::spell(point));
    }

    /// A manager follows this with BOARD; for one that goes on with TURN, the stones are kept.
    void swap2(const std::vector<Point>& stones) {
        if (!stones.empty() && stones.size() != 3 && stones.size() != 5) {
            throw BadCommand("SWAP2BOARD takes no stones, three or five");
        }
        BrainBoard fresh = board().emptied();
        for (const Point point : stones) {
            fresh.place(point, fresh.stone_count() % 2 == 0 ? Owner::them : Owner::us);
        }
        Setup position = fresh.setup(info_.variant());
        const Swap2Reply choice = reply_to_swap2(engine(), position, begin_search());
        for (const Point point : choice.stones) position.play(point);
        const Colour ours = choice.option == Option::white ? Colour::white : Colour::black;
        board_ = fresh.emptied();
        for (const auto& [point, colour] : position.stones) {
            board_->place(point, colour == ours ? Owner::us : Owner::them);
        }
        send(choice.stones.empty() ? "SWAP" : gomocup::spell(choice.stones));
    }

    std::ostream& output_;
    std::mt19937 seeds_;
    BrainInfo info_;
    std::optional<BrainBoard> board_;
    /// Moves that the user has ruled out. They outlast START.
    std::vector<Point> blocked_;
    std::optional<Engine> engine_;
    std::size_t table_bytes_ = 0;
    Instant request_time_;
    std::stop_token stop_;
};

}  // namespace

void serve_gomocup(std::istream& input, std::ostream& output) {
    // Reading would otherwise flush the output, in a race with the thread that writes it.
    input.tie(nullptr);
    Brain brain(output);
    CommandQueue queue;
    const std::jthread answering([&](const std::stop_token& leaving) {
        // However the reading ends, this thread answers what is left, and then ends too.
        const std::stop_callback close(leaving, [&] { queue.close(); });
        while (const auto entry = queue.pop()) brain.answer(entry->command, entry->stop);
    });
    while (auto command = read_brain_command(input)) {
        if (command->verb == "END") {
            queue.close();
            queue.wait_for_last_search(time_before_end);
            queue.stop_searches();
            return;
        }
        if (command->verb == "STOP" || command->verb == "YXSTOP") {
            queue.stop_searches();
        } else {
            queue.push(std::move(*command));
        }
    }
}

}  // namespace gomoku::engine
