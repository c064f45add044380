gomoku_library(room bot_policy.cpp fold.cpp objection.cpp permitted.cpp room.cpp
               room_state.cpp event_builder.cpp snapshot.cpp stored_room.cpp)
target_link_libraries(gomoku_room PUBLIC gomoku::protocol)
