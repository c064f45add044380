find_package(SQLite3 3.36 REQUIRED)
# A later CMake has renamed it.
if(NOT TARGET SQLite3::SQLite3)
  add_library(SQLite3::SQLite3 ALIAS SQLite::SQLite3)
endif()

gomoku_library(store archive_tables.cpp database.cpp folder.cpp games_file.cpp migrations.cpp sqlite.cpp)
target_link_libraries(gomoku_store PUBLIC gomoku::core PRIVATE SQLite3::SQLite3)
