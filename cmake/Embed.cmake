# gomoku_embed(<target> <function> <file>...) puts files inside a target, so that a program is whole
# by itself. A file is named without its folder.
# It defines: std::span<const gomoku::EmbeddedFile> gomoku::<function>();
function(gomoku_embed target function)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  gomoku_write_embedding(${source} ${function} ${ARGN})
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${ARGN}")
  gomoku_add_embedding(${target} ${source})
endfunction()

function(gomoku_add_embedding target source)
  # Link-time optimisation would part the labels from the code that names them.
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -fno-lto)
  target_sources(${target} PRIVATE ${source})
endfunction()

# gomoku_write_embedding(<source> <function> [BASE <folder>] <file>...) only writes the source, and
# so also works in a script. With BASE, a file is named by its path from there.
# The assembler reads the files, which takes no time; a compiler needs seconds a megabyte.
function(gomoku_write_embedding source function)
  cmake_parse_arguments(PARSE_ARGV 2 embed "" BASE "")
  set(contents "")
  set(entries "")
  if(MINGW)
    # COFF has neither a stack of sections nor visibility.
    set(enter ".section .rdata,\"dr\"")
    set(leave .text)
    set(hidden "")
  else()
    set(enter ".pushsection .rodata")
    set(leave .popsection)
    set(hidden "[[gnu::visibility(\"hidden\")]] ")
  endif()
  foreach(file IN LISTS embed_UNPARSED_ARGUMENTS)
    cmake_path(GET file FILENAME name)
    if(embed_BASE)
      cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${embed_BASE} OUTPUT_VARIABLE name)
    endif()
    string(MAKE_C_IDENTIFIER gomoku_${function}_${name} start)
    string(APPEND contents "asm(R\"(${enter}
.balign 64
${start}: .incbin \"${file}\"
${start}_end: ${leave})\");
extern \"C\" ${hidden}const char ${start}[], ${start}_end[];\n")
    string(APPEND entries "        {\"${name}\", {${start}, ${start}_end}},\n")
  endforeach()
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
endfunction()
