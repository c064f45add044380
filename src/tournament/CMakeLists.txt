find_path(LEMON_INCLUDE_DIR lemon/matching.h REQUIRED)

# LEMON does not compile as C++20.
add_library(gomoku_matching STATIC matching.cpp)
set_target_properties(gomoku_matching PROPERTIES CXX_STANDARD 17)
target_include_directories(gomoku_matching SYSTEM PRIVATE ${LEMON_INCLUDE_DIR})
target_compile_definitions(gomoku_matching PRIVATE LEMON_ONLY_TEMPLATES)

gomoku_library(tournament club.cpp glicko.cpp homework.cpp pairing.cpp rating_history.cpp
               results_file.cpp standings.cpp stored_club.cpp tournament.cpp)
target_link_libraries(gomoku_tournament PUBLIC gomoku::protocol PRIVATE gomoku_matching)
