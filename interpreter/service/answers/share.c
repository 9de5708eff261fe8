// /api/share: the parcel of a game's one-file page. It has only what its rules have read.
#include "service/replay.h"
#include "service/routes.h"
#include "service/words.h"
#include "tools/exchange/parcel/pack.h"
#include "tools/exchange/parcel/shared_page.h"

// Returns NULL after refusing the call.
static json_t *describe_position(Call *call) {
    static const char *const FIELDS[] = {"setup", "first", "seed", "fen", "moves", "result"};
    bool is_given = false;
    for (size_t i = 0; i < sizeof FIELDS / sizeof *FIELDS; i++)
        is_given |= call_field(call, FIELDS[i]) != NULL;
    if (!is_given)
        return json_object();
    Game *game = replay_all(call);
    json_t *fields = game != NULL ? replay_fields(game) : NULL;
    game_free(game);
    return fields;
}

// Saved rules go in the start, and the game whose looks they borrow is packed.
static Parcel *pack(const Call *call, json_t *start, Fault *fault) {
    const char *rules = call_text(call, "rules");
    const Variant *game = rules != NULL ? call->loan.model : call->loan.variant;
    if (rules != NULL) {
        json_put(&start, "variant", json_from_string(call_text(call, "variant")));
        json_put(&start, "set", json_from_changes(&call->loan.variant->document));
        json_put(&start, "rules", json_from_string(rules));
    }
    Packing *packing = packing_new();
    if (game != NULL)
        packing_add(packing, game);
    return packing_finish(packing, start, fault);
}

// The warning is empty unless one is left out.
static void add_learnt(const Call *call, Parcel *parcel, size_t room, Fault *warning) {
    const Variant *variant = call->loan.variant;
    Learnt *learnt = learnt_choose(variant, loan_learnt(&call->loan), warning);
    Text text = {0};
    if (learnt != NULL)
        learnt_write(learnt->net, variant, &learnt->facts, &text);
    if (learnt != NULL &&
        (text.failed || !parcel_add_learnt(parcel, learnt_rules_hash(variant), text.data, &room)))
        fault_set(warning, 0, "the page has no room for the learnt file");
    text_free(&text);
    learnt_free(learnt);
}

json_t *answer_share(Call *call) {
    json_t *start = describe_position(call);
    if (start == NULL)
        return NULL;
    Fault fault;
    Parcel *parcel = pack(call, start, &fault);
    if (parcel == NULL) {
        call_refuse_fault(call, HTTP_UNPROCESSABLE, &fault);
        return NULL;
    }
    Text text = {0};
    Text title = {0};
    parcel_write(parcel, &text);
    xml_add_escaped(&title, call->loan.variant->name);
    size_t bytes = (size_t)call_number(call, "blank_bytes", 0) + text.length + title.length;
    json_t *answer = NULL;
    if (shared_page_check_size(parcel, bytes, MAX_SHARED_PAGE_BYTES, &fault)) {
        add_learnt(call, parcel, MAX_SHARED_PAGE_BYTES - bytes, &fault);
        text_clear(&text);
        parcel_write(parcel, &text);
        answer = json_pack("{so so so so}", "parcel", json_from_text(&text), "title",
                           json_from_text(&title), "name",
                           json_from_string(call->loan.variant->document.id), "learnt_warning",
                           json_from_string(fault.message[0] != '\0' ? fault.message : NULL));
    } else {
        call_refuse_fault(call, HTTP_TOO_LARGE, &fault);
    }
    text_free(&text);
    text_free(&title);
    parcel_free(parcel);
    return answer;
}
