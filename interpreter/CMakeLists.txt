include_directories(.)

# One set of objects serves the program and both libraries. With hidden symbols, the compiler
# inlines and calls in position-independent code just as it does in a program.
set(CMAKE_C_VISIBILITY_PRESET hidden)
if(NOT FERZ_SANITIZE)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

# All that the library needs.
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS
     base/*.c load/*.c compile/*.c game/*.c words/*.c families/*.c endgame/*.c referee/*.c notation/*.c engine/*.c)
file(GLOB_RECURSE kernel_sources CONFIGURE_DEPENDS kernel.c)
list(FILTER engine_sources EXCLUDE REGEX "/kernel\\.c$")

if(APPLE)
  set(iconv_library iconv) # elsewhere it is a part of the C library
endif()
add_library(ferz_engine STATIC ${engine_sources})
target_include_directories(ferz_engine PUBLIC .)
target_compile_definitions(ferz_engine PUBLIC FERZ_VERSION="${PROJECT_VERSION}")
target_link_libraries(ferz_engine PUBLIC PkgConfig::YAML PkgConfig::PCRE2 Threads::Threads m
                                         ${CMAKE_DL_LIBS} ${iconv_library})

set(data_dir "${CMAKE_INSTALL_FULL_DATADIR}/ferz")
file(RELATIVE_PATH bin_to_data "${CMAKE_INSTALL_FULL_BINDIR}" "${data_dir}")
file(RELATIVE_PATH lib_to_data "${CMAKE_INSTALL_FULL_LIBDIR}" "${data_dir}")
set_property(SOURCE load/folders.c PROPERTY COMPILE_DEFINITIONS
             FERZ_BIN_TO_DATA="${bin_to_data}" FERZ_LIB_TO_DATA="${lib_to_data}"
             FERZ_DATA_DIR="${data_dir}" FERZ_BUILD_DIR="${CMAKE_BINARY_DIR}"
             FERZ_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

set_source_files_properties(base/os.c PROPERTIES COMPILE_DEFINITIONS "_GNU_SOURCE;_DARWIN_C_SOURCE")

# Below -O2, cell sets stay in memory, where the sanitizers check each word. So the code that works
# most with them runs three times as fast this way, and the rest may be built at -Og.
if(FERZ_SANITIZE MATCHES address)
  file(GLOB_RECURSE busy_sources CONFIGURE_DEPENDS
       base/*.c compile/*.c game/*.c endgame/*.c referee/*.c engine/*.c tools/diff/*.c tools/solve/*.c)
  set_source_files_properties(${busy_sources} PROPERTIES COMPILE_OPTIONS -O2)
endif()

# Their loops are to become vector code in any build that optimises.
set_source_files_properties(engine/learn/inference.c tools/learn/descent.c PROPERTIES COMPILE_OPTIONS
                            "-O3;-fno-math-errno;-fno-trapping-math")

# The hot code is built once for each width of cell set, and on x86-64 once more for processors
# with fast bit instructions. A position picks its build at run time.
function(add_kernels flavour)
  foreach(words 1 2 4)
    set(name kernel_${flavour}_${words})
    add_library(${name} OBJECT ${kernel_sources})
    target_compile_definitions(${name} PRIVATE SET_WORDS=${words} KERNEL_BUILD=${flavour}_${words})
    # Vectors made from words that were just stored one by one stall the processor.
    target_compile_options(${name} PRIVATE -fno-tree-vectorize -fno-tree-slp-vectorize ${ARGN})
    if(flavour STREQUAL bmi AND words EQUAL 4) # a whole set in one register
      target_compile_options(${name} PRIVATE -mavx2)
    endif()
    target_sources(ferz_engine PRIVATE $<TARGET_OBJECTS:${name}>)
  endforeach()
endfunction()

add_kernels(plain)
# A sanitized build leaves these out, so between the two builds the tests run both flavours.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND NOT FERZ_SANITIZE)
  add_kernels(bmi -mpopcnt -mbmi -mbmi2 -mlzcnt)
  target_compile_definitions(ferz_engine PUBLIC FERZ_BMI_KERNELS)
endif()

add_subdirectory(api)
if(FERZ_LIBRARY_ONLY)
  return()
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS draw/*.c book/*.c json/*.c tools/*.c protocol/*.c)
add_library(ferz_core STATIC ${core_sources})
target_link_libraries(ferz_core PUBLIC ferz_engine PkgConfig::JANSSON)

file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS service/*.c web/*.c)
add_library(ferz_web STATIC ${web_sources})
target_compile_definitions(ferz_web PRIVATE FERZ_PAGE_DIR="${CMAKE_CURRENT_SOURCE_DIR}/web/page")
include(web/codemirror.cmake)
set_property(SOURCE web/assets.c PROPERTY COMPILE_DEFINITIONS FERZ_PAGE_ADDITIONS="${page_additions}")
target_link_libraries(ferz_web PUBLIC ferz_core PRIVATE PkgConfig::MICROHTTPD)

# The commands are apart from `main`, since packaging/ reads their table too.
file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.c)
list(FILTER cli_sources EXCLUDE REGEX "/main\\.c$")
add_library(ferz_cli STATIC ${cli_sources})
target_link_libraries(ferz_cli PUBLIC ferz_web PkgConfig::EDIT)

add_executable(ferz cli/main.c)
target_link_libraries(ferz PRIVATE ferz_cli)
set_target_properties(ferz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Nothing links this. It shows the linters the C that only the WebAssembly has.
add_library(ferz_exports OBJECT EXCLUDE_FROM_ALL wasm/exports.c)
target_link_libraries(ferz_exports PRIVATE ferz_core)

# wasm/ is a project of its own, so nothing looks for Emscripten until this target is built.
include(ExternalProject)
ExternalProject_Add(share_page SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/wasm
                    BINARY_DIR ${PROJECT_BINARY_DIR}/wasm STAMP_DIR ${PROJECT_BINARY_DIR}/wasm/steps
                    CMAKE_ARGS -DFERZ_VERSION=${PROJECT_VERSION} -DFERZ_WERROR=${FERZ_WERROR}
                               -DFERZ_WASM_SOURCES=${FERZ_WASM_SOURCES}
                               -DFERZ_CODEMIRROR=${FERZ_CODEMIRROR}
                               -DFERZ_CODEMIRROR_LICENCE=${FERZ_CODEMIRROR_LICENCE}
                               -DFERZ_SHARE_PAGE=${PROJECT_BINARY_DIR}/share.html
                    BUILD_ALWAYS ON INSTALL_COMMAND "" EXCLUDE_FROM_ALL ON)
if(FERZ_WASM)
  set_target_properties(share_page PROPERTIES EXCLUDE_FROM_ALL OFF)
endif()
