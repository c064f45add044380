#include "classic_adapter.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/core/overloaded.hpp"

namespace gomoku {
namespace {

template <class T>
std::optional<T> take_front(std::deque<T>& queue) {
    if (queue.empty()) return std::nullopt;
    T front = std::move(queue.front());
    queue.pop_front();
    return front;
}

}  // namespace

std::optional<ClassicAdapter::Output> ClassicAdapter::take_output() {
    return take_front(outputs_);
}

std::optional<std::string> ClassicAdapter::take_reply() {
    return take_front(replies_);
}

void ClassicAdapter::on_request(const classic::Request& request) {
    if (done_) return;
    std::visit(Overloaded{
                   [&](classic::Join) {
                       if (!std::exchange(joined_, true)) outputs_.emplace_back(command::Join{});
                   },
                   [&](classic::Place stone) { place(stone.point); },
                   [&](classic::Withdraw stone) { withdraw(stone.point); },
                   [](classic::Claim) {},
                   [&](classic::Exit) {
                       outputs_.emplace_back(Command(command::Leave{}));
                       done_ = true;
                   },
                   [&](classic::Garbage) {
                       end_with(classic::over("收到无法识别的消息，连接已断开"));
                       outputs_.emplace_back(Command(command::Leave{}));
                       done_ = true;
                   },
               },
               request);
}

void ClassicAdapter::place(Point point) {
    if (status_ == Status::over) return;
    own_last_stone_ = point;
    if (stones_.empty()) believes_black_ = true;
    if (status_ == Status::waiting) {
        held_stone_ = point;
    } else if (stones_.size() == 1 && has_unsent_stone()) {
        // The other's first stone has not been sent to it yet, so both believe that they are Black.
        outputs_.emplace_back(EndReason::out_of_step);
    } else {
        outputs_.emplace_back(Command(command::Place{point}));
    }
}

void ClassicAdapter::withdraw(Point point) {
    if (status_ == Status::waiting) {
        held_stone_.reset();
    } else if (own_last_stone_ != point) {
        outputs_.emplace_back(EndReason::out_of_step);
    } else {
        outputs_.emplace_back(Command(command::Undo{}));
    }
}

void ClassicAdapter::on_message(const Message& message) {
    if (status_ == Status::over && !std::holds_alternative<NumberedEvent>(message)) return;
    std::visit(Overloaded{
                   [&](const Seated& seated) {
                       seat_ = seated.seat;
                       replies_.emplace_back(classic::success);
                   },
                   [&](const Snapshot& snapshot) { follow(snapshot); },
                   [&](const NumberedEvent& numbered) { follow(numbered.event); },
                   [&](const Refusal& refused) { follow(refused); },
                   [](const auto&) {},
               },
               message);
}

void ClassicAdapter::follow(const Snapshot& snapshot) {
    order_ = snapshot.order;
    if (status_ != Status::waiting || snapshot.status != Status::playing) return;
    status_ = Status::playing;
    replies_.emplace_back(classic::join);
    if (held_stone_) outputs_.emplace_back(Command(command::Place{*held_stone_}));
}

void ClassicAdapter::follow(const Event& event) {
    std::visit(Overloaded{
                   [&](const event::Moved& moved) { follow(moved); },
                   [&](const event::Undone& undone) { follow(undone); },
                   [&](const event::Over& over) { announce(over.result); },
                   // The client has no button for it.
                   [&](const event::Overdue&) { outputs_.emplace_back(Command(command::Claim{})); },
                   [&](const event::Left& left) {
                       if (left.seat != seat_) replies_.emplace_back(classic::exit);
                       status_ = Status::over;
                       // The client cannot clear its board for another opponent, so it leaves too.
                       outputs_.emplace_back(Command(command::Leave{}));
                   },
                   [](const auto&) {},
               },
               event);
}

void ClassicAdapter::follow(const event::Moved& moved) {
    stones_.push_back(moved.move.value());
    if (moved.seat == seat_) return;
    if (believes_black_ && moved.colour == Colour::black) {
        outputs_.emplace_back(EndReason::out_of_step);
    } else {
        replies_.push_back(classic::move(stones_.back()));
    }
}

void ClassicAdapter::follow(const event::Undone& undone) {
    const Point lifted = stones_.back();
    stones_.pop_back();
    if (undone.seat == seat_) return;
    if (stones_.empty()) {
        // A client that has no colour yet crashes on this message.
        outputs_.emplace_back(EndReason::first_stone_undone);
    } else {
        replies_.push_back(classic::withdraw(lifted));
    }
}

void ClassicAdapter::follow(const Refusal& refused) {
    if (refused.code == refusal::relay_full.code || refused.code == refusal::crowded_address.code ||
        refused.code == refusal::too_many_rooms.code ||
        refused.code == refusal::upgrade_needed.code) {
        end_with(std::string(classic::full));
        done_ = true;
    } else if (refused.code == refusal::removed.code) {
        end_with(classic::over("房主已将你移出房间"));
    } else if (refused.code == refusal::shutting_down.code) {
        end_with(classic::over("服务器已关闭"));
    } else if (refused.code != refusal::nobody_overdue.code) {
        // The client has already drawn what the referee refused.
        outputs_.emplace_back(EndReason::out_of_step);
    }
}

void ClassicAdapter::announce(const Result& result) {
    const std::string won = result.winner == order_.front() ? "黑方获胜" : "白方获胜";
    switch (result.reason) {
        case EndReason::five:
            // The winner's client shows its own dialog, and a second would only repeat it.
            if (result.winner != seat_) end_with(classic::over(won));
            break;
        case EndReason::draw: end_with(classic::over("棋盘已满，和棋")); break;
        case EndReason::other:
        case EndReason::out_of_step:
            end_with(classic::over("双方棋盘不一致（同时抢先落子，或悔棋时对方已落子），本局结束"));
            break;
        case EndReason::first_stone_undone:
            end_with(classic::over("第一手棋被撤回，此客户端无法继续，本局结束"));
            break;
        case EndReason::resign:
        case EndReason::time:
        case EndReason::abandoned: end_with(classic::over("对方认输，" + won)); break;
    }
    status_ = Status::over;
}

void ClassicAdapter::end_with(std::string reply) {
    if (std::exchange(status_, Status::over) != Status::over) replies_.push_back(std::move(reply));
}

bool ClassicAdapter::has_unsent_stone() const {
    return std::ranges::any_of(replies_,
                               [](const std::string& reply) { return reply.starts_with("move|"); });
}

}  // namespace gomoku
