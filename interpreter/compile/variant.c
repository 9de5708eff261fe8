// Runs the compiler's stages over a document.
#include "base/words.h"
#include "compile/keys.h"
#include "compile/looks/pictures.h"
#include "compile/read.h"

typedef struct {
    const Request *request;
    Compiler compiler;
} Job;

static void append_entry(Compiler *compiler, Node *map, const char *key, const Node *value) {
    node_append(map, node_scalar(compiler->arena, map->place, key), value);
}

static const Node *gather_rules(Compiler *compiler) {
    const Node *root = compiler->root;
    Node *rules = node_collection(compiler->arena, NODE_MAP, root->place, root->count + 2);
    const char *version = arena_printf(compiler->arena, "%d", FORMAT_VERSION);
    append_entry(compiler, rules, "format", node_scalar(compiler->arena, root->place, version));
    for (int i = 0; i < root->count; i++) {
        const char *key = root->keys[i]->text;
        if (word_equal(key, "pieces"))
            node_append(rules, root->keys[i], pictures_strip(compiler->arena, root->items[i]));
        else if (word_index(key, DESCRIPTION_KEYS) < 0 && !word_equal(key, "catalogue") &&
                 !word_equal(key, "format"))
            node_append(rules, root->keys[i], picture_strip_own(compiler->arena, root->items[i]));
    }
    append_entry(compiler, rules, "catalogue",
                 pictures_strip(compiler->arena, compiler->catalogue_used));
    return rules;
}

static void compile(void *context) {
    Job *job = context;
    Compiler *compiler = &job->compiler;
    Variant *variant = arena_alloc(compiler->arena, 1, sizeof *variant);
    variant->arena = compiler->arena;
    compiler->variant = variant;
    compiler->self_contained = job->request->self_contained;
    int earlier = compiler->diagnostics->count;
    if (!document_load(compiler->arena, job->request, &variant->document, compiler->diagnostics))
        return;
    compiler->root = variant->document.root;
    read_map(compiler, compiler->root, "the file", FILE_KEYS);
    compile_silences(compiler);
    silence_sift(variant, NO_PIECE, earlier, compiler->diagnostics);
    compile_description(compiler);
    compile_board(compiler);
    compile_zones(compiler);
    compile_pieces(compiler);
    check_silenced_pieces(compiler);
    compile_captures(compiler);
    prepare_families(compiler);
    compile_forms(compiler);
    compile_check(compiler);
    compile_setups(compiler);
    compile_shuffle(compiler);
    compile_castling(compiler);
    int errors = compiler->diagnostics->errors;
    compile_endings(compiler);
    compiler->royals_doubtful |= compiler->diagnostics->errors > errors;
    compile_families(compiler);
    lint_royals(compiler);
    compile_self_tests(compiler);
    compile_landmarks(compiler);
    compile_colours(compiler);
    compile_legend(compiler);
    compile_paths(compiler);
    if (compiler_failed(compiler))
        return;
    compile_tables(compiler);
    pictures_tell_apart(variant);
    lint_rules(compiler);
    variant->pictures = compiler->pictures;
    variant->rules_tree = gather_rules(compiler);
}

Variant *variant_compile(const Request *request, Diagnostics *diagnostics) {
    Arena *arena = arena_new(MAX_VARIANT_BYTES);
    Job job = {request,
               {.arena = arena, .diagnostics = diagnostics, .errors_before = diagnostics->errors}};
    ArenaStatus status = arena != NULL ? arena_run(arena, compile, &job) : ARENA_OUT_OF_MEMORY;
    const Node *root = job.compiler.root;
    Place start = root != NULL ? root->place : (Place){0};
    if (status == ARENA_OVER_LIMIT) {
        diagnostics_error(diagnostics, start,
                          "this game's tables need more than %d MiB, which is the limit",
                          MAX_VARIANT_BYTES >> 20);
        diagnostics_hint(diagnostics, "`steps` made of several slides have the most paths");
    } else if (status == ARENA_OUT_OF_MEMORY) {
        diagnostics_error(diagnostics, (Place){0}, "out of memory");
    }
    diagnostics_sort(diagnostics);
    if (!compiler_failed(&job.compiler))
        return job.compiler.variant;
    arena_free(arena);
    return NULL;
}

void variant_free(Variant *variant) {
    if (variant != NULL)
        arena_free(variant->arena);
}
