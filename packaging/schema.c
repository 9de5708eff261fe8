// Prints the JSON Schema of the language, from the keys of the compiler and of the families. The
// target `schema` puts it in rules/.
//
// A key's type is one of these, or several with `|` between them:
//   zone       a name from TYPES       1..26, 1..   a whole number
//   [zone]     one, or a list          {zone}       a map from any names
//   MOVE_KEYS  a map with those keys   TURN_WORDS   one of those words
//   ~zone      one for each side       map          a map with the family's own keys
//   =down      that very word          inner        a map with the family's inner keys
#include "compile/compiler.h"
#include "compile/keys.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define JSON(...) #__VA_ARGS__
#define LIST(name)                                                                                 \
    { #name, name }

// Each is a type as above, or a schema of its own.
// clang-format off
static const char *const TYPES[][2] = {
    {"bool", JSON({"type": "boolean"})},
    {"text", JSON({"type": ["string", "number"]})},
    {"word", JSON({"type": "string", "pattern": "^[A-Za-z]+$"})},
    {"letter", JSON({"type": "string", "pattern": "^[A-Za-z]$"})},
    {"symbol", JSON({"type": "string", "pattern": "^[+]?[A-Za-z]$"})},
    {"pair", JSON({"type": "array", "items": {"$ref": "#/definitions/symbol"},
                   "minItems": 2, "maxItems": 2})},
    {"name", JSON({"type": "string",
                   "description": "A name from the catalogue, or another piece's letter."})},
    {"cells", JSON({"type": "string",
                    "examples": ["rank 2", "ranks 1-4", "file a", "files d-f", "d4-e5", "all"]})},
    {"zones", JSON({"type": "array", "items": {"$ref": "#/definitions/zone"}})},
    {"zone", "cells|zones|ZONE_KEYS|~zone"},
    {"jump", JSON({"type": "array", "items": {"type": "integer", "minimum": 0, "maximum": 255},
                   "minItems": 2, "maxItems": 3})},
    {"range", JSON({"type": ["integer", "array"], "minimum": 1, "minItems": 1, "maxItems": 2,
                    "items": {"type": "integer", "minimum": 1}})},
    {"phrase", JSON({"type": "string", "pattern": "^[a-z-]+( [a-z-]+)+$"})},
    {"direction", "DIRECTION_WORDS|phrase"},
    {"moves", JSON({"type": "array", "items": {"$ref": "#/definitions/move"}})},
    {"steps", JSON({"allOf": [{"$ref": "#/definitions/moves"}], "minItems": 2})},
    {"move", "name|moves|MOVE_KEYS|~move"},
    {"journey", "zone|JOURNEY_KEYS|~journeys"},
    {"journeys", "[journey]"},
    {"choices", "[symbol]|=promoted|=unpromoted|~choices"},
    {"some", "[symbol]|CHOICE_KEYS"},
    {"prey", "=fork|=trapped"},
    {"plight", "=attacked|=stuck"},
    {"caution", "=start|=way"},
    {"number", JSON({"type": "number", "minimum": 0})},
    {"passing", "=never|=when-stuck|=always|~passing"},
    {"way", "=down|=up|=left|=right"},
    {"letters", JSON({"type": ["string", "array"], "items": {"type": "string"}})},
    {"promotion", "[PROMOTION_KEYS]|~promotion"},
    {"drop", "bool|DROP_KEYS|~drop"},
    {"picture", "text|~picture"},
    {"worth", JSON({"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 100})},
    {"piece", "name|moves|PIECE_KEYS|~piece"},
    {"pieces", JSON({"type": "object", "propertyNames": {"$ref": "#/definitions/symbol"},
                     "additionalProperties": {"$ref": "#/definitions/piece-or-none"}})},
    {"piece-or-none", "piece|none"},
    {"route", JSON({"type": ["array", "string"], "items": {"type": "string"}, "minItems": 2})},
    {"castling-keys", "CASTLING_KEYS"},
    {"one-castling", JSON({"allOf": [{"$ref": "#/definitions/castling-keys"}],
                           "if": {"required": ["right"]},
                           "then": {"patternProperties": {"^(king|partner)$": {"type": "array"}}}})},
    {"castling", "[one-castling]|~castling"},
    {"result", "RESULT_WORDS|POINTS_WORDS|~result"},
    {"mate", "result|MATE_KEYS"},
    {"draw", JSON({"const": "draw"})},
    {"reset", "RESET_WORDS|symbol"},
    {"endings", "ENDING_NAMES"},
    {"colour", JSON({"type": "string",
                     "pattern": "^(#[0-9A-Fa-f]{3}|#[0-9A-Fa-f]{6}|[A-Za-z]+)$"})},
    {"silence", "WARNING_WORDS|piece-warnings"},
    {"legend-entry", "text|LEGEND_KEYS"},
    {"none", JSON({"type": "null"})},
};

static const struct {
    const char *name;
    const char *const *items;
} LISTS[] = {
    LIST(FILE_KEYS), LIST(SIDE_KEYS), LIST(BOARD_KEYS), LIST(SHAPE_WORDS), LIST(WRAP_WORDS),
    LIST(FORWARD_KEYS), LIST(ZONE_KEYS), LIST(PIECE_KEYS), LIST(CHOICE_KEYS), LIST(MOVE_KEYS), LIST(ONLY_WORDS),
    LIST(DIRECTION_WORDS), LIST(TURN_WORDS), LIST(PROMOTION_KEYS), LIST(JOURNEY_KEYS),
    LIST(CAPTURES_KEYS), LIST(DROP_KEYS), LIST(CHECK_KEYS), LIST(PERMISSION_WORDS),
    LIST(ROYALS_WORDS), LIST(SHUFFLE_KEYS), LIST(CASTLING_KEYS), LIST(ENDING_NAMES),
    LIST(RESULT_WORDS), LIST(MATE_KEYS), LIST(REPETITION_KEYS), LIST(NO_PROGRESS_KEYS),
    LIST(PROVED_DRAW_KEYS), LIST(RESET_WORDS), LIST(COLOUR_KEYS), LIST(TEST_KEYS),
    LIST(SCORE_WORDS), LIST(POINTS_WORDS), LIST(OTHER_BOARD_WORDS), LIST(DROPS_KEYS),
    LIST(WRAP_KEYS), LIST(EDGE_WORDS), LIST(LEGEND_KEYS), {"WARNING_WORDS", WARNING_NAMES},
};
// clang-format on

typedef struct {
    Arena *arena;
    json_t *schema; // NULL if a type is unknown, or memory is short
} Job;

static json_t *schema_of(Arena *arena, const char *type, const char *key);

static json_t *described(json_t *schema, const char *help) {
    if (json_object_set_new(schema, "description", json_string(help)) == 0)
        return schema;
    json_decref(schema);
    return NULL;
}

// In a file that extends another, null removes any value.
static json_t *or_null(Arena *arena, const char *type, const char *key) {
    return schema_of(arena, arena_printf(arena, "%s|none", type), key);
}

static json_t *map_of(json_t *properties, json_t *others) {
    return json_pack("{ss so so}", "type", "object", "properties", properties,
                     "additionalProperties", others);
}

static json_t *properties_of(Arena *arena, const char *const *keys) {
    json_t *properties = json_object();
    for (keys = keys_with_families(arena, keys); *keys != NULL; keys++) {
        const char *type = *keys + strlen(*keys) + 1;
        const char *help = type + strlen(type) + 1;
        if (json_object_set_new(properties, *keys, described(or_null(arena, type, *keys), help))) {
            json_decref(properties);
            return NULL;
        }
    }
    return properties;
}

static json_t *other_endings(Arena *arena) {
    json_t *choices = json_pack("[o]", schema_of(arena, "none", NULL));
    for (const Family *const *family = FAMILIES; *family != NULL; family++)
        if (family_is_in(*family, "end"))
            json_array_append_new(choices,
                                  map_of(properties_of(arena, (*family)->keys), json_false()));
    return json_pack("{so}", "anyOf", choices);
}

static json_t *piece_warnings(Arena *arena) {
    json_t *properties = json_object();
    for (Warning warning = 0; warning < WARNINGS; warning++)
        if (warning_is_of_piece(warning))
            json_object_set_new(properties, WARNING_NAMES[warning],
                                described(schema_of(arena, "[symbol]", NULL),
                                          "The pieces for which this warning is silenced."));
    return map_of(properties, json_false());
}

static json_t *schema_of_list(Arena *arena, const char *name, const char *const *items) {
    if (items != SIDE_KEYS && strstr(name, "_WORDS") == NULL)
        return map_of(properties_of(arena, items),
                      items == ENDING_NAMES ? other_endings(arena) : json_false());
    json_t *words = json_array();
    while (*items != NULL)
        json_array_append_new(words, json_string(*items++));
    return json_pack("{so}", "enum", words);
}

static json_t *schema_of_name(Arena *arena, const char *name, const char *key) {
    for (size_t i = 0; i < sizeof LISTS / sizeof *LISTS; i++)
        if (strcmp(name, LISTS[i].name) == 0)
            return schema_of_list(arena, name, LISTS[i].items);
    for (size_t i = 0; i < sizeof TYPES / sizeof *TYPES; i++)
        if (strcmp(name, TYPES[i][0]) == 0)
            return json_pack("{ss+}", "$ref", "#/definitions/", name);
    for (const Family *const *family = FAMILIES; *family != NULL; family++)
        if ((*family)->key == key && strcmp(name, "map") == 0)
            return map_of(properties_of(arena, (*family)->keys), json_false());
    for (const Family *const *family = FAMILIES; *family != NULL; family++)
        if ((*family)->inner_keys != NULL && (*family)->keys[0] == key &&
            strcmp(name, "inner") == 0)
            return map_of(properties_of(arena, (*family)->inner_keys), json_false());
    if (strcmp(name, "piece-warnings") == 0)
        return piece_warnings(arena);
    if (name[0] == '=')
        return json_pack("{ss}", "const", name + 1);
    (void)fprintf(stderr, "error: there is no type `%s`\n", name);
    return NULL;
}

static json_t *schema_of_one(Arena *arena, const char *type, const char *key) {
    const char *dots = strstr(type, "..");
    if (type[0] == '[' || type[0] == '{') {
        const char *inner = arena_string(arena, type + 1, strlen(type) - 2);
        if (type[0] == '{')
            return json_pack("{ss so}", "type", "object", "additionalProperties",
                             or_null(arena, inner, key));
        return json_pack("{s[o {ss so}]}", "anyOf", schema_of(arena, inner, key), "type", "array",
                         "items", schema_of(arena, inner, key));
    }
    if (type[0] == '~')
        return map_of(json_pack("{so so}", "white",
                                described(or_null(arena, type + 1, key), "For White alone."),
                                "black",
                                described(or_null(arena, type + 1, key),
                                          "For Black alone. Cells written here are not mirrored.")),
                      json_false());
    if (dots != NULL)
        return json_pack("{ss sI so*}", "type", "integer", "minimum",
                         (json_int_t)strtol(type, NULL, 10), "maximum",
                         dots[2] != '\0' ? json_integer(strtol(dots + 2, NULL, 10)) : NULL);
    return schema_of_name(arena, type, key);
}

// `key` is the one whose value this is, or NULL.
static json_t *schema_of(Arena *arena, const char *type, const char *key) {
    if (strchr(type, '"') != NULL)
        return json_loads(type, 0, NULL);
    if (strchr(type, '|') == NULL)
        return schema_of_one(arena, type, key);
    json_t *choices = json_array();
    for (const char *at = type; *at != '\0'; at += *at == '|') {
        const char *choice = arena_string(arena, at, strcspn(at, "|"));
        at += strlen(choice);
        if (json_array_append_new(choices, schema_of_one(arena, choice, key)) != 0) {
            json_decref(choices);
            return NULL;
        }
    }
    return json_pack("{so}", "anyOf", choices);
}

static json_t *catalogue_names(Arena *arena) {
    Document document;
    Diagnostics diagnostics = {0};
    json_t *names = json_array();
    bool ok = document_load(arena, &(Request){.name = "any", .text = "format: 1"}, &document,
                            &diagnostics);
    for (int i = 0; ok && i < document.catalogue->count; i++)
        json_array_append_new(names, json_string(document.catalogue->keys[i]->text));
    diagnostics_free(&diagnostics);
    return names;
}

static void make_schema(void *context) {
    Job *job = context;
    json_t *definitions = json_object();
    for (size_t i = 0; i < sizeof TYPES / sizeof *TYPES; i++)
        json_object_set_new(definitions, TYPES[i][0], schema_of(job->arena, TYPES[i][1], NULL));
    json_object_set_new(json_object_get(definitions, "name"), "examples",
                        catalogue_names(job->arena));
    job->schema = json_pack(
        "{ss ss ss s[ss] so sb so}", "$schema", "http://json-schema.org/draft-07/schema#", "title",
        "A Ferz variant", "description",
        "A chess variant. Rules are written from White's side and mirrored for Black. In a file "
        "that extends another, maps merge key by key, anything else replaces, and null removes.",
        "type", "object", "null", "properties", properties_of(job->arena, FILE_KEYS),
        "additionalProperties", false, "definitions", definitions);
}

int main(void) {
    Job job = {arena_new(MAX_VARIANT_BYTES), NULL};
    bool ok = job.arena != NULL && arena_run(job.arena, make_schema, &job) == ARENA_OK &&
              json_dumpf(job.schema, stdout, JSON_INDENT(1)) == 0 && puts("") >= 0;
    json_decref(job.schema);
    arena_free(job.arena);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
