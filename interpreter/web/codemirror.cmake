# Copies the files of CodeMirror 5 that the page names, and its licence, to `page_additions`. The
# server reads them there, and the install takes them from there. The page can do without them.
find_path(FERZ_CODEMIRROR lib/codemirror.js
          PATHS /usr/share/javascript/codemirror /usr/local/share/javascript/codemirror
          DOC "The folder of CodeMirror 5, as in Debian's libjs-codemirror or npm's codemirror@5"
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
set(page_additions ${CMAKE_CURRENT_BINARY_DIR}/page-additions)
set(codemirror_copy ${page_additions}/codemirror)
file(REMOVE_RECURSE ${codemirror_copy})
if(NOT FERZ_CODEMIRROR OR NOT EXISTS ${FERZ_CODEMIRROR}/lib/codemirror.js)
  message(STATUS "CodeMirror 5 was not found (FERZ_CODEMIRROR), so the page edits in a plain box")
  return()
endif()

find_file(FERZ_CODEMIRROR_LICENCE NAMES LICENSE copyright
          PATHS ${FERZ_CODEMIRROR} /usr/share/doc/libjs-codemirror
          DOC "The text of CodeMirror's licence" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(FERZ_CODEMIRROR_LICENCE)
  configure_file(${FERZ_CODEMIRROR_LICENCE} ${codemirror_copy}/LICENSE COPYONLY)
else()
  message(WARNING "CodeMirror's licence was not found: set FERZ_CODEMIRROR_LICENCE to ship it")
endif()

set(index ${CMAKE_CURRENT_LIST_DIR}/page/index.html)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${index})
file(STRINGS ${index} tags REGEX "\"codemirror/")
list(TRANSFORM tags REPLACE ".*\"codemirror/([^\"]+)\".*" "\\1")
foreach(name IN LISTS tags)
  configure_file(${FERZ_CODEMIRROR}/${name} ${codemirror_copy}/${name} COPYONLY)
endforeach()
