#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gomoku::client::window {

/// Opens links in the user's browser, by way of `xdg-open`. No call waits for it.
class Browser {
public:
    void open(const std::string& link);
    /// A link that could not be opened, once.
    std::optional<std::string> take_failure();

private:
    struct Opening {
        /// -1 if it never started.
        int process = -1;
        std::string link;
    };

    std::vector<Opening> openings_;
};

}  // namespace gomoku::client::window
