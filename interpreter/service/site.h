// A Site for a shared page, whose games come in a parcel.
#ifndef FERZ_SERVICE_SITE_H
#define FERZ_SERVICE_SITE_H

#include "service/call.h"

// Unpacks the parcel in `folder`, which is new or empty, and makes that the current folder, since
// the paths in a `--set` start there. Sets the site's editions. An empty text has no games.
bool site_open_parcel(Site *site, const char *json, const char *folder, Fault *fault);

#endif
