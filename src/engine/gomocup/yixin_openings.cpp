#include "yixin_openings.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "brain_board.hpp"
#include "engine/play/opening_player.hpp"

namespace gomoku::engine {
namespace {

constexpr int most_fifth_moves = 8;

std::string spaced(Point point) {
    return " " + std::to_string(point.x) + " " + std::to_string(point.y);
}

/// Follows an opening from the board's account of it, and words our steps in it.
class YixinOpening {
public:
    YixinOpening(Engine& engine, const Limits& limits, Opening opening, Setup setup)
        : player_(engine, limits),
          state_(opening),
          setup_(std::move(setup)),
          prefix_(opening == Opening::swap2 ? "MESSAGE SWAP2 " : "MESSAGE SOOSORV ") {
        setup_.stones.clear();
        setup_.to_move = Colour::black;
    }

    /// The board does not say who swapped, which changes none of the later steps.
    void pass_choice() {
        state_.record(state_.steps_left().front().third_option.value_or(Option::white));
    }

    void record(const GameAction& action) { state_.record(action); }

    void replay(const std::vector<Point>& stones) {
        for (const Point point : stones) {
            if (state_.ask().step == StepKind::choice) pass_choice();
            place(point);
        }
    }

    /// `share` is the part of the limits to use.
    template <class Decision>
    Decision decide(double share = 1) {
        const GameAction action = player_.act(setup_, state_, share);
        state_.record(action);
        return std::get<Decision>(std::get<OpeningDecision>(action));
    }

    Point next_stone(double share = 1) {
        const Point point = std::get<Move>(player_.act(setup_, state_, share)).value();
        place(point);
        return point;
    }

    /// Places stones until something else is due.
    std::string stones(double share = 1) {
        std::string text;
        while (state_.ask().step == StepKind::stone) {
            const Point point = next_stone(share);
            text += line("MOVE" + std::to_string(setup_.stones.size()) + spaced(point));
        }
        return text;
    }

    std::string line(const std::string& words) const { return prefix_ + words + '\n'; }

private:
    void place(Point point) {
        state_.record(Move(point));
        setup_.play(point);
    }

    OpeningPlayer player_;
    OpeningState state_;
    Setup setup_;
    std::string prefix_;
};

int step_number(const BrainCommand& command, std::string_view stem, int last) {
    const std::string_view number = std::string_view(command.verb).substr(stem.size());
    if (number.size() == 1 && number[0] >= '1' && number[0] - '0' <= last) return number[0] - '0';
    throw BadCommand(std::string(stem) + " goes from 1 to " + std::to_string(last));
}

void expect_stones(const BrainCommand& command, std::size_t count, std::size_t wanted) {
    if (count != wanted)
        throw BadCommand(command.verb + " takes " + std::to_string(wanted) + " stones");
}

int fifth_move_count(int count) {
    if (count < 1 || count > most_fifth_moves) throw BadCommand("there are 1 to 8 fifth moves");
    return count;
}

/// The steps that follow the fourth stone and the declaration.
std::string fifth_move_step(YixinOpening& opening, int step, const std::vector<Point>& offered) {
    if (step == 4)
        return opening.line(opening.decide<Option>() == Option::white ? "SWAP2 YES" : "SWAP2 NO");
    opening.pass_choice();
    if (step == 6) {
        opening.record(Proposal{offered});
        return opening.line("MOVE5C" + spaced(opening.next_stone()));
    }
    std::string text = opening.line("MOVE5 REFRESH");
    const auto proposal = opening.decide<Proposal>();
    for (const Point point : proposal.points) text += opening.line("MOVE5" + spaced(point));
    return text + opening.line("MOVE5 DONE");
}

}  // namespace

std::string yixin_swap2_step(Engine& engine, const BrainCommand& command, Setup setup,
                             const Limits& limits) {
    const int step = step_number(command, "YXSWAP2STEP", 3);
    std::vector<Point> stones;
    for (const Setup::Stone& stone : setup.stones) stones.push_back(stone.point);
    if (!setup.blocked.empty()) throw BadCommand("an opening has no stones of owner 3");
    YixinOpening opening(engine, limits, Opening::swap2, std::move(setup));
    if (step == 1) return opening.stones();

    expect_stones(command, stones.size(), step == 2 ? 3 : 5);
    opening.replay(stones);
    const auto choice = opening.decide<Option>(step == 2 ? 0.5 : 1);
    if (choice == Option::place_two) return opening.stones(0.5);
    return opening.line((step == 2 ? "SWAP1" : "SWAP2") +
                        std::string(choice == Option::black ? " YES" : " NO"));
}

std::string yixin_soosyrv_step(Engine& engine, const BrainCommand& command, Setup setup,
                               const Limits& limits) {
    const int step = step_number(command, "YXSOOSORVSTEP", 6);
    if (setup.width != setup.height || !fits_board(Opening::soosyrv8, setup.width))
        throw BadCommand("Soosyrv needs a square board with an odd side of 9 or more");
    std::vector<Point> stones = command.points();
    BrainBoard checked(setup.width, setup.height);
    for (const Point point : stones) checked.place(point, BrainBoard::Owner::us);

    const std::size_t placed = std::array<std::size_t, 6>{0, 3, 3, 4, 4, 4}[step - 1];
    std::vector<Point> offered;
    if (step == 6 && stones.size() > placed) {
        offered.assign(stones.begin() + static_cast<std::ptrdiff_t>(placed), stones.end());
        stones.resize(placed);
    }
    expect_stones(command, stones.size(), placed);

    setup.blocked.clear();
    YixinOpening opening(engine, limits, Opening::soosyrv8, std::move(setup));
    opening.replay(stones);
    if (step == 1) return opening.stones();
    if (step == 2)
        return opening.line(opening.decide<Option>() == Option::black ? "SWAP1 YES" : "SWAP1 NO");
    if (step == 3) {
        opening.pass_choice();
        const Point fourth = opening.next_stone(0.7);
        const int count = opening.decide<Declaration>(0.3).count;
        return opening.line("MOVE4" + spaced(fourth) + " " + std::to_string(count));
    }
    opening.record(Declaration{fifth_move_count(
        step == 6 ? static_cast<int>(offered.size())
                  : expect_numbers(command.rest, 1, "the number of fifth moves").front())});
    return fifth_move_step(opening, step, offered);
}

}  // namespace gomoku::engine
