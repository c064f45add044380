#pragma once

// Maps a struct to a JSON object and back from one list of its fields, `schema<T>`.

#include <algorithm>
#include <cstdint>
#include <limits>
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

enum class Need : std::uint8_t { required, omissible, inlined };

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

/// The member's own fields stand in this object.
template <class Struct, class Member>
constexpr auto inlined(Member Struct::* member) {
    return Field<Need::inlined, Struct, Member>{{}, member};
}

/// Specialise with a tuple of fields.
template <class T>
inline constexpr std::tuple<> schema{};

template <>
inline constexpr auto schema<Point> =
    std::tuple{required("x", &Point::x), required("y", &Point::y)};

template <>
inline constexpr auto schema<TimeControl> =
    std::tuple{required("initial_ms", &TimeControl::initial),
               omissible("increment_ms", &TimeControl::increment)};

template <>
inline constexpr auto schema<Settings> =
    std::tuple{omissible("size", &Settings::size),           omissible("rule", &Settings::rule),
               omissible("opening", &Settings::opening),     omissible("seats", &Settings::seats),
               omissible("computers", &Settings::computers), omissible("clock", &Settings::clock),
               omissible("public", &Settings::listed),       omissible("chat", &Settings::chat)};

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;

template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

/// These throw `JsonError`; `name` is the field that the error speaks of.
object parse_object(std::string_view text);
[[noreturn]] void reject(std::string_view name, std::string_view complaint);
/// A number beyond the range is clamped, so that it is refused for what it means.
int read_integer(const value& source, std::string_view name);

template <class T>
value write(const T& item);
template <class T>
T read(const value& source, std::string_view name);

template <class T>
void write_fields(const T& item, object& target);
template <class T>
void read_fields(const object& source, T& item);

/// An inlined move is `x` and `y`, both null for a pass.
void write_fields(const Move& move, object& target);
void read_fields(const object& source, Move& move);

template <class Field, class Member>
void write_field(const Field& field, const Member& member, object& target) {
    if constexpr (Field::need == Need::inlined) {
        write_fields(member, target);
    } else {
        if constexpr (Field::need == Need::omissible && is_a<Member, std::optional>) {
            if (!member) return;
        } else if constexpr (Field::need == Need::omissible && is_a<Member, std::vector>) {
            if (member.empty()) return;
        }
        target[field.name] = write(member);
    }
}

template <class Field, class Member>
void read_field(const Field& field, const object& source, Member& member) {
    if constexpr (Field::need == Need::inlined) {
        read_fields(source, member);
    } else {
        const value* found = source.if_contains(field.name);
        if (Field::need == Need::omissible && (!found || found->is_null())) return;
        if (!found) reject(field.name, "is missing");
        member = read<Member>(*found, field.name);
    }
}

template <class T>
void write_fields(const T& item, object& target) {
    std::apply([&](const auto&... field) { (write_field(field, item.*field.member, target), ...); },
               schema<T>);
}

template <class T>
void read_fields(const object& source, T& item) {
    std::apply([&](const auto&... field) { (read_field(field, source, item.*field.member), ...); },
               schema<T>);
}

template <class T>
value write(const T& item) {
    if constexpr (std::is_arithmetic_v<T>) {
        return item;
    } else if constexpr (std::is_same_v<T, std::string>) {
        return boost::json::string(item);
    } else if constexpr (Spelled<T>) {
        return boost::json::string(name_of(item));
    } else if constexpr (std::is_same_v<T, Seat>) {
        return item.index;
    } else if constexpr (std::is_same_v<T, Millis>) {
        return item.count();
    } else if constexpr (std::is_same_v<T, Point>) {
        return boost::json::array{item.x, item.y};
    } else if constexpr (is_a<T, std::optional>) {
        return item ? write(*item) : value(nullptr);
    } else if constexpr (is_a<T, std::vector>) {
        boost::json::array list;
        list.reserve(item.size());
        for (const auto& element : item) list.push_back(write(element));
        return list;
    } else {
        object target;
        write_fields(item, target);
        return target;
    }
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
    reject(name, known);
}

template <class T>
T read(const value& source, std::string_view name) {
    if constexpr (std::is_same_v<T, bool>) {
        if (!source.is_bool()) reject(name, "must be true or false");
        return source.get_bool();
    } else if constexpr (std::is_same_v<T, int> || std::is_same_v<T, Millis>) {
        return T{read_integer(source, name)};
    } else if constexpr (std::is_same_v<T, std::string>) {
        if (!source.is_string()) reject(name, "must be a string");
        return printable(source.get_string());
    } else if constexpr (Spelled<T>) {
        return read_spelled<T>(source, name);
    } else if constexpr (std::is_same_v<T, Seat>) {
        const auto index = static_cast<std::size_t>(read_integer(source, name));
        if (index >= max_seats) reject(name, "must be 0, 1 or 2");
        return Seat{index};
    } else if constexpr (std::is_same_v<T, Point>) {
        const auto pair = read<std::vector<int>>(source, name);
        if (pair.size() != 2) reject(name, "must hold points as [x,y]");
        return Point{pair[0], pair[1]};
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
