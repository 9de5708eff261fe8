// A shared page as a file to import. Its games are YAML already.
#ifndef FERZ_TOOLS_EXCHANGE_PARCEL_FORMAT_H
#define FERZ_TOOLS_EXCHANGE_PARCEL_FORMAT_H

#include "tools/exchange/import.h"

// The game that stands for the `rules` of a page's start.
#define SAVED_RULES "saved-rules"

extern const ImportFormat shared_page_format;

#endif
