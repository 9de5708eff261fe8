// Compiled rules, shared between threads, and compiled again when their files change. While the
// files are broken, the last good edition is lent.
#ifndef FERZ_SERVICE_EDITIONS_H
#define FERZ_SERVICE_EDITIONS_H

#include "engine/learn/choice.h"
#include "tools/exchange/parcel/parcel.h"

#include <jansson.h>

typedef struct Editions Editions;

// What a site began with. At most one of the first two is not NULL.
typedef struct {
    const Request *started; // the game that `ferz serve` was given, by its path
    Parcel *parcel;         // that of a shared page, unpacked in the current folder
    LearntChoice learnt;    // a path is for the started game alone
} Origin;

typedef struct {
    const Variant *variant;
    const Variant *model;     // today's game, whose looks saved rules borrow; or NULL
    struct Tablebase *tables; // of that, or NULL
    json_t *status;           // `revision`, `ok` and `diagnostics` of the files as they are now
    struct Edition *edition;
} Loan;

typedef enum { LOAN_MADE, LOAN_UNKNOWN, LOAN_BROKEN, LOAN_NO_MEMORY } LoanResult;

// Takes the origin's parcel. Returns NULL if memory is short.
Editions *editions_new(Origin origin);
void editions_free(Editions *editions);
const Origin *editions_started(const Editions *editions);

// `fields` are a request's checked `variant`, `source`, `set` and `rules`. After LOAN_BROKEN the
// diagnostics say why; after LOAN_MADE, editions_return must follow.
LoanResult editions_borrow(Editions *editions, const json_t *fields, Loan *loan,
                           Diagnostics *diagnostics);
void editions_return(Editions *editions, Loan *loan);

LearntChoice loan_learnt(const Loan *loan);

// An edition keeps an idle engine for each duty, so a search starts from what the last one found.
typedef enum { DUTY_PLAY, DUTY_ANALYSIS, DUTIES } Duty;

typedef struct {
    Engine *engine;
    LearntWatch watch;
} KeptEngine;

// Returns NULL if memory is short.
KeptEngine *kept_engine_new(const Variant *variant);
void kept_engine_free(KeptEngine *kept);

// Leaves `kept` with the edition, and takes the one that was there. Either may be NULL.
KeptEngine *loan_swap_engine(const Loan *loan, Duty duty, KeptEngine *kept);

#endif
