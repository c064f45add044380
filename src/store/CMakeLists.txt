find_package(SQLite3 3.38 REQUIRED)
find_package(ZLIB REQUIRED)
# A later CMake has renamed it.
if(NOT TARGET SQLite3::SQLite3)
  add_library(SQLite3::SQLite3 ALIAS SQLite::SQLite3)
endif()

gomoku_library(store
  archive_tables.cpp backup.cpp backup_draft.cpp checksum.cpp club_table.cpp database.cpp
  examination.cpp folder.cpp game_search.cpp games_file.cpp log_table.cpp migrations.cpp read_only_file.cpp relay_lock.cpp
  sqlite.cpp startup_check.cpp wal_checkpointer.cpp wal_file.cpp)
target_link_libraries(gomoku_store PUBLIC gomoku::core PRIVATE SQLite3::SQLite3 Threads::Threads ZLIB::ZLIB)
