# The routes of service/ as WebAssembly, and the page round it. The main build's target
# `share_page` builds this.
cmake_minimum_required(VERSION 3.16)
include(toolchain.cmake)
project(ferz_wasm LANGUAGES C)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_program(ESBUILD esbuild)
if(NOT ESBUILD OR NOT FERZ_CODEMIRROR OR NOT FERZ_CODEMIRROR_LICENCE)
  message(FATAL_ERROR "The page that `ferz share` writes needs esbuild on the PATH, and CodeMirror 5 "
                      "with its licence in -DFERZ_CODEMIRROR=DIR. On Debian and Ubuntu, the packages "
                      "are `esbuild` and `libjs-codemirror`.")
endif()
get_filename_component(interpreter .. ABSOLUTE)
get_filename_component(root ../.. ABSOLUTE)

# Chrome, Firefox and Safari have all had these since 2023.
set(features -mbulk-memory -mnontrapping-fptoint -msign-ext -msimd128)
add_compile_options(${features} -ffile-prefix-map=${root}= -ffile-prefix-map=${FERZ_WASM_SOURCES}=)
add_compile_definitions(NDEBUG)
include(libraries.cmake)

# What follows is our own C.
add_library(own INTERFACE)
target_include_directories(own INTERFACE ${interpreter})
target_compile_definitions(own INTERFACE _XOPEN_SOURCE=700 FERZ_VERSION="${FERZ_VERSION}")
target_compile_options(own INTERFACE -std=c11 -Wall -Wextra $<$<BOOL:${FERZ_WERROR}>:-Werror>)
target_link_libraries(own INTERFACE libyaml pcre2 jansson)

function(add_folders name optimisation)
  list(TRANSFORM ARGN REPLACE ".+" "${interpreter}/\\0/*.c")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  list(FILTER files EXCLUDE REGEX "/kernel\\.c$|/tools/(match|solve)/[^/]*$")
  add_library(${name} OBJECT ${files})
  target_compile_options(${name} PRIVATE ${optimisation})
  target_link_libraries(${name} PRIVATE own)
endfunction()

add_folders(hot -O2 game engine families endgame)
add_folders(cold -Oz base load compile words referee notation draw book json tools service wasm)
set_property(SOURCE ${interpreter}/base/os.c PROPERTY COMPILE_DEFINITIONS _GNU_SOURCE)
set(data /ferz) # in the module's own file system
set_property(SOURCE ${interpreter}/load/folders.c PROPERTY COMPILE_DEFINITIONS
             FERZ_BIN_TO_DATA="" FERZ_LIB_TO_DATA="" FERZ_BUILD_DIR=""
             FERZ_DATA_DIR="${data}" FERZ_SOURCE_DIR="${data}")

add_executable(ferz)
file(GLOB_RECURSE kernel_sources CONFIGURE_DEPENDS ${interpreter}/kernel.c)
foreach(words 1 2 4)
  add_library(kernel_${words} OBJECT ${kernel_sources})
  target_compile_definitions(kernel_${words} PRIVATE SET_WORDS=${words} KERNEL_BUILD=plain_${words})
  target_compile_options(kernel_${words} PRIVATE -O2 -fno-vectorize)
  target_link_libraries(kernel_${words} PRIVATE own)
  target_link_libraries(ferz PRIVATE kernel_${words})
endforeach()
target_link_libraries(ferz PRIVATE hot cold libyaml pcre2 jansson)

# A changed list of files changes this one, so a file that is gone or renamed relinks too.
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS ${root}/rules/* ${root}/variants/*)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/data.txt CONTENT "${data_files}")
set_target_properties(ferz PROPERTIES SUFFIX .js
                      LINK_DEPENDS "${data_files};${PROJECT_BINARY_DIR}/data.txt")

string(REPLACE @ @@ from ${root})
set(exports _malloc,_free,_wasm_open,_wasm_answer,_wasm_prove,_wasm_perft)
target_link_libraries(ferz PRIVATE -O1 ${features} --no-entry -Wl,--compress-relocations,--strip-debug
  "--embed-file \"${from}/rules@${data}/rules\"" "--embed-file \"${from}/variants@${data}/variants\""
  -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=FS
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sEXPORT_NAME=createFerz -sENVIRONMENT=web
  -sINCOMING_MODULE_JS_API=instantiateWasm,preRun -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT -sASSERTIONS=0
  -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB)
# Each page brings the learnt files of its own games.
target_link_libraries(ferz PRIVATE "--exclude-file \"*.learnt\"")

add_custom_command(OUTPUT notices.txt
                   COMMAND Python3::Interpreter ${root}/packaging/wasm/notices.py
                           ${FERZ_WASM_SOURCES} ${emscripten_dir} notices.txt
                   DEPENDS ${root}/packaging/wasm/notices.py VERBATIM)

file(GLOB_RECURSE page_files CONFIGURE_DEPENDS ${interpreter}/web/page/* *.js)
add_custom_command(OUTPUT ${FERZ_SHARE_PAGE}
                   COMMAND Python3::Interpreter ${root}/packaging/wasm/bundle.py
                           --page ${interpreter}/web/page --wasm ${PROJECT_BINARY_DIR}
                           --codemirror ${FERZ_CODEMIRROR}
                           --codemirror-licence ${FERZ_CODEMIRROR_LICENCE} --out ${FERZ_SHARE_PAGE}
                   DEPENDS ferz notices.txt ${page_files} ${root}/packaging/wasm/bundle.py VERBATIM)
add_custom_target(page ALL DEPENDS ${FERZ_SHARE_PAGE})
