gomoku_library(cli addresses.cpp command_line.cpp config_file.cpp)
target_link_libraries(gomoku_cli PUBLIC gomoku::i18n Boost::program_options PRIVATE gomoku::protocol)
target_compile_definitions(gomoku_cli PRIVATE GOMOKU_VERSION="${PROJECT_VERSION}")
