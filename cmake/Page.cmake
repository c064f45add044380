# Sets page_files to all that the relay serves to a browser.

find_package(Gettext REQUIRED)
find_program(XGETTEXT xgettext REQUIRED)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE page_scripts CONFIGURE_DEPENDS ${resources}/web/*.js)
file(GLOB page_files CONFIGURE_DEPENDS ${resources}/web/*.html ${resources}/web/*.css
     ${resources}/web/*.svg ${resources}/backgrounds/*.jpg)
list(APPEND page_files ${page_scripts})

# The page gets only that part of each catalogue which it can say.
set(speakers ${page_scripts} ${PROJECT_SOURCE_DIR}/include/gomoku/protocol/refusal.hpp)
add_custom_command(OUTPUT page.pot
  COMMAND ${XGETTEXT} --from-code=UTF-8 --keyword=tr --keyword=refuse_with:2 --no-location
          --output=page.pot ${speakers}
  DEPENDS ${speakers} VERBATIM)
file(GLOB translations CONFIGURE_DEPENDS ${resources}/translations/*.po)
foreach(translation IN LISTS translations)
  cmake_path(GET translation FILENAME name)
  add_custom_command(OUTPUT ${name}
    COMMAND ${GETTEXT_MSGMERGE_EXECUTABLE} --quiet --for-msgfmt --force-po --no-wrap
            --output-file=${name} ${translation} page.pot
    DEPENDS ${translation} page.pot VERBATIM)
  list(APPEND page_files ${CMAKE_CURRENT_BINARY_DIR}/${name})
endforeach()

# Sets compressed_page_files to the text among them, as gzip has it.
find_program(GZIP gzip REQUIRED)
set(compressed_page ${CMAKE_CURRENT_BINARY_DIR}/compressed)
set(page_texts ${page_files})
list(FILTER page_texts EXCLUDE REGEX "\\.jpg$")
foreach(file IN LISTS page_texts)
  string(REPLACE ${resources}/web/ "" name ${file})
  string(REPLACE ${CMAKE_CURRENT_BINARY_DIR}/ "" name ${name})
  cmake_path(GET name PARENT_PATH folder)
  file(MAKE_DIRECTORY ${compressed_page}/${folder})
  add_custom_command(OUTPUT ${compressed_page}/${name}
    COMMAND ${GZIP} --best --no-name --stdout ${file} > ${compressed_page}/${name}
    DEPENDS ${file} VERBATIM)
  list(APPEND compressed_page_files ${compressed_page}/${name})
endforeach()
