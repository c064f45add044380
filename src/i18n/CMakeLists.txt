find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS locale)
find_package(fmt REQUIRED)

gomoku_library(i18n translate.cpp)
target_link_libraries(gomoku_i18n PUBLIC gomoku::core fmt::fmt PRIVATE Boost::locale)
