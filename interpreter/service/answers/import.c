// /api/import: one game of a variants.ini or a page of Interactive Diagrams, as YAML.
#include "tools/exchange/import.h"
#include "service/routes.h"
#include "service/words.h"

static json_t *translate(Call *call, const Import *import, Diagnostics *diagnostics) {
    json_int_t number = call_number(call, "number", 1);
    if (number > import->game_count) {
        call_refuse(call, HTTP_UNPROCESSABLE, "there is no game %lld: the last is %d",
                    (long long)number, import->game_count);
        return NULL;
    }
    Text yaml = {0};
    bool is_good = import_translate(import, (int)number - 1, NULL, &yaml, diagnostics);
    diagnostics_sort(diagnostics);
    json_t *games = json_array();
    for (int i = 0; i < import->game_count; i++)
        json_push(&games, json_from_string(import->games[i].name));
    json_t *answer = json_pack("{so so so}", "games", games, "source",
                               is_good ? json_from_text(&yaml) : json_null(), "diagnostics",
                               json_from_excerpts(diagnostics));
    text_free(&yaml);
    return answer;
}

json_t *answer_import(Call *call) {
    Diagnostics diagnostics = {0};
    Import *import = import_open(call_text(call, "file"), call_text(call, "text"), &diagnostics);
    json_t *answer = NULL;
    if (import != NULL)
        answer = translate(call, import, &diagnostics);
    else
        call_refuse_diagnostics(call, &diagnostics);
    import_free(import);
    diagnostics_free(&diagnostics);
    return answer;
}
