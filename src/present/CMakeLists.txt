find_package(PkgConfig REQUIRED)
pkg_check_modules(QRencode REQUIRED IMPORTED_TARGET libqrencode)

gomoku_library(present annotate.cpp cause_text.cpp game_record.cpp lesson.cpp names.cpp openings.cpp
  puzzle_text.cpp qr_code.cpp review_text.cpp solver_text.cpp)
target_link_libraries(gomoku_present PUBLIC gomoku::room gomoku::puzzles gomoku::i18n
                                     PRIVATE PkgConfig::QRencode)
