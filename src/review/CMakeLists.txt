gomoku_library(review line.cpp proving_search.cpp review.cpp)
target_link_libraries(gomoku_review PUBLIC gomoku::records gomoku::engine)
