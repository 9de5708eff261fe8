// The routes under /api/, and the fields that each takes. docs/server.md describes them.
#ifndef FERZ_SERVICE_ROUTES_H
#define FERZ_SERVICE_ROUTES_H

#include "service/call.h"

// This and each route return NULL after refusing the call, or if memory is short.
json_t *routes_answer(Call *call, const char *method, const char *path, const Text *body);

json_t *answer_server(Call *call);
json_t *answer_variants(Call *call);
json_t *answer_folded(Call *call);
json_t *answer_variant(Call *call);
json_t *answer_rules(Call *call);
json_t *answer_rules_file(Call *call);
json_t *answer_game(Call *call);
json_t *answer_search(Call *call);
json_t *answer_fen(Call *call);
json_t *answer_pgn_write(Call *call);
json_t *answer_pgn_read(Call *call);
json_t *answer_pgn_list(Call *call);
json_t *answer_tree(Call *call);
json_t *answer_share(Call *call);
json_t *answer_language(Call *call);
json_t *answer_file(Call *call);
json_t *answer_starter(Call *call);
json_t *answer_outline(Call *call);
json_t *answer_tests(Call *call);
json_t *answer_import(Call *call);
json_t *answer_catalogue(Call *call);
json_t *answer_catalogue_piece(Call *call);
json_t *answer_playtest_parent(Call *call);
json_t *answer_playtest_plan(Call *call);
json_t *answer_playtest_games(Call *call);
json_t *answer_playtest_report(Call *call);

// Refuses the call, whose `variant` is not in the gallery.
bool routes_refuse_variant(Call *call);

#endif
