find_package(Catch2 REQUIRED)

add_executable(gomoku-tests
  support/main.cpp support/process.cpp support/wire.cpp
  core/game_test.cpp core/notation_test.cpp core/opening_test.cpp core/renju_test.cpp
  core/rule_test.cpp
  protocol/growth_test.cpp protocol/invitation_test.cpp protocol/json_test.cpp
  protocol/reader_test.cpp
  room/clock_test.cpp room/offer_test.cpp room/policy_test.cpp room/property_test.cpp
  room/fuzz_seeds_test.cpp room/room_test.cpp room/starting_position_test.cpp
  tournament/pairing_test.cpp tournament/rating_test.cpp tournament/standings_test.cpp
  clubs/access_test.cpp clubs/club_test.cpp clubs/kill_test.cpp clubs/tournament_test.cpp
  clubs/homework_test.cpp clubs/homework_sources_test.cpp
  records/encoding_test.cpp records/formats_test.cpp records/game_tree_test.cpp
  records/limits_test.cpp records/move_list_test.cpp records/openings_test.cpp
  records/renlib_test.cpp records/round_trip_test.cpp records/sgf_test.cpp records/stream_test.cpp
  engine/brain_test.cpp engine/evaluator_test.cpp engine/player_test.cpp engine/position_test.cpp
  engine/opening_test.cpp engine/solver_test.cpp engine/threads_test.cpp
  engine/training_test.cpp engine/yixin_test.cpp
  review/cause_test.cpp review/review_test.cpp
  puzzles/checker_test.cpp puzzles/collection_test.cpp puzzles/progress_test.cpp
  store/checksum_test.cpp store/folder_test.cpp store/migrations_test.cpp
  store/upkeep_test.cpp
  relay/classic_test.cpp relay/computer_test.cpp relay/fault_test.cpp relay/limits_test.cpp
  relay/lobby_test.cpp relay/program_test.cpp relay/recovery_test.cpp relay/relay_test.cpp
  relay/checkpointer_test.cpp relay/days_test.cpp relay/players_test.cpp relay/presence_test.cpp
  relay/damage_test.cpp relay/pause_test.cpp relay/storage_test.cpp relay/subscription_test.cpp
  relay/fairness_test.cpp relay/http_test.cpp relay/output_queue_test.cpp relay/web_test.cpp
  relay/openings_test.cpp relay/analysis_queue_test.cpp relay/fair_play_test.cpp
  relay/puzzles_test.cpp relay/reviews_test.cpp
  tools/analyse_test.cpp tools/bot_test.cpp tools/command_line_test.cpp
  tools/bot_match_test.cpp tools/tournament_bot_test.cpp
  tools/backup_test.cpp tools/check_test.cpp tools/convert_test.cpp tools/games_test.cpp
  tools/judge_test.cpp tools/solve_test.cpp)
target_include_directories(gomoku-tests PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(gomoku-tests PRIVATE GOMOKU_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Optimising the tests would take far longer than running them.
target_compile_options(gomoku-tests PRIVATE -O0)
target_link_libraries(gomoku-tests PRIVATE gomoku::review gomoku::relay gomoku::training
                      Catch2::Catch2 OpenSSL::Crypto)
add_dependencies(gomoku-tests relay gomoku gomoku-mine gomoku-train pbrain-gomoku)
set(parts core protocol room tournament records engine review puzzles store relay clubs tools)

if(GOMOKU_CLIENT)
  target_sources(gomoku-tests PRIVATE
    cli/config_file_test.cpp i18n/translate_test.cpp client/preferences_test.cpp client/proxy_test.cpp
    client/connector_test.cpp
    client/tournament_client_test.cpp client/terminal/tournament_test.cpp
    client/window/tournament_test.cpp
    client/reconnect_test.cpp client/session_test.cpp client/study_test.cpp
    client/game_lists_test.cpp client/player_test.cpp client/return_test.cpp
    client/terminal/player_commands_test.cpp
    client/long_win_test.cpp client/play_from_position_test.cpp
    client/room_cases_test.cpp client/version_test.cpp client/terminal/terminal_test.cpp
    client/window/careless_test.cpp client/window/parts_test.cpp client/window/window_test.cpp
    client/proposal_draft_test.cpp client/window/opening_test.cpp
    client/solver_task_test.cpp client/study_edits_test.cpp client/window/study_test.cpp
    client/puzzle_play_test.cpp client/puzzle_trainer_test.cpp client/window/learn_test.cpp
    client/homework_test.cpp
    release/library_test.cpp release/names.cpp release/stored_test.cpp release/transcript_test.cpp)
  target_link_libraries(gomoku-tests PRIVATE gomoku::window gomoku::cli)
  add_dependencies(gomoku-tests gomoku-client)
  list(APPEND parts cli i18n client terminal window release)

  add_test(NAME translations
           COMMAND ${CMAKE_COMMAND} -DTEMPLATE=${PROJECT_BINARY_DIR}/gomoku.pot
                   -P cmake/CheckTranslations.cmake
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  file(GLOB page_tests CONFIGURE_DEPENDS web/*.test.js)
  if(GOMOKU_SANITIZE)
    # These are slow, and ask nothing of the relay that the others do not.
    list(FILTER page_tests EXCLUDE REGEX "/(layout|touch)\\.test\\.js$")
  endif()
  add_test(NAME web COMMAND node --test --test-reporter=spec --test-concurrency=1
           ${page_tests}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(web PROPERTIES ENVIRONMENT GOMOKU_PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
                       TIMEOUT 1800)
endif()

# One unit a folder. Catch2's main, and the programs that stand for a release's users, stay apart.
get_target_property(sources gomoku-tests SOURCES)
list(REMOVE_ITEM sources support/main.cpp release/library_test.cpp release/names.cpp)
foreach(source IN LISTS sources)
  string(REGEX MATCH "^[a-z0-9]+" folder ${source})
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
set_target_properties(gomoku-tests PROPERTIES UNITY_BUILD_MODE GROUP)

foreach(part IN LISTS parts)
  add_test(NAME ${part} COMMAND gomoku-tests "[${part}]")
  set_tests_properties(${part} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran")
endforeach()

# Without libFuzzer these are only compiled, which keeps them from rotting.
function(gomoku_fuzzer name source library)
  if(GOMOKU_SANITIZE MATCHES fuzzer)
    add_executable(fuzz-${name} fuzz/${source}.cpp)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz-${name} OBJECT fuzz/${source}.cpp)
  endif()
  target_include_directories(fuzz-${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(fuzz-${name} PRIVATE ${library})
endfunction()

foreach(target classic lines room)
  gomoku_fuzzer(${target} ${target} gomoku::relay)
endforeach()
gomoku_fuzzer(club club gomoku::tournament)

set(formats sgf)
if(GOMOKU_SANITIZE MATCHES fuzzer)
  list(APPEND formats c5 json lib moves playok pos psq rec rif)
endif()
foreach(format IN LISTS formats)
  gomoku_fuzzer(${format} records gomoku::records)
  target_compile_definitions(fuzz-${format} PRIVATE GOMOKU_FORMAT=${format})
endforeach()

# test/package/check builds this against the installed libraries; here it is only compiled.
add_library(consumer OBJECT package/consumer/main.cpp)
target_link_libraries(consumer PRIVATE gomoku::records)
