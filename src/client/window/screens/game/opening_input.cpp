#include "opening_input.hpp"

#include <algorithm>

#include "gomoku/i18n/translate.hpp"

#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {

void OpeningInput::sync() {
    const RoomModel& model = session_.model();
    draft_.follow(model);
    // The number outlasts a lost connection, as the marks do.
    if (!model.state()) return;
    const Turn turn = model.our_turn() ? *model.state()->turn() : Turn{};
    most_ = turn.step() == StepKind::number ? turn.opening->count : 0;
    if (most_ > 0) return;
    set_number(usual_number);
    number_is_chosen_ = false;
}

void OpeningInput::take_hint(const GameAction& advice) {
    const auto* decision = std::get_if<OpeningDecision>(&advice);
    if (const auto* declared = std::get_if<Declaration>(decision)) set_number(declared->count);
    // Marks that the player has made are theirs to change.
    const auto* proposal = std::get_if<Proposal>(decision);
    if (!proposal || !draft_.is_open() || !draft_.points().empty()) return;
    for (const Point point : proposal->points) draft_.toggle(point);
}

bool OpeningInput::has_controls() const {
    const RoomModel& model = session_.model();
    return session_.inside() && (most_ > 0 || draft_.is_open()) && !model.must_answer() &&
           model.objection(command::Claim{});
}

void OpeningInput::draw(Ui& ui, Rect row) {
    if (most_ > 0) {
        stepper(ui, cut_left(row, 130, 6), "number", std::to_string(number_),
                [this](int step) { set_number(number_ + step); });
        button(ui, row,
               {"declare", tr("Declare {}", number_), [this] { send(); }, ButtonStyle::primary});
        return;
    }
    button(ui, cut_right(row, 90, 6),
           {"clear", tr("Clear"), [this] { draft_.clear(); }, ButtonStyle::normal,
            !draft_.points().empty()});
    const std::string label = tr("Send ({} of {})", draft_.points().size(), draft_.wanted());
    if (draft_.is_complete())
        return button(ui, row, {"send", label, [this] { send(); }, ButtonStyle::primary});
    // A disabled button's label is too faint to count by.
    ui.canvas().fill(row, theme::card, theme::corner);
    Rect done = row;
    done.width *= static_cast<float>(draft_.points().size()) / static_cast<float>(draft_.wanted());
    if (done.width > 0) ui.canvas().fill(done, theme::accent_tint, theme::corner);
    ui.canvas().text(label, row, {14, theme::muted, true, Align::centre});
}

bool OpeningInput::key(const Key& key) {
    if (!session_.inside()) return false;
    if (key.code == Key::Code::enter && (key.control || number_is_chosen_)) {
        send();
        return true;
    }
    return most_ > 0 && number_key(key);
}

bool OpeningInput::number_key(const Key& key) {
    if (key.code == Key::Code::up || key.code == Key::Code::down) {
        set_number(number_ + (key.code == Key::Code::up ? 1 : -1));
        return true;
    }
    if (key.code == Key::Code::backspace) tens_ = 0;
    if (!key.is_text() || key.text.size() != 1 || key.text < "0" || key.text > "9") return false;
    const int digit = key.text.front() - '0';
    const bool is_first = tens_ == 0;
    const int typed = 10 * tens_ + digit;
    set_number(typed <= most_ ? typed : digit);
    // Enter must not declare a number other than the one typed.
    number_is_chosen_ = number_ == typed;
    if (is_first) tens_ = digit;
    return true;
}

void OpeningInput::set_number(int number) {
    number_ = most_ > 0 ? std::clamp(number, 1, most_) : number;
    number_is_chosen_ = true;
    tens_ = 0;
}

void OpeningInput::send() {
    if (session_.busy()) return;
    if (most_ > 0) act_(command_for(Declaration{number_}, *session_.model().state()->game));
    if (draft_.is_open() && draft_.is_complete()) act_(draft_.command());
}

}  // namespace gomoku::client::window
