#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <sstream>

#include "gomoku/client/address.hpp"
#include "gomoku/protocol/schema.hpp"

namespace gomoku {

template <>
inline constexpr auto json::schema<client::Address> = std::tuple{
    json::required("host", &client::Address::host), json::required("port", &client::Address::port),
    json::omissible("tls", &client::Address::tls)};

namespace client {

/// Nothing if the file is missing or damaged.
template <class T>
std::optional<T> read_json_file(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    try {
        return json::from_text<T>(text.str());
    } catch (const JsonError&) {
        return std::nullopt;
    }
}

}  // namespace client
}  // namespace gomoku
