# The libraries, from their upstream sources. Their own builds would spend longer probing the
# compiler than these few files take.
set(sources ${FERZ_WASM_SOURCES})
set(missing)
foreach(name libyaml pcre2 jansson)
  if(NOT IS_DIRECTORY ${sources}/${name})
    list(APPEND missing ${name})
  endif()
endforeach()
if(missing)
  list(JOIN missing ", " names)
  message(STATUS "Fetching the sources of ${names} into ${sources}")
  execute_process(COMMAND ${Python3_EXECUTABLE} ${root}/packaging/wasm/fetch_sources.py
                          ${sources} ${missing} RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "The WebAssembly needs the sources of ${names}. Unpack a release of each, "
                        "in a folder of just that name, in ${sources}; or give CMake another place "
                        "for them with -DFERZ_WASM_SOURCES=DIR.")
  endif()
endif()

# Takes the names of files in its src/. The headers that a build makes go in a folder of its name.
function(add_upstream name)
  list(TRANSFORM ARGN REPLACE ".+" "${sources}/${name}/src/\\0.c")
  add_library(${name} OBJECT ${ARGN})
  target_include_directories(${name} SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/${name})
  target_compile_options(${name} PRIVATE -Oz -w)
endfunction()

add_upstream(libyaml api emitter parser reader scanner writer)
target_include_directories(libyaml SYSTEM PUBLIC ${sources}/libyaml/include)
target_compile_definitions(libyaml PRIVATE YAML_VERSION_STRING="" YAML_VERSION_MAJOR=0
                                           YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0)

# Our patterns match bytes, so this has no Unicode tables. Later releases have more files.
file(GLOB pcre2_files RELATIVE ${sources}/pcre2/src ${sources}/pcre2/src/pcre2_*.c)
list(FILTER pcre2_files EXCLUDE REGEX "chartables|convert|dfa|dftables|fuzz|jit|print|subst|ucpt")
list(TRANSFORM pcre2_files REPLACE "\\.c$" "")
add_upstream(pcre2 ${pcre2_files})
configure_file(${sources}/pcre2/src/config.h.generic pcre2/private/config.h COPYONLY)
configure_file(${sources}/pcre2/src/pcre2.h.generic pcre2/pcre2.h COPYONLY)
configure_file(${sources}/pcre2/src/pcre2_chartables.c.dist pcre2/chartables.c COPYONLY)
target_sources(pcre2 PRIVATE ${PROJECT_BINARY_DIR}/pcre2/chartables.c)
target_include_directories(pcre2 PRIVATE ${PROJECT_BINARY_DIR}/pcre2/private ${sources}/pcre2/src)
target_compile_definitions(pcre2 PRIVATE HAVE_CONFIG_H HAVE_MEMMOVE PCRE2_CODE_UNIT_WIDTH=8)

add_upstream(jansson dump error hashtable hashtable_seed load memory pack_unpack strbuffer strconv
             utf value)
set(json_inline inline)
set(json_have_long_long 1)
foreach(feature localeconv atomic_builtins sync_builtins)
  set(json_have_${feature} 0)
endforeach()
configure_file(${sources}/jansson/src/jansson_config.h.in jansson/jansson_config.h @ONLY)
file(GENERATE OUTPUT jansson/jansson_private_config.h CONTENT "")
target_include_directories(jansson SYSTEM PUBLIC ${sources}/jansson/src)
target_compile_definitions(jansson PRIVATE HAVE_STDINT_H HAVE_UNISTD_H)
