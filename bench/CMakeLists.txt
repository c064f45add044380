find_package(fmt REQUIRED)

add_executable(bench-levels levels.cpp)
target_include_directories(bench-levels PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bench-levels PRIVATE gomoku::training gomoku::cli)

add_executable(bench-openings openings.cpp)
target_include_directories(bench-openings PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bench-openings PRIVATE gomoku::training gomoku::cli fmt::fmt)

add_executable(bench-solver solver.cpp)
target_include_directories(bench-solver PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bench-solver PRIVATE gomoku::review gomoku::cli fmt::fmt)

add_executable(bench-floor floor.cpp)
target_compile_features(bench-floor PRIVATE cxx_std_20)

add_executable(bench-relay connection.cpp load.cpp relay.cpp server.cpp)
target_link_libraries(bench-relay PRIVATE gomoku::cli fmt::fmt)
add_dependencies(bench-relay bench-floor relay)

add_executable(bench-tournament connection.cpp load.cpp server.cpp tournament.cpp)
target_include_directories(bench-tournament PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bench-tournament PRIVATE gomoku::cli gomoku::tournament fmt::fmt Threads::Threads)
add_dependencies(bench-tournament relay)

add_executable(bench-reviews connection.cpp load.cpp reviews.cpp server.cpp)
target_link_libraries(bench-reviews PRIVATE gomoku::cli gomoku::engine fmt::fmt Threads::Threads)
add_dependencies(bench-reviews relay)

add_executable(bench-archive archive.cpp server.cpp)
target_include_directories(bench-archive PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bench-archive PRIVATE gomoku::client gomoku::cli)
add_dependencies(bench-archive relay)

find_package(pugixml REQUIRED)

add_executable(bench-records records.cpp)
target_link_libraries(bench-records PRIVATE gomoku::records fmt::fmt pugixml::pugixml)

add_executable(bench-convert convert.cpp)
target_compile_features(bench-convert PRIVATE cxx_std_20)
target_link_libraries(bench-convert PRIVATE fmt::fmt)
add_dependencies(bench-convert gomoku)
