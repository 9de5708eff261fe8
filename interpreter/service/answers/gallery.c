// /api/server, /api/variants and /api/variants/folded: what there is to play.
#include "service/gallery.h"
#include "compile/read.h"
#include "draw/svg/board_svg.h"
#include "load/preface.h"
#include "notation/open.h"
#include "service/replay.h"
#include "service/routes.h"
#include "service/words.h"

static json_t *describe_start(const Gallery *gallery, const Game *game) {
    const Parcel *parcel = gallery->origin.parcel;
    const Request *started = gallery->origin.started;
    if (started == NULL)
        return parcel != NULL && parcel->start != NULL ? json_deep_copy(parcel->start)
                                                       : json_null();
    json_t *start = game != NULL ? replay_fields(game) : json_object();
    json_t *set = game != NULL ? json_from_changes(&game->start.variant->document) : json_array();
    for (int i = 0; game == NULL && i < started->change_count; i++)
        json_push(&set, json_from_string(started->changes[i]));
    json_put(&start, "variant", json_from_string(gallery->exhibits[0].name));
    json_put(&start, "set", set);
    return start;
}

json_t *answer_server(Call *call) {
    Gallery gallery;
    json_t *answer = NULL;
    if (gallery_open(&gallery, editions_started(call->site->editions)))
        answer = json_pack("{ss so}", "version", FERZ_VERSION, "start",
                           describe_start(&gallery, call->site->start));
    gallery_free(&gallery);
    return answer;
}

static json_t *draw_start(const Variant *variant) {
    Position position;
    Fault fault;
    if (!setup_position(variant, NULL, NULL, &position, &fault))
        return json_null();
    Scene scene;
    scene_of_position(&scene, &position, NO_MOVE);
    Text svg = {0};
    board_svg(&scene, &svg);
    return json_from_text(&svg);
}

static const char *surface_of(const Board *board) {
    static const char *const WORDS[] = {[EDGE_CLOSED] = "",
                                        [EDGE_JOINED] = " cylinder",
                                        [EDGE_FLIPPED] = " twist moebius mobius",
                                        [EDGE_POLES] = " poles sphere globe",
                                        [EDGE_BOUNCE] = " bounce billiards"};
    if (board->file_edges == EDGE_JOINED && board->rank_edges == EDGE_JOINED)
        return " torus";
    return WORDS[board->file_edges > board->rank_edges ? board->file_edges : board->rank_edges];
}

// What else somebody might look for it by.
static json_t *describe_keywords(const Variant *variant) {
    const Board *board = &variant->board;
    Text words = {0};
    text_printf(&words, "%s %s %dx%d", variant->group, variant->credit, board->files, board->ranks);
    const Node *aliases = node_get(variant->document.root, "aliases");
    for (int i = 0; i < list_length(aliases); i++)
        text_printf(&words, " %s", list_item(aliases, i)->text);
    for (int man = FIRST_MAN; man < variant->man_end; man++)
        if (!variant->pieces[man].absent)
            text_printf(&words, " %s", variant->pieces[man].name);
    if (board->shape == SHAPE_ROUND)
        text_add(&words, " round circle circular rings");
    else if (board->shape == SHAPE_HEX)
        text_add(&words, " hexagons hexagonal");
    else
        text_add(&words, surface_of(board));
    if (board->levels > 1)
        text_add(&words, board->is_solid ? " levels boards 3d cube" : " levels boards");
    if (variant->has_hands)
        text_add(&words, " drops");
    return json_from_text(&words);
}

static json_t *describe_exhibit(const Gallery *gallery, const Exhibit *exhibit) {
    Request request = gallery_request(gallery, exhibit, NULL, 0);
    Variant *variant = variant_open(&request, NULL);
    bool ok = variant != NULL;
    json_t *entry =
        json_pack("{so sb sb so so so so}", "name", json_from_string(exhibit->name), "own",
                  exhibit->is_own, "ok", ok, "title", json_from_string(ok ? variant->name : NULL),
                  "about", json_from_string(ok ? variant->about : NULL), "group",
                  json_from_string(ok && variant->group[0] != '\0' ? variant->group : NULL),
                  "picture", ok ? draw_start(variant) : json_null());
    json_put(&entry, "keywords", ok ? describe_keywords(variant) : json_null());
    variant_free(variant);
    return entry;
}

static json_t *name_exhibit(const Gallery *gallery, const Exhibit *exhibit) {
    Request request = gallery_request(gallery, exhibit, NULL, 0);
    Preface preface = preface_open(&request);
    json_t *entry = json_pack(
        "{so sb sb so so so sn sn}", "name", json_from_string(exhibit->name), "own", false, "ok",
        preface.root != NULL, "title", json_from_string(preface_text(&preface, "name")), "about",
        json_from_string(preface_text(&preface, "about")), "group",
        json_from_string(preface_text(&preface, "group")), "picture", "keywords");
    preface_free(&preface);
    return entry;
}

static json_t *list_exhibits(Call *call, bool unfolds) {
    Gallery gallery;
    json_t *list =
        gallery_open(&gallery, editions_started(call->site->editions)) ? json_array() : NULL;
    for (int i = 0; list != NULL && i < gallery.count; i++) {
        const Exhibit *exhibit = &gallery.exhibits[i];
        bool is_folded = exhibit->is_folded;
        if (unfolds && !is_folded)
            continue;
        json_t *entry = is_folded && !unfolds ? name_exhibit(&gallery, exhibit)
                                              : describe_exhibit(&gallery, exhibit);
        json_put(&entry, "original",
                 json_boolean(!exhibit->is_own && exhibit->tier == TIER_ORIGINAL));
        json_put(&entry, "folded", json_boolean(is_folded));
        json_push(&list, entry);
    }
    gallery_free(&gallery);
    return json_pack("{so}", "variants", list);
}

json_t *answer_variants(Call *call) {
    return list_exhibits(call, false);
}

json_t *answer_folded(Call *call) {
    return list_exhibits(call, true);
}
