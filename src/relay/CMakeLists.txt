gomoku_library(relay classic_interpreter.cpp classic_session.cpp link.cpp listen.cpp lobby.cpp
               native_session.cpp participant.cpp relay.cpp secrets.cpp table.cpp)
target_link_libraries(gomoku_relay PUBLIC gomoku::room spdlog::spdlog Threads::Threads
                                   PRIVATE Boost::headers)

add_executable(relay main.cpp)
target_link_libraries(relay PRIVATE gomoku::relay gomoku::cli)
