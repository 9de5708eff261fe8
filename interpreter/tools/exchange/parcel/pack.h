// From compiled games to a parcel. All that it holds comes from their memory, so it is just what
// they read, even from a pipe. A text is changed only where it names a file in a way that would
// not lead there in the parcel, as a full path does.
#ifndef FERZ_TOOLS_EXCHANGE_PARCEL_PACK_H
#define FERZ_TOOLS_EXCHANGE_PARCEL_PACK_H

#include "compile/variant.h"
#include "tools/exchange/parcel/parcel.h"

typedef struct Packing Packing;

// The others take the NULL that this gives if memory is short, and the last reports it.
Packing *packing_new(void);
// The variant need not outlive the call. Its rules must come from a file or a file's text.
void packing_add(Packing *packing, const Variant *variant);

// Frees the packing, and takes `start`: null, or an object that gets the first game's `variant`,
// and its `set` unless it has one. Returns NULL after a fault.
Parcel *packing_finish(Packing *packing, json_t *start, Fault *fault);

#endif
