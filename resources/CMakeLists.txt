# What the window reads at run time. The page, the catalogues and the weights are inside the programs.
file(GLOB media CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} backgrounds/* sounds/*)
foreach(file IN LISTS media)
  configure_file(${file} ${GOMOKU_SHARE_DIR}/${file} COPYONLY)
endforeach()

# The pictures and sounds are kept ready-made; this is their source.
if(GOMOKU_TESTS)
  find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
  add_executable(make-resources generator/main.cpp generator/pictures.cpp generator/sounds.cpp)
  target_link_libraries(make-resources PRIVATE sfml-graphics sfml-audio)
  target_compile_features(make-resources PRIVATE cxx_std_20)
  set_target_properties(make-resources PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()
