find_package(Catch2 REQUIRED)

add_executable(gomoku-tests
  support/main.cpp support/process.cpp support/wire.cpp
  core/game_test.cpp core/notation_test.cpp core/renju_test.cpp core/rule_test.cpp
  protocol/json_test.cpp protocol/reader_test.cpp
  room/clock_test.cpp room/offer_test.cpp room/property_test.cpp room/room_test.cpp
  relay/classic_test.cpp relay/lobby_test.cpp relay/program_test.cpp relay/relay_test.cpp
  tools/judge_test.cpp)
target_include_directories(gomoku-tests PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(gomoku-tests PRIVATE gomoku::relay Catch2::Catch2)
add_dependencies(gomoku-tests relay gomoku)
set(parts core protocol room relay tools)

if(GOMOKU_CLIENT)
  target_sources(gomoku-tests PRIVATE
    i18n/translate_test.cpp client/preferences_test.cpp client/session_test.cpp
    client/terminal/terminal_test.cpp client/window/parts_test.cpp client/window/window_test.cpp)
  target_link_libraries(gomoku-tests PRIVATE gomoku::window)
  add_dependencies(gomoku-tests gomoku-client)
  list(APPEND parts i18n client terminal window)

  add_test(NAME translations
           COMMAND ${CMAKE_COMMAND} -DTEMPLATE=${PROJECT_BINARY_DIR}/gomoku.pot
                   -P cmake/CheckTranslations.cmake
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()

foreach(part IN LISTS parts)
  add_test(NAME ${part} COMMAND gomoku-tests "[${part}]")
  set_tests_properties(${part} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran")
endforeach()
