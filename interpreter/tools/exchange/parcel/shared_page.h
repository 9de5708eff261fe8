// A shared page is the blank page, which the build makes, with a parcel in one of its elements.
#ifndef FERZ_TOOLS_EXCHANGE_PARCEL_SHARED_PAGE_H
#define FERZ_TOOLS_EXCHANGE_PARCEL_SHARED_PAGE_H

#include "base/pattern.h"
#include "tools/exchange/parcel/parcel.h"

// Finds the parcel, even if a browser has saved the page again. In the blank page it is empty.
MatchStatus shared_page_find_parcel(const char *page, Span *parcel);

// Adds the page. `title` may be NULL. Returns false if `blank` has no place for a parcel.
bool shared_page_write(const char *blank, const Parcel *parcel, const char *title, Text *out);

// Refuses a page of so many bytes if that passes the limit, and names what is large in its parcel.
bool shared_page_check_size(const Parcel *parcel, size_t bytes, size_t limit, Fault *fault);

#endif
