find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS locale)
find_package(fmt REQUIRED)
find_package(Gettext REQUIRED)

gomoku_library(i18n translate.cpp)
target_link_libraries(gomoku_i18n PUBLIC gomoku::core fmt::fmt PRIVATE Boost::locale)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.po)
foreach(translation IN LISTS translations)
  cmake_path(GET translation STEM language)
  set(folder ${GOMOKU_SHARE_DIR}/locale/${language}/LC_MESSAGES)
  add_custom_command(OUTPUT ${language}.mo
    COMMAND ${GETTEXT_MSGFMT_EXECUTABLE} -o ${language}.mo ${translation}
    COMMAND ${CMAKE_COMMAND} -E copy ${language}.mo ${folder}/gomoku.mo
    DEPENDS ${translation} VERBATIM)
  list(APPEND catalogues ${CMAKE_CURRENT_BINARY_DIR}/${language}.mo)
endforeach()
gomoku_embed(gomoku_i18n catalogue_files ${catalogues})
