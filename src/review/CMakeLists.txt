gomoku_library(review cause.cpp line.cpp position.cpp proving_search.cpp review.cpp threats.cpp)
target_link_libraries(gomoku_review PUBLIC gomoku::records gomoku::engine)
