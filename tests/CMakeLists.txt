pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
find_package(Python3 COMPONENTS Interpreter)
if(NOT CMOCKA_FOUND OR NOT Python3_FOUND)
  message(STATUS "The tests need cmocka and Python 3, so they are left out; tests/run installs both")
  return()
endif()

file(GLOB_RECURSE support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC ferz_core PkgConfig::CMOCKA)
if(FERZ_FUZZ) # the slow generator's empty lists are NULL, and clang minds their end
  target_compile_options(test_support PRIVATE -fno-sanitize=pointer-overflow)
endif()

# The time limit only stops a test that hangs.
set(hang_seconds 600)

file(GLOB unit_sources CONFIGURE_DEPENDS unit/test_*.c)
foreach(source ${unit_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT ${hang_seconds})
endforeach()

set(failing LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=mmap)
target_link_options(test_no_memory PRIVATE ${failing})

add_subdirectory(library)
add_subdirectory(fuzz)

file(GLOB tune_sources CONFIGURE_DEPENDS tune/*.c)
add_executable(tune ${tune_sources})
target_link_libraries(tune PRIVATE ferz_core)

# The interpreter itself, since a wrapper such as pyenv's takes ten times as long to start.
execute_process(COMMAND ${Python3_EXECUTABLE} -c "import sys; print(sys.executable)"
                OUTPUT_VARIABLE python OUTPUT_STRIP_TRAILING_WHITESPACE)
file(GLOB cli_tests CONFIGURE_DEPENDS cli/test_*.py)
foreach(source ${cli_tests})
  get_filename_component(name ${source} NAME_WE)
  add_test(NAME cli_${name} COMMAND ${python} -B -m unittest ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
  set_tests_properties(cli_${name} PROPERTIES TIMEOUT ${hang_seconds} ENVIRONMENT
                       "FERZ=${PROJECT_BINARY_DIR}/ferz;FERZ_SANITIZE=${FERZ_SANITIZE}")
  if(FERZ_WASM)
    set_property(TEST cli_${name} APPEND PROPERTY ENVIRONMENT FERZ_WASM=${PROJECT_BINARY_DIR}/wasm)
  endif()
endforeach()

# A browser costs too much to run twice. Under the sanitizers, the cli tests cover the server.
find_program(NODE node)
if(NOT NODE OR NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/browser/node_modules/playwright-core)
  message(STATUS "The browser tests need Node.js and npm's packages; tests/run installs them")
elseif(NOT FERZ_SANITIZE)
  add_test(NAME browser COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/browser/main.js)
  set(browser_tests browser)
  if(FERZ_WASM)
    add_test(NAME browser_shared COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/browser/main.js shared)
    list(APPEND browser_tests browser_shared)
  endif()
  set_tests_properties(${browser_tests} PROPERTIES TIMEOUT ${hang_seconds}
                                                   ENVIRONMENT FERZ=${PROJECT_BINARY_DIR}/ferz)
endif()

# The longest first. In a new build CTest knows no times, and would end with one core on the browser.
set(cost 1000)
foreach(name browser browser_shared cli_test_match cli_test_diff cli_test_new test_solve_random
             test_dead)
  if(TEST ${name})
    set_tests_properties(${name} PROPERTIES COST ${cost})
  endif()
  math(EXPR cost "${cost} - 1")
endforeach()
