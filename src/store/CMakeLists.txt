find_package(SQLite3 3.33 REQUIRED)

gomoku_library(store database.cpp folder.cpp sqlite.cpp)
target_link_libraries(gomoku_store PUBLIC gomoku::core PRIVATE SQLite::SQLite3)
