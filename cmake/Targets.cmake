# What every target of the project has in common.

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# The programs look for their resources in ../share/gomoku, as they would once installed.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(GOMOKU_SHARE_DIR ${PROJECT_BINARY_DIR}/share/gomoku)

# Leaving trailing members to their defaults is the style here, hence the one exception.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)

# Most of a file's time goes on the headers of Boost and the standard library, so each target is
# compiled as one unit. Its files therefore share one anonymous namespace.
option(CMAKE_UNITY_BUILD "Compile each target as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# g++ takes a unit's files for headers, and warns of their private types.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

if(MINGW)
  # g++ spills AVX registers with aligned moves, to a stack that Win64 aligns to only 16 bytes.
  add_compile_options(-Wa,-muse-unaligned-vector-move)
  # The search recurses, so every thread gets as much stack as on Linux.
  add_link_options(LINKER:--stack,8388608)
endif()

if(GOMOKU_SANITIZE)
  add_compile_options(-fsanitize=${GOMOKU_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${GOMOKU_SANITIZE})
endif()

# gomoku_library(<part> <source>...) makes the static library gomoku::<part>.
function(gomoku_library part)
  add_library(gomoku_${part} STATIC ${ARGN})
  add_library(gomoku::${part} ALIAS gomoku_${part})
  set_target_properties(gomoku_${part} PROPERTIES EXPORT_NAME ${part})
  target_include_directories(gomoku_${part} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                   $<INSTALL_INTERFACE:include>)
  target_include_directories(gomoku_${part} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_features(gomoku_${part} PUBLIC cxx_std_20)
endfunction()
