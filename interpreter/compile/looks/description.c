// The keys that tell of the game in the designer's own words.
#include "compile/read.h"

#include <string.h>

typedef struct {
    Passage *items;
    size_t count, capacity;
    const char *heading; // for the next one
} Passages;

// YAML has already folded the lines of any other text, and left a line end for each blank line.
static bool keeps_line_ends(const Node *text) {
    const Source *source = text->place.source;
    return source != NULL && source->text[text->place.offset] == '|';
}

static size_t paragraph_length(const char *text, bool ends_at_blank_line) {
    size_t length = strcspn(text, "\n");
    while (ends_at_blank_line && text[length] != '\0') {
        size_t next = length + 1 + strspn(text + length + 1, " \t");
        if (text[next] == '\n')
            break;
        length = next + strcspn(text + next, "\n");
    }
    return length;
}

static void read_paragraphs(Compiler *compiler, const Node *node, Passages *passages) {
    for (int i = 0; i < list_length(node); i++) {
        const Node *item = list_item(node, i);
        const char *at = "";
        read_text(compiler, item, "a paragraph of `notes`", &at);
        for (size_t length = 0; *(at += strspn(at, " \t\n")) != '\0'; at += length) {
            length = paragraph_length(at, keeps_line_ends(item));
            passages->items = arena_reserve(compiler->arena, passages->items, &passages->capacity,
                                            passages->count + 1, sizeof(Passage));
            passages->items[passages->count++] =
                (Passage){passages->heading, arena_string(compiler->arena, at, length)};
            passages->heading = NULL;
        }
    }
}

static void read_notes(Compiler *compiler, const Node *node) {
    Passages passages = {0};
    if (node != NULL && node->kind != NODE_MAP)
        read_paragraphs(compiler, node, &passages);
    for (int i = 0; node != NULL && node->kind == NODE_MAP && i < node->count; i++) {
        passages.heading = node->keys[i]->text;
        read_paragraphs(compiler, node->items[i], &passages);
    }
    compiler->variant->passages = passages.items;
    compiler->variant->passage_count = (int)passages.count;
}

void compile_description(Compiler *compiler) {
    Variant *variant = compiler->variant;
    variant->name = variant->document.id;
    variant->about = variant->credit = variant->group = "";
    read_text(compiler, node_get(compiler->root, "group"), "`group`", &variant->group);
    read_text(compiler, node_get(compiler->root, "name"), "`name`", &variant->name);
    read_text(compiler, node_get(compiler->root, "about"), "`about`", &variant->about);
    read_text(compiler, node_get(compiler->root, "credit"), "`credit`", &variant->credit);
    const Node *aliases = node_get(compiler->root, "aliases");
    const char *alias = NULL; // only checked here: saved games look for them in the tree
    for (int i = 0; i < list_length(aliases); i++)
        read_text(compiler, list_item(aliases, i), "an alias", &alias);
    const Node *rulings = node_get(compiler->root, "rulings");
    variant->ruling_count = list_length(rulings);
    variant->rulings = arena_alloc(compiler->arena, (size_t)variant->ruling_count, sizeof(char *));
    for (int i = 0; i < variant->ruling_count; i++)
        read_text(compiler, list_item(rulings, i), "a ruling", &variant->rulings[i]);
    read_notes(compiler, node_get(compiler->root, "notes"));
}
