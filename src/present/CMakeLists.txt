find_package(PkgConfig REQUIRED)
pkg_check_modules(QRencode REQUIRED IMPORTED_TARGET libqrencode)

gomoku_library(present annotate.cpp game_record.cpp names.cpp openings.cpp qr_code.cpp
  review_text.cpp)
target_link_libraries(gomoku_present PUBLIC gomoku::room gomoku::review gomoku::i18n
                                     PRIVATE PkgConfig::QRencode)
