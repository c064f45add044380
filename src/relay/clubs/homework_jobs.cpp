#include "homework_jobs.hpp"

#include <utility>

#include "gomoku/protocol/room_code.hpp"

namespace gomoku {

std::optional<Access> HomeworkJobs::admit(const Asker& asker, const std::string& club,
                                          Role needed) const {
    const auto found = clubs_.access(command::InClub{canonical_club_code(club).value_or("")},
                                     asker.player, needed);
    const auto* access = std::get_if<Access>(&found);
    Outcome refused;
    if (!access) {
        refused = std::get<Refusal>(found);
    } else if (access->club.head().standalone) {
        refused = refusal::clubs_only();
    } else if (needed == Role::member && !access->member()) {
        refused = refusal::members_solve();
    }
    if (!refused) return *access;
    asker.refuse(*refused);
    return std::nullopt;
}

void HomeworkJobs::run(const Asker& asker, const Club& club, Role needed, Lane lane, Work work) {
    auto& tickets = tickets_[asker.who.get()];
    const auto ticket = tickets.emplace(tickets.end());
    *ticket = queue_.submit(
        lane, *asker.who,
        [work = std::move(work), language = asker.language](JobContext& job) {
            const LanguageScope scope(language);
            return work(job);
        },
        [this, asker, code = club.head().code, needed, &tickets,
         ticket](const std::optional<Then>& then) {
            tickets.erase(ticket);
            if (!then) return asker.refuse(refusal::analysis_failed());
            const LanguageScope scope(asker.language);
            if (const auto access = admit(asker, code, needed)) (*then)(asker, *access);
        });
    if (*ticket) return;
    tickets.erase(ticket);
    asker.refuse(refusal::analysis_busy());
}

}  // namespace gomoku
