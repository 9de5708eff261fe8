// The page that `ferz share` fills. Only a build with Emscripten makes it.
#ifndef FERZ_WEB_BLANK_PAGE_H
#define FERZ_WEB_BLANK_PAGE_H

#include "load/document.h"

// Start from `BlankPage blank = {0}`.
typedef struct {
    Text path, text;
} BlankPage;

// If there is none, the fault says how to get it. Call blank_page_free either way.
bool blank_page_read(BlankPage *blank, Fault *fault);
void blank_page_free(BlankPage *blank);

// A bundled file of the game's that has been changed since the page took its copy, or NULL.
const char *blank_page_find_newer(const BlankPage *blank, const Document *document);

#endif
