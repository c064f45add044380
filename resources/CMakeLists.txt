find_package(Gettext REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)

file(GLOB media CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} backgrounds/* sounds/*)
foreach(file IN LISTS media)
  configure_file(${file} ${GOMOKU_SHARE_DIR}/${file} COPYONLY)
endforeach()

file(GLOB translations CONFIGURE_DEPENDS translations/*.po)
foreach(translation IN LISTS translations)
  cmake_path(GET translation STEM language)
  set(folder ${GOMOKU_SHARE_DIR}/locale/${language}/LC_MESSAGES)
  add_custom_command(OUTPUT ${folder}/gomoku.mo
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${GETTEXT_MSGFMT_EXECUTABLE} -o ${folder}/gomoku.mo ${translation}
    DEPENDS ${translation} VERBATIM)
  list(APPEND catalogues ${folder}/gomoku.mo)
endforeach()
add_custom_target(gomoku_resources DEPENDS ${catalogues})

# The pictures and sounds are kept ready-made; this is their source.
if(GOMOKU_TESTS)
  add_executable(make-resources generator/main.cpp generator/pictures.cpp generator/sounds.cpp)
  target_link_libraries(make-resources PRIVATE sfml-graphics sfml-audio)
  target_compile_features(make-resources PRIVATE cxx_std_20)
  set_target_properties(make-resources PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()
