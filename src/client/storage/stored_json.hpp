#pragma once

#include <filesystem>
#include <optional>

#include "gomoku/client/address.hpp"
#include "gomoku/protocol/schema.hpp"

#include "stored_file.hpp"

namespace gomoku {

template <>
inline constexpr auto json::schema<client::Address> = fields(
    json::required("host", &client::Address::host), json::required("port", &client::Address::port),
    json::omissible("tls", &client::Address::tls));

namespace client {

/// Nothing if the file is missing or damaged.
template <class T>
std::optional<T> read_json_file(const std::filesystem::path& file) {
    try {
        return json::from_text<T>(read_whole_file(file).value_or(""));
    } catch (const JsonError&) {
        return std::nullopt;
    }
}

}  // namespace client
}  // namespace gomoku
