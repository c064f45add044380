# gomoku_embed(<target> <function> [BASE <folder>] <file>...) puts files inside a target, so that a
# program is whole by itself. A file is named by its path from BASE, or else without its folder.
# It defines: std::span<const gomoku::EmbeddedFile> gomoku::<function>();
# The assembler reads them, which takes no time; a compiler needs seconds a megabyte.
function(gomoku_embed target function)
  cmake_parse_arguments(PARSE_ARGV 2 embed "" BASE "")
  set(files ${embed_UNPARSED_ARGUMENTS})
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    string(FIND "${file}" "${embed_BASE}/" base_at)
    if(embed_BASE AND base_at EQUAL 0)
      cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${embed_BASE} OUTPUT_VARIABLE name)
    endif()
    string(MAKE_C_IDENTIFIER gomoku_${function}_${name} start)
    string(APPEND contents "asm(R\"(.pushsection .rodata
.balign 64
${start}: .incbin \"${file}\"
${start}_end: .popsection)\");
extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${start}[], ${start}_end[];\n")
    string(APPEND entries "        {\"${name}\", {${start}, ${start}_end}},\n")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "gomoku/core/embedded.hpp"

@contents@
namespace gomoku {

std::span<const EmbeddedFile> @function@() {
    static const EmbeddedFile files[]{
@entries@    };
    return files;
}

}
]])
  # Link-time optimisation would part the labels from the code that names them.
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${files}" COMPILE_OPTIONS -fno-lto)
  target_sources(${target} PRIVATE ${source})
endfunction()
