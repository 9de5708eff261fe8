# Emscripten, without its wrapper round the compiler, which takes longer to start than most of our
# files take to compile. `emcc` says which clang to run and with what flags, and does the linking.
find_program(EMCC emcc)
if(NOT EMCC)
  message(FATAL_ERROR "The page that `ferz share` writes needs Emscripten, and there is no `emcc` "
                      "on the PATH. On Debian and Ubuntu, the package is `emscripten`.")
endif()

function(read_output variable)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE
                  RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "This failed: ${ARGN}")
  endif()
  set(${variable} "${output}" PARENT_SCOPE)
endfunction()

get_filename_component(programs ${EMCC} DIRECTORY)
read_output(emscripten_dir ${programs}/em-config EMSCRIPTEN_ROOT)
read_output(emscripten_flags ${EMCC} --cflags)
read_output(resources ${EMCC} -print-resource-dir -E -x c /dev/null) # LLVM/lib/clang/VERSION
get_filename_component(CMAKE_C_COMPILER ${resources}/../../../bin/clang ABSOLUTE)

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER_TARGET wasm32-unknown-emscripten)
set(CMAKE_C_COMPILER_FORCED ON)
set(CMAKE_C_FLAGS "${emscripten_flags}") # and none of the environment's, which are for this machine
# Debian's linker runs Node, which finds Debian's modules only if it is Debian's own.
set(CMAKE_C_LINK_EXECUTABLE "\"${CMAKE_COMMAND}\" -E env NODE_PATH=/usr/share/nodejs \"${EMCC}\" \
<OBJECTS> <LINK_LIBRARIES> -o <TARGET>")
