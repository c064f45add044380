# gomoku_embed_page(<target>) puts all that a browser is served inside the target, as page_files().

find_package(Gettext REQUIRED)
find_program(XGETTEXT xgettext REQUIRED)
find_program(ESBUILD esbuild REQUIRED)
find_program(GZIP gzip REQUIRED)

# Adds to `assets` what the files that follow say, as <prefix><language>.po.
function(gomoku_cut_catalogues prefix)
  add_custom_command(OUTPUT ${prefix}page.pot
    COMMAND ${XGETTEXT} --from-code=UTF-8 --keyword=tr --keyword=refuse_with:2 --no-location
            --output=${prefix}page.pot ${ARGN}
    DEPENDS ${ARGN} VERBATIM)
  file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.po)
  foreach(translation IN LISTS translations)
    cmake_path(GET translation FILENAME name)
    add_custom_command(OUTPUT ${prefix}${name}
      COMMAND ${GETTEXT_MSGMERGE_EXECUTABLE} --quiet --for-msgfmt --force-po --no-wrap
              --output-file=${prefix}${name} ${translation} ${prefix}page.pot
      DEPENDS ${translation} ${prefix}page.pot VERBATIM)
    list(APPEND assets ${CMAKE_CURRENT_BINARY_DIR}/${prefix}${name})
  endforeach()
  return(PROPAGATE assets)
endfunction()

function(gomoku_embed_page target)
  set(resources ${PROJECT_SOURCE_DIR}/resources)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${resources}/web/*)
  file(GLOB assets CONFIGURE_DEPENDS ${resources}/web/*.svg ${resources}/backgrounds/*.jpg)

  # The page gets only that part of each catalogue which it can say, and a first view less still.
  set(scripts ${sources})
  list(FILTER scripts INCLUDE REGEX "\\.js$")
  # Each part's words and styles load with its first screen: see load.js.
  set(parts clubs learn homework)
  set(part_folders "club|tournament" learn homework)
  foreach(part folders IN ZIP_LISTS parts part_folders)
    set(part_scripts ${scripts})
    list(FILTER scripts EXCLUDE REGEX "/screens/(${folders})/")
    list(REMOVE_ITEM part_scripts ${scripts})
    gomoku_cut_catalogues(${part}. ${part_scripts})
  endforeach()
  gomoku_cut_catalogues("" ${scripts} ${PROJECT_SOURCE_DIR}/include/gomoku/protocol/refusal.hpp)

  # The chunks' names are known only once they are built, so the source is written then too.
  set(source ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/BundlePage.cmake)
  add_custom_command(OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DESBUILD=${ESBUILD} -DGZIP=${GZIP} -DWEB=${resources}/web
            "-DASSETS=${assets}" "-DPARTS=${parts}" -DWORK=${CMAKE_CURRENT_BINARY_DIR}/page
            -DOUTPUT=${source} -P ${script}
    DEPENDS ${sources} ${assets} ${script} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    COMMENT "Bundling the web page" VERBATIM)
  # Without a target of its own, bundling would wait for every library that the relay links.
  add_custom_target(page DEPENDS ${source})
  add_dependencies(${target} page)
  gomoku_add_embedding(${target} ${source})
endfunction()
