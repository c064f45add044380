find_package(fmt REQUIRED)

# Optimised less, for a shorter first build. Moves outside a club do not pass through these.
add_library(gomoku_relay_clubs OBJECT
  analysis/analysis_queue.cpp analysis/fair_play.cpp analysis/learning.cpp analysis/lesson.cpp
  analysis/positions.cpp analysis/problem_file.cpp analysis/progress_store.cpp
  analysis/puzzle_steps.cpp analysis/reviews.cpp analysis/stored_review.cpp analysis/views.cpp
  clubs/club_commands.cpp clubs/club_registry.cpp clubs/club_rooms.cpp clubs/club_views.cpp
  clubs/clubs.cpp clubs/feeds.cpp clubs/club_admission.cpp clubs/membership.cpp clubs/rounds.cpp
  clubs/assignments.cpp clubs/homework_attempts.cpp clubs/homework_drafts.cpp
  clubs/homework_jobs.cpp
  clubs/tournament_commands.cpp clubs/exports.cpp clubs/tournament_views.cpp)
target_compile_options(gomoku_relay_clubs PRIVATE $<$<CONFIG:Release>:-O1>)
target_include_directories(gomoku_relay_clubs PRIVATE ${PROJECT_SOURCE_DIR}/src)

gomoku_library(relay $<TARGET_OBJECTS:gomoku_relay_clubs>
  classic/classic_adapter.cpp classic/classic_session.cpp
  http/http_session.cpp http/site.cpp http/page_files.cpp http/same_origin.cpp http/web_session.cpp
  journal/checkpointer.cpp journal/durable_journal.cpp journal/saved_room.cpp
  journal/worker_thread.cpp
  lobby/admission.cpp lobby/lobby.cpp
  net/connection_limits.cpp net/dispatcher.cpp net/json_session.cpp net/listen.cpp
  net/native_session.cpp net/origin.cpp net/peer_socket.cpp
  players/game_lists.cpp players/game_summary.cpp players/players.cpp
  rooms/abandoned_rooms.cpp rooms/audience.cpp rooms/computer_limit.cpp rooms/computers.cpp
  rooms/games_in_play.cpp rooms/guess_limit.cpp rooms/guidance.cpp rooms/hints.cpp
  rooms/lifetime.cpp rooms/live_room.cpp rooms/outbox.cpp rooms/presence.cpp rooms/public_rooms.cpp
  rooms/room_registry.cpp rooms/scheduler.cpp rooms/search_pool.cpp rooms/seating.cpp
  rooms/sleeping_rooms.cpp
  metrics.cpp relay.cpp running_clock.cpp secrets.cpp)
foreach(target gomoku_relay gomoku_relay_clubs)
  target_link_libraries(${target}
    PUBLIC gomoku::present gomoku::store gomoku::tournament spdlog::spdlog Threads::Threads
    PRIVATE gomoku::engine Boost::headers fmt::fmt OpenSSL::Crypto)
endforeach()

# One unit for the files that include Asio, one for Beast, which needs over a gigabyte to compile,
# and one for the rest.
get_target_property(sources gomoku_relay SOURCES)
list(FILTER sources INCLUDE REGEX "\\.cpp$")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP rooms)
list(FILTER sources INCLUDE REGEX "^(net/|classic/|relay.cpp)")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP net)
set_source_files_properties(http/http_session.cpp http/web_session.cpp PROPERTIES UNITY_GROUP http)
set_target_properties(gomoku_relay PROPERTIES UNITY_BUILD_MODE GROUP)

include(${PROJECT_SOURCE_DIR}/cmake/Page.cmake)
gomoku_embed_page(gomoku_relay)

add_executable(relay main.cpp)
target_link_libraries(relay PRIVATE gomoku::relay gomoku::cli)
