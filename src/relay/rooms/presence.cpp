#include "presence.hpp"

#include <algorithm>

namespace gomoku {
namespace {

/// Beyond the usual round trip. The newcomer waits this long, so it must be below their patience.
constexpr Millis time_to_answer{2000};
constexpr Millis longest_time_to_answer{5000};
constexpr std::size_t most_unanswered = 8;

}  // namespace

PresenceMonitor::Check::Check(PresenceMonitor& monitor, const ParticipantPtr& who)
    : timeout(monitor.scheduler_, [&monitor, who] {
          monitor.drop_(who);
          monitor.settle(who);
      }) {}

bool PresenceMonitor::is_doubtful(Participant& who, Instant when) {
    const Liveness& known = who.liveness();
    if (known.answers_probes) return known.confirmed < when;
    return known.ping_due && *known.ping_due + time_to_answer < when;
}

void PresenceMonitor::confirm(const ParticipantPtr& who, std::function<void()> then) {
    const Liveness& known = who->liveness();
    const auto [found, is_new] = checks_.try_emplace(who, *this, who);
    Check& check = found->second;
    check.waiting.push_back(std::move(then));
    if (!is_new) return;
    probe(who, known.told_late);
    check.probe = known.last_probe;
    const Millis allowed = std::min(
        known.round_trip.value_or(longest_time_to_answer) + time_to_answer, longest_time_to_answer);
    // One that takes no probes is doubtful because it has broken its promise already.
    check.timeout.set(loop_.now() + (known.answers_probes ? allowed : Millis{0}));
}

void PresenceMonitor::probe(const ParticipantPtr& who, Millis late) {
    Liveness& known = who->liveness();
    if (!known.answers_probes) return;
    if (known.unanswered.size() == most_unanswered)
        known.unanswered.erase(known.unanswered.begin());
    known.unanswered.push_back({++known.last_probe, loop_.now()});
    known.told_late = late;
    outbox_.send_answer(who, answer::Probe{known.last_probe, late});
}

std::optional<Millis> PresenceMonitor::on_answer(const ParticipantPtr& who, int id) {
    Liveness& known = who->liveness();
    const auto sent = std::ranges::find(known.unanswered, id, &Liveness::SentProbe::id);
    if (sent == known.unanswered.end()) return std::nullopt;
    const Millis round_trip = elapsed(sent->at, loop_.now());
    known.round_trip = round_trip;
    known.confirmed = std::max(known.confirmed, sent->at);
    known.unanswered.erase(known.unanswered.begin(), sent + 1);
    const auto check = checks_.find(who);
    if (check != checks_.end() && id >= check->second.probe) settle(who);
    return round_trip;
}

void PresenceMonitor::settle(const ParticipantPtr& who) {
    const auto found = checks_.find(who);
    if (found == checks_.end()) return;
    const std::vector<std::function<void()>> waiting = std::move(found->second.waiting);
    checks_.erase(found);
    for (const auto& then : waiting) then();
}

}  // namespace gomoku
