gomoku_library(protocol classic.cpp club_checks.cpp command_json.cpp invitation.cpp line_reader.cpp
               message_json.cpp policy.cpp proxy_header.cpp room_action.cpp room_code.cpp schema.cpp settings.cpp)
target_link_libraries(gomoku_protocol PUBLIC gomoku::core Boost::json)
