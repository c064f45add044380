#pragma once

namespace gomoku::engine {

/// While it is set, this thread's searches and proofs offer its processor every few dozen nodes.
/// Linux gives even an idle-class thread a turn now and then, which otherwise lasts a whole tick.
inline thread_local bool yields_while_searching = false;

}  // namespace gomoku::engine
