#include "gomoku/cli/addresses.hpp"

#include "gomoku/protocol/invitation.hpp"
#include "gomoku/protocol/limits.hpp"

namespace gomoku::cli {

std::uint16_t port(const po::variables_map& values, int least) {
    if (values.contains("port"))
        return static_cast<std::uint16_t>(bounded(values, "port", least, 65535));
    return values.contains("tls") ? default_tls_port : default_port;
}

std::string page(const po::variables_map& values) {
    if (!values.contains("public-url")) return std::string(page_is_here);
    const auto& typed = values["public-url"].as<std::string>();
    if (const auto url = canonical_page_url(typed)) return *url;
    throw UsageError("--public-url takes an address such as https://example.org/, not '" + typed +
                     "'");
}

}  // namespace gomoku::cli
