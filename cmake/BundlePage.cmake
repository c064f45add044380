# Bundles the page in WEB, with the ASSETS, and writes the source OUTPUT that embeds it. Page.cmake
# runs this. The result, in WORK/site, is index.html and one folder that is named by its contents'
# hash, so that a browser can keep those for good. Each text also has a copy that ends in .gz.

cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/Embed.cmake)

set(site ${WORK}/site)
set(esbuild ${ESBUILD} --minify --target=safari15 --charset=utf8 --log-level=warning)

# Sets `outputs` to esbuild's description of the chunks.
function(bundle_scripts from)
  file(REMOVE_RECURSE ${WORK}/bundle)
  execute_process(
    COMMAND ${esbuild} main.js --bundle --splitting --format=esm --outdir=${WORK}/bundle
            --metafile=${WORK}/bundle.json
    WORKING_DIRECTORY ${from} COMMAND_ERROR_IS_FATAL ANY)
  file(READ ${WORK}/bundle.json description)
  string(JSON outputs GET "${description}" outputs)
  return(PROPAGATE outputs)
endfunction()

# Sets `keys` to those of the JSON object at that path in `outputs`.
function(find_keys)
  set(keys "")
  string(JSON left LENGTH "${outputs}" ${ARGN})
  while(left GREATER 0)
    math(EXPR left "${left} - 1")
    string(JSON key MEMBER "${outputs}" ${ARGN} ${left})
    list(PREPEND keys ${key})
  endwhile()
  return(PROPAGATE keys)
endfunction()

# Sets `entries` to main.js and the modules that are imported dynamically, and `entry_chunks` to theirs.
function(find_entries)
  set(entries "")
  set(entry_chunks "")
  find_keys()
  foreach(chunk IN LISTS keys)
    string(JSON entry ERROR_VARIABLE is_shared GET "${outputs}" ${chunk} entryPoint)
    if(NOT is_shared)
      list(APPEND entries ${entry})
      list(APPEND entry_chunks ${chunk})
    endif()
  endforeach()
  return(PROPAGATE entries entry_chunks)
endfunction()

# Sets `own` to an entry's chunk, and `imported` to all those that it cannot run without.
function(find_chunks entry)
  list(FIND entries ${entry} index)
  if(index EQUAL -1)
    message(FATAL_ERROR "index.html preloads ${entry}, which nothing imports dynamically")
  endif()
  list(GET entry_chunks ${index} own)
  set(imported "")
  string(JSON left LENGTH "${outputs}" ${own} imports)
  while(left GREATER 0)
    math(EXPR left "${left} - 1")
    string(JSON kind GET "${outputs}" ${own} imports ${left} kind)
    string(JSON chunk GET "${outputs}" ${own} imports ${left} path)
    if(kind STREQUAL import-statement)
      list(APPEND imported ${chunk})
    endif()
  endwhile()
  return(PROPAGATE own imported)
endfunction()

file(REMOVE_RECURSE ${WORK} ${OUTPUT})
file(COPY ${WEB}/ DESTINATION ${WORK}/web NO_SOURCE_PERMISSIONS)
file(READ ${WEB}/index.html page)
string(REGEX MATCHALL "@[^@\" ]+\\.js@" first_screens "${page}")
string(REPLACE @ "" first_screens "${first_screens}")

# esbuild makes a chunk for each set of screens that share a module, which comes to a dozen requests.
# So a second pass has every screen import all that the first screens share, which makes that one.
bundle_scripts(${WEB})
find_entries()
set(shared "")
foreach(screen IN LISTS first_screens)
  find_chunks(${screen})
  foreach(chunk IN LISTS imported)
    find_keys(${chunk} inputs)
    list(APPEND shared ${keys})
  endforeach()
endforeach()
foreach(entry IN LISTS entries)
  if(NOT entry IN_LIST shared)
    foreach(module IN LISTS shared)
      file(APPEND ${WORK}/web/${entry} "\nimport \"${WORK}/web/${module}\";")
    endforeach()
  endif()
endforeach()
bundle_scripts(${WORK}/web)
find_entries()

list(TRANSFORM PARTS APPEND .css OUTPUT_VARIABLE part_styles)
execute_process(
  COMMAND ${esbuild} page.css ${part_styles} --bundle --external:*.jpg --external:*.svg
          --outdir=${WORK}/bundle
  WORKING_DIRECTORY ${WEB} COMMAND_ERROR_IS_FATAL ANY)
file(COPY ${ASSETS} DESTINATION ${WORK}/bundle NO_SOURCE_PERMISSIONS)

file(GLOB files RELATIVE ${WORK}/bundle ${WORK}/bundle/*)
foreach(file IN LISTS files)
  file(SHA256 ${WORK}/bundle/${file} hash)
  string(APPEND hashes "${file} ${hash}\n")
endforeach()
string(SHA256 folder "${hashes}")
string(SUBSTRING ${folder} 0 12 folder)
set(folder static/${folder})
file(MAKE_DIRECTORY ${site}/static)
file(RENAME ${WORK}/bundle ${site}/${folder})

foreach(screen IN LISTS first_screens)
  find_chunks(${screen})
  set(chunks ${own} ${imported})
  list(TRANSFORM chunks REPLACE "^.*/" "")
  list(JOIN chunks " " chunks)
  string(REPLACE "@${screen}@" "${chunks}" page "${page}")
endforeach()
execute_process(COMMAND ${esbuild} --format=iife INPUT_FILE ${WEB}/loader.js OUTPUT_VARIABLE loader
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "@folder@" ${folder} page "${page}")
string(REGEX REPLACE "\n +" "\n" page "${page}")
string(REPLACE "/* loader.js */" "${loader}" page "${page}")
file(WRITE ${site}/index.html "${page}")

file(GLOB_RECURSE texts ${site}/*)
list(FILTER texts EXCLUDE REGEX "\\.jpg$")
execute_process(COMMAND ${GZIP} --best --no-name --keep ${texts} COMMAND_ERROR_IS_FATAL ANY)
file(GLOB_RECURSE files ${site}/*)
gomoku_write_embedding(${OUTPUT} page_files BASE ${site} ${files})
