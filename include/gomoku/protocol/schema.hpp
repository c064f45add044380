#pragma once

// Maps a struct to a JSON object and back from one list of its fields, `schema<T>`.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include <boost/json.hpp>

#include "gomoku/core/text.hpp"
#include "gomoku/protocol/json.hpp"

namespace gomoku::json {

using boost::json::object;
using boost::json::value;

enum class Need : std::uint8_t { required, omissible, unless_empty, inlined, unless_default };

template <Need how, class Struct, class Member>
struct Field {
    static constexpr Need need = how;
    std::string_view name;
    Member Struct::* member;
};

/// Always written, and must be there.
template <class Struct, class Member>
constexpr auto required(std::string_view name, Member Struct::* member) {
    return Field<Need::required, Struct, Member>{name, member};
}

/// Keeps its default when missing or null, and is not written when unset or an empty list.
template <class Struct, class Member>
constexpr auto omissible(std::string_view name, Member Struct::* member) {
    return Field<Need::omissible, Struct, Member>{name, member};
}

/// The same for text, which is not written when empty.
template <class Struct>
constexpr auto unless_empty(std::string_view name, std::string Struct::* member) {
    return Field<Need::unless_empty, Struct, std::string>{name, member};
}

/// The same for any member that has the value of a default-constructed one.
template <class Struct, class Member>
constexpr auto unless_default(std::string_view name, Member Struct::* member) {
    return Field<Need::unless_default, Struct, Member>{name, member};
}

/// The member's own fields stand in this object.
template <class Struct, class Member>
constexpr auto inlined(Member Struct::* member) {
    return Field<Need::inlined, Struct, Member>{{}, member};
}

/// A field in which a newer writer may put what this reader does not know.
template <class Plain>
struct Tolerant : Plain {};

/// An unknown value reads as `fallback`, and a list leaves out entries that cannot be read.
template <class Plain>
constexpr auto tolerant(Plain field) {
    return Tolerant<Plain>{field};
}

template <class T>
inline const T fallback{};

/// A list of fields, which compiles much faster than a tuple of them.
template <class... Fields>
constexpr auto fields(Fields... field) {
    return [=](const auto& take) { take(field...); };
}

template <class List, class Take>
void with_fields(const List& list, const Take& take) {
    if constexpr (std::is_invocable_v<List, Take>) {
        list(take);
    } else {
        std::apply(take, list);
    }
}

/// Specialise with `fields`, or with a tuple of them. The first release's schemas stay tuples,
/// since a program may take them apart.
template <class T>
inline constexpr std::tuple<> schema{};

template <>
inline constexpr auto schema<Point> =
    std::tuple{required("x", &Point::x), required("y", &Point::y)};

template <>
inline constexpr auto schema<PlayedDecision> =
    fields(required("ply", &PlayedDecision::ply), required("seat", &PlayedDecision::seat),
           inlined(&PlayedDecision::decision));

template <>
inline constexpr auto schema<TimeControl> =
    std::tuple{required("initial_ms", &TimeControl::initial),
               omissible("increment_ms", &TimeControl::increment)};

template <>
inline constexpr auto schema<StartingPosition> = fields(
    omissible("black", &StartingPosition::black), omissible("white", &StartingPosition::white),
    omissible("to_move", &StartingPosition::to_move));

template <>
inline constexpr auto schema<Settings> = std::tuple{
    omissible("size", &Settings::size),           omissible("rule", &Settings::rule),
    omissible("opening", &Settings::opening),     omissible("seats", &Settings::seats),
    omissible("computers", &Settings::computers), omissible("level", &Settings::level),
    omissible("clock", &Settings::clock),         omissible("public", &Settings::listed),
    omissible("chat", &Settings::chat),           omissible("start_from", &Settings::start_from),
    omissible("days", &Settings::days),           omissible("opener", &Settings::opener),
    omissible("position", &Settings::position)};

template <>
inline constexpr auto schema<RoomPolicy> = fields(
    omissible("reserved", &RoomPolicy::reserved), omissible("opener", &RoomPolicy::opener),
    omissible("take_backs", &RoomPolicy::take_backs), omissible("draws", &RoomPolicy::draws),
    omissible("rematches", &RoomPolicy::rematches),
    omissible("creator_powers", &RoomPolicy::creator_powers),
    unless_empty("club", &RoomPolicy::club), unless_empty("tournament", &RoomPolicy::tournament));

/// A name that is none of an enum's.
class UnknownValue : public JsonError {
    using JsonError::JsonError;
};

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;

template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

/// These throw `JsonError`; `name` is the field that the error speaks of.
object parse_object(std::string_view text, boost::json::storage_ptr storage = {});
[[noreturn]] void reject(std::string_view name, std::string_view complaint);
/// A number beyond the range is clamped, so that it is refused for what it means.
int read_integer(const value& source, std::string_view name);
std::int64_t read_large_integer(const value& source, std::string_view name);
double read_fraction(const value& source, std::string_view name);
Seat read_seat(const value& source, std::string_view name);
Point read_point(const value& source, std::string_view name);

/// The writers append to `out`. They build no document, since every move passes through them.
template <class T>
void write(const T& item, std::string& out);
template <class T>
T read(const value& source, std::string_view name);

template <class T>
void write_fields(const T& item, std::string& out);
template <class T>
void read_fields(const object& source, T& item);

void write_key(std::string_view name, std::string& out);
void write_number(std::int64_t number, std::string& out);
void write_fraction(double number, std::string& out);

/// An inlined move is `x` and `y`, both null for a pass.
void write_fields(const Move& move, std::string& out);
void read_fields(const object& source, Move& move);
/// An inlined decision is one of `option`, `count` and `points`.
void write_fields(const OpeningDecision& decision, std::string& out);
void read_fields(const object& source, OpeningDecision& decision);
/// Either of those.
void write_fields(const GameAction& action, std::string& out);
void read_fields(const object& source, GameAction& action);
void write_fields(const event::Chosen& chosen, std::string& out);
void read_fields(const object& source, event::Chosen& chosen);

template <class Field, class Member>
void write_field(const Field& field, const Member& member, std::string& out) {
    if constexpr (Field::need == Need::inlined) {
        write_fields(member, out);
    } else {
        if constexpr (Field::need == Need::omissible && is_a<Member, std::optional>) {
            if (!member) return;
        } else if constexpr (Field::need == Need::unless_empty ||
                             (Field::need == Need::omissible && is_a<Member, std::vector>)) {
            if (member.empty()) return;
        } else if constexpr (Field::need == Need::unless_default) {
            if (member == Member{}) return;
        }
        write_key(field.name, out);
        write(member, out);
    }
}

template <class T>
T read_tolerantly(const value& source, std::string_view name) {
    if constexpr (is_a<T, std::vector>) {
        if (!source.is_array()) reject(name, "must be a list");
        T list;
        for (const value& element : source.get_array()) {
            try {
                list.push_back(read<typename T::value_type>(element, name));
            } catch (const JsonError&) {
                continue;
            }
        }
        return list;
    } else {
        try {
            return read<T>(source, name);
        } catch (const UnknownValue&) {
            return fallback<T>;
        }
    }
}

template <class Field, class Member>
void read_field(const Field& field, const object& source, Member& member) {
    if constexpr (Field::need == Need::inlined) {
        read_fields(source, member);
    } else {
        const value* found = source.if_contains(field.name);
        if (Field::need != Need::required && (!found || found->is_null())) return;
        if (!found) reject(field.name, "is missing");
        if constexpr (is_a<Field, Tolerant>) {
            member = read_tolerantly<Member>(*found, field.name);
        } else {
            member = read<Member>(*found, field.name);
        }
    }
}

template <class T>
void write_fields(const T& item, std::string& out) {
    with_fields(schema<T>,
                [&](const auto&... field) { (write_field(field, item.*field.member, out), ...); });
}

template <class T>
void read_fields(const object& source, T& item) {
    with_fields(schema<T>, [&](const auto&... field) {
        (read_field(field, source, item.*field.member), ...);
    });
}

template <class List>
void write_list(const List& list, std::string& out) {
    out += '[';
    for (const auto& element : list) {
        if (out.back() != '[') out += ',';
        write(element, out);
    }
    out += ']';
}

template <class T>
void write(const T& item, std::string& out) {
    if constexpr (std::is_same_v<T, bool>) {
        out += item ? "true" : "false";
    } else if constexpr (std::is_integral_v<T>) {
        write_number(item, out);
    } else if constexpr (std::is_same_v<T, double>) {
        write_fraction(item, out);
    } else if constexpr (std::is_same_v<T, std::string>) {
        out += boost::json::serialize(boost::json::string_view(item));
    } else if constexpr (Spelled<T>) {
        out.append(1, '"').append(name_of(item)) += '"';
    } else if constexpr (std::is_same_v<T, Seat>) {
        write_number(static_cast<std::int64_t>(item.index), out);
    } else if constexpr (std::is_same_v<T, Millis>) {
        write_number(item.count(), out);
    } else if constexpr (std::is_same_v<T, std::chrono::sys_seconds>) {
        write_number(item.time_since_epoch().count(), out);
    } else if constexpr (std::is_same_v<T, Point>) {
        write_list(std::array{item.x, item.y}, out);
    } else if constexpr (is_a<T, std::optional>) {
        item ? write(*item, out) : void(out += "null");
    } else if constexpr (is_a<T, std::vector>) {
        write_list(item, out);
    } else {
        out += '{';
        write_fields(item, out);
        out += '}';
    }
}

template <class T>
std::string text_of(const T& item) {
    std::string out;
    write(item, out);
    return out;
}

/// Throws `JsonError`.
template <class T>
T from_text(std::string_view text) {
    T item;
    read_fields(parse_object(text), item);
    return item;
}

template <Spelled E>
E read_spelled(const value& source, std::string_view name) {
    if (const auto* text = source.if_string()) {
        if (const auto found = from_name<E>(*text)) return *found;
    }
    std::string known;
    for (const std::string_view spelling : spellings(E{})) {
        known.append(known.empty() ? "must be one of " : ", ").append(spelling);
    }
    throw UnknownValue("'" + std::string(name) + "' " + known + ".");
}

template <class T>
T read(const value& source, std::string_view name) {
    if constexpr (std::is_same_v<T, bool>) {
        if (!source.is_bool()) reject(name, "must be true or false");
        return source.get_bool();
    } else if constexpr (std::is_same_v<T, std::int64_t>) {
        return read_large_integer(source, name);
    } else if constexpr (std::is_same_v<T, double>) {
        return read_fraction(source, name);
    } else if constexpr (std::is_same_v<T, std::chrono::sys_seconds>) {
        return T(std::chrono::seconds(read<std::int64_t>(source, name)));
    } else if constexpr (std::is_integral_v<T> || std::is_same_v<T, Millis>) {
        return static_cast<T>(read_integer(source, name));
    } else if constexpr (std::is_same_v<T, std::string>) {
        if (!source.is_string()) reject(name, "must be a string");
        return printable(source.get_string());
    } else if constexpr (Spelled<T>) {
        return read_spelled<T>(source, name);
    } else if constexpr (std::is_same_v<T, Seat>) {
        return read_seat(source, name);
    } else if constexpr (std::is_same_v<T, Point>) {
        return read_point(source, name);
    } else if constexpr (is_a<T, std::optional>) {
        if (source.is_null()) return std::nullopt;
        return read<typename T::value_type>(source, name);
    } else if constexpr (is_a<T, std::vector>) {
        if (!source.is_array()) reject(name, "must be a list");
        T list;
        for (const value& element : source.get_array()) {
            list.push_back(read<typename T::value_type>(element, name));
        }
        return list;
    } else {
        if (!source.is_object()) reject(name, "must be an object");
        T item;
        read_fields(source.get_object(), item);
        return item;
    }
}

}  // namespace gomoku::json
