# gomoku_embed_page(<target>) puts all that a browser is served inside the target, as page_files().

find_package(Gettext REQUIRED)
find_program(XGETTEXT xgettext REQUIRED)
find_program(ESBUILD esbuild REQUIRED)
find_program(GZIP gzip REQUIRED)

function(gomoku_embed_page target)
  set(resources ${PROJECT_SOURCE_DIR}/resources)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${resources}/web/*)
  file(GLOB assets CONFIGURE_DEPENDS ${resources}/web/*.svg ${resources}/backgrounds/*.jpg)

  # The page gets only that part of each catalogue which it can say.
  set(speakers ${sources})
  list(FILTER speakers INCLUDE REGEX "\\.js$")
  list(APPEND speakers ${PROJECT_SOURCE_DIR}/include/gomoku/protocol/refusal.hpp)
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
    list(APPEND assets ${CMAKE_CURRENT_BINARY_DIR}/${name})
  endforeach()

  # The chunks' names are known only once they are built, so the source is written then too.
  set(source ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/BundlePage.cmake)
  add_custom_command(OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DESBUILD=${ESBUILD} -DGZIP=${GZIP} -DWEB=${resources}/web
            "-DASSETS=${assets}" -DWORK=${CMAKE_CURRENT_BINARY_DIR}/page -DOUTPUT=${source}
            -P ${script}
    DEPENDS ${sources} ${assets} ${script} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    COMMENT "Bundling the web page" VERBATIM)
  gomoku_add_embedding(${target} ${source})
endfunction()
