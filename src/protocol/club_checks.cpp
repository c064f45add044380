#include "club_checks.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "gomoku/protocol/limits.hpp"
#include "gomoku/protocol/room_code.hpp"

#include "club_request_schema.hpp"

namespace gomoku {
namespace {

/// Unicode's spaces and default ignorable code points, and the blank Braille pattern.
constexpr auto invisible_ranges = std::to_array<std::pair<char32_t, char32_t>>(
    {{0x0, 0x20},        {0x7F, 0xA0},      {0xAD, 0xAD},     {0x34F, 0x34F},   {0x61C, 0x61C},
     {0x115F, 0x1160},   {0x1680, 0x1680},  {0x17B4, 0x17B5}, {0x180B, 0x180F}, {0x2000, 0x200F},
     {0x2028, 0x202F},   {0x205F, 0x206F},  {0x2800, 0x2800}, {0x3000, 0x3000}, {0x3164, 0x3164},
     {0xFE00, 0xFE0F},   {0xFEFF, 0xFEFF},  {0xFFA0, 0xFFA0}, {0xFFF0, 0xFFF8}, {0x1BCA0, 0x1BCA3},
     {0x1D173, 0x1D17A}, {0xE0000, 0xE0FFF}});

bool is_invisible(char32_t character) {
    return std::ranges::any_of(invisible_ranges, [&](const auto& range) {
        return character >= range.first && character <= range.second;
    });
}

void clear_if_invisible(std::string& text) {
    if (std::ranges::all_of(from_utf8(text), is_invisible)) text.clear();
}

/// Only `2027-01-31` and the like, so that days compare as their texts do.
bool is_calendar_day(const std::string& text) {
    const auto fits = [](char c, char form) {
        return form == '-' ? c == '-' : c >= '0' && c <= '9';
    };
    if (!std::ranges::equal(text, std::string_view("0000-00-00"), fits)) return false;
    return (std::chrono::year(std::stoi(text)) / std::stoi(text.substr(5)) /
            std::stoi(text.substr(8)))
        .ok();
}

/// Keeps the first fault that it is told of.
class ClubRequestChecker {
public:
    std::optional<Refusal> fault;

    template <class... Alternatives>
    void check_all(std::variant<Alternatives...>& request) {
        std::visit([&](auto& alternative) { check_all(alternative); }, request);
    }

    template <class T>
    void check_all(T& item) {
        if constexpr (requires { item.key; }) key(item.key, std::is_constructible_v<ClubQuery, T>);
        if constexpr (requires { item.tournament; }) code(item.tournament);
        if constexpr (std::is_base_of_v<command::InClub, T>) code(item.club);
        if constexpr (requires { item.room; }) room(item.room);
        if constexpr (requires { item.name; }) name(item.name);
        if constexpr (requires { item.title; }) title(item.title);
        if constexpr (requires { item.settings; }) settings(item.settings);
        if constexpr (requires { item.wait_s; }) waits(item.wait_s, item.pause_s);
        if constexpr (requires { item.attempt; }) attempt(item.attempt);
        particulars(item);
    }

private:
    void require(bool holds, const refusal::Fixed& otherwise) {
        if (!holds && !fault) fault = otherwise();
    }

    void key(const std::string& text, bool may_be_empty) {
        const std::size_t length = count_characters(text);
        require(length == 0 ? may_be_empty : length >= min_key_length && length <= max_key_length,
                refusal::bad_key);
    }

    void code(std::string& typed) {
        const auto canonical = canonical_club_code(typed);
        require(canonical.has_value(), refusal::bad_club_code);
        typed = canonical.value_or("");
    }

    void room(std::string& typed) { code(typed); }
    void room(std::optional<std::string>& typed) {
        if (typed && !typed->empty()) code(*typed);
    }

    void name(std::string& text) {
        clear_if_invisible(text);
        require(count_characters(text) <= max_name_length, refusal::long_name);
    }
    void name(std::optional<std::string>& text) {
        if (text) name(*text);
    }

    void title(std::string& text) {
        clear_if_invisible(text);
        require(!text.empty() && count_characters(text) <= max_title_length, refusal::bad_title);
    }
    void title(std::optional<std::string>& text) {
        if (text) title(*text);
    }

    void settings(const Settings& chosen) {
        require(chosen.seats == 2 && chosen.computers == 0 && chosen.start_from.empty() &&
                    !chosen.position,
                refusal::for_two_people);
        if (!fault) fault = check(chosen);
    }

    void waits(std::optional<int> wait_s, std::optional<int> pause_s) {
        for (const int seconds : {wait_s.value_or(0), pause_s.value_or(0)})
            require(seconds >= 0 && seconds <= max_days * 24 * 60 * 60, refusal::bad_wait);
    }

    static void attempt(const std::string& text) {
        if (count_characters(text) > max_id_length) json::reject("attempt", "is too long");
    }

    void rounds(int count) {
        require(count >= 1 && count <= max_swiss_rounds, refusal::bad_rounds);
    }

    void particulars(const auto& /*item*/) {}

    void particulars(command::NewTournament& item) {
        if (!item.club.empty()) code(item.club);
        if (item.format == TournamentFormat::swiss) rounds(item.rounds);
    }

    void particulars(command::SetTournament& item) { rounds(item.rounds.value_or(1)); }
    void particulars(command::UseCard& item) { code(item.card); }
    void particulars(command::SetMember& item) { require(item.name != "", refusal::name_needed); }

    void particulars(command::SetHomework& item) {
        require(item.due.empty() || is_calendar_day(item.due), refusal::bad_due_day);
    }

    void particulars(command::AddMembers& item) {
        if (item.names.size() > max_names_at_once) json::reject("names", "may have at most 100");
        for (std::string& each : item.names) {
            name(each);
            require(!each.empty(), refusal::name_needed);
        }
    }

    static void particulars(command::SwapPlayers& item) {
        if (item.members.size() != 2) json::reject("members", "must name two");
    }

    void particulars(command::SetResult& item) {
        if (!item.points) return;
        const std::vector<double>& points = *item.points;
        const bool is_bye = points.size() == 1;
        const bool is_game =
            points.size() == 2 && (points[0] + points[1] == 1 || points[0] + points[1] == 0);
        const auto is_score = [](double each) { return each == 0 || each == 0.5 || each == 1; };
        require((is_bye || is_game) && std::ranges::all_of(points, is_score), refusal::bad_points);
    }
};

}  // namespace

std::optional<Refusal> tidy_club_request(ClubRequest& request) {
    ClubRequestChecker checker;
    checker.check_all(request);
    return checker.fault;
}

std::string_view type_name_of(const ClubQuery& query) {
    return std::visit([]<class T>(const T&) { return json::type_name<T>; }, query);
}

}  // namespace gomoku
