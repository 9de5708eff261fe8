// One request as it is being answered.
#ifndef FERZ_SERVICE_CALL_H
#define FERZ_SERVICE_CALL_H

#include "referee/game.h"
#include "service/editions.h"
#include "service/searches.h"
#include "json/values.h"

typedef enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_TOO_LARGE = 413,
    HTTP_UNPROCESSABLE = 422,
    HTTP_SERVER_ERROR = 500,
    HTTP_BUSY = 503,
} HttpStatus;

// What all calls share.
typedef struct {
    struct Assets *assets;
    Editions *editions;
    Searches *searches;
    const Game *start; // where the page starts, or NULL
} Site;

typedef struct {
    Site *site;
    int socket;
    const json_t *fields; // the body, checked against the route
    Loan loan;            // the rules that the fields name, for a route that takes them

    HttpStatus status;
    json_t *refusal;            // NULL if there is none, or if memory was short
    const char *allowed_method; // if another was used
} Call;

// These refuse the call, and return false.
bool call_refuse(Call *call, HttpStatus status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
bool call_refuse_fault(Call *call, HttpStatus status, const Fault *fault);
// With the first error's words.
bool call_refuse_diagnostics(Call *call, Diagnostics *diagnostics);
// For a body of more than MAX_BODY_BYTES.
bool call_refuse_size(Call *call);

// Refuses the call unless the two are the same.
bool call_expect_method(Call *call, const char *method, const char *wanted);

// `stop` is set when the client hangs up, or the server closes.
typedef json_t *SlowAnswer(Call *call, const atomic_bool *stop, void *context);
// Waits in the queue of searches, and then answers; or refuses the call.
json_t *call_in_turn(Call *call, SlowAnswer *answer, void *context);

// The JSON text of `answer`, or of the refusal if that is NULL. It takes both, and the caller frees
// the text. If memory is short it returns NULL, and the reply is NO_MEMORY_REPLY.
char *call_reply(Call *call, json_t *answer);
extern const char NO_MEMORY_REPLY[];

// A field's value; NULL or `otherwise` if it was left out.
const json_t *call_field(const Call *call, const char *name);
const char *call_text(const Call *call, const char *name);
json_int_t call_number(const Call *call, const char *name, json_int_t otherwise);
Side call_side(const Call *call, const char *name, Side otherwise);

#endif
