gomoku_library(room etiquette.cpp fold.cpp objection.cpp permitted.cpp room.cpp
               room_state.cpp ruling.cpp snapshot.cpp)
target_link_libraries(gomoku_room PUBLIC gomoku::protocol)
