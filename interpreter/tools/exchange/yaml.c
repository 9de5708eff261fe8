#include "tools/exchange/yaml.h"

#include "base/ascii.h"
#include "base/words.h"
#include "load/loader.h"

#include <string.h>

enum { LINE_WIDTH = 100, INDENT = 2 };

const Node *yaml_value(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Text *text = arena_alloc(arena, 1, sizeof *text);
    text_vprintf(text, format, arguments);
    va_end(arguments);
    arena_defer(arena, text_release, text);
    Source *source = arena_alloc(arena, 1, sizeof *source);
    *source = (Source){"", arena_printf(arena, "%s", text_string(text)), text->length};
    text_free(text);
    Diagnostics unwanted = {0};
    const Node *value =
        reader_read(&(Loader){.arena = arena, .diagnostics = &unwanted}, source, 0, 0);
    diagnostics_free(&unwanted);
    // As a text it is refused by the compiler, with a message that shows it.
    return value != NULL ? value : yaml_text(arena, source->text);
}

const Node *yaml_text(Arena *arena, const char *text) {
    return node_scalar(arena, (Place){0}, text);
}

static Node *copy_with_room(Arena *arena, NodeKind kind, const Node *old) {
    int count = old != NULL ? old->count : 0;
    Node *copy = node_collection(arena, kind, (Place){0}, count + 1);
    for (int i = 0; i < count; i++)
        node_append(copy, kind == NODE_MAP ? old->keys[i] : NULL, old->items[i]);
    return copy;
}

const Node *yaml_with(Arena *arena, const Node *map, const char *key, const Node *value) {
    if (value == NULL)
        return map;
    Node *copy = copy_with_room(arena, NODE_MAP, map);
    int index = node_find(map, key);
    if (index >= 0)
        copy->items[index] = value;
    else
        node_append(copy, yaml_text(arena, key), value);
    return copy;
}

const Node *yaml_plus(Arena *arena, const Node *list, const Node *item) {
    if (item == NULL)
        return list;
    Node *copy = copy_with_room(arena, NODE_LIST, list);
    node_append(copy, NULL, item);
    return copy;
}

const Node *yaml_alone(const Node *list) {
    return list != NULL && list->kind == NODE_LIST && list->count == 1 ? list->items[0] : list;
}

bool yaml_equal(const Node *a, const Node *b) {
    if (a == NULL || b == NULL)
        return a == b;
    if (a->kind != b->kind || a->count != b->count || strcmp(a->text, b->text) != 0)
        return false;
    for (int i = 0; i < a->count; i++) {
        int partner = a->kind == NODE_MAP ? node_find(b, a->keys[i]->text) : i;
        if (partner < 0 || !yaml_equal(a->items[i], b->items[partner]))
            return false;
    }
    return true;
}

static bool is_printable(const char *text) {
    Text shown = {0};
    text_add_printable(&shown, text);
    // YAML takes these two for line breaks, and refuses the last two characters of the plane.
    bool is_same = strcmp(text_string(&shown), text) == 0 && !strstr(text, "\xE2\x80\xA8") &&
                   !strstr(text, "\xE2\x80\xA9") && !strstr(text, "\xEF\xBF");
    text_free(&shown);
    return is_same;
}

static bool needs_quotes(const char *text, bool in_flow) {
    size_t length = strlen(text);
    bool starts_well = ascii_is_letter_or_digit(text[0]) || text[0] == '+' ||
                       (text[0] == '-' && ascii_is_digit(text[1])) || strncmp(text, "./", 2) == 0;
    return !starts_well || text[length - 1] == ' ' || word_equal(text, "null") ||
           strpbrk(text, in_flow ? ":#\"\\?,[]{}" : ":#\"\\") != NULL || !is_printable(text) ||
           strstr(text, "\xC2\xA0") != NULL;
}

static void write_flow(const Node *node, bool in_flow, Text *out) {
    if (node->kind == NODE_SCALAR && !needs_quotes(node->text, in_flow)) {
        text_add(out, node->text);
    } else if (node->kind == NODE_SCALAR || node->kind == NODE_NULL) {
        node_write(node, out);
    } else {
        text_add(out, node->kind == NODE_MAP ? "{" : "[");
        for (int i = 0; i < node->count; i++) {
            text_add(out, i > 0 ? ", " : "");
            if (node->kind == NODE_MAP) {
                write_flow(node->keys[i], true, out);
                text_add(out, ": ");
            }
            write_flow(node->items[i], true, out);
        }
        text_add(out, node->kind == NODE_MAP ? "}" : "]");
    }
}

static size_t column(const Text *out) {
    size_t start = out->length;
    while (start > 0 && out->data[start - 1] != '\n')
        start--;
    return out->length - start;
}

static int count_collections(const Node *node) {
    int count = 0;
    for (int i = 0; i < node->count; i++)
        count += node->items[i]->count > 0;
    return count;
}

// Writes the value on the line that has been begun, if it looks well there.
static bool write_in_line(const Node *node, int depth, Text *out) {
    Text line = {0};
    write_flow(node, false, &line);
    bool is_table = depth == 0 && count_collections(node) > 1;
    bool fits = node->count == 0 || (!is_table && column(out) + 1 + line.length <= LINE_WIDTH);
    if (fits)
        text_printf(out, " %s\n", text_string(&line));
    out->failed |= line.failed;
    text_free(&line);
    return fits;
}

static void write_entry(const Node *collection, int index, int depth, Text *out);

// The value of a key or a dash that is at `depth`.
static void write_value(const Node *node, int depth, bool after_dash, Text *out) {
    if (write_in_line(node, depth, out))
        return;
    for (int i = 0; i < node->count; i++) {
        text_add(out, i > 0 ? "" : after_dash ? " " : "\n");
        if (i > 0 || !after_dash)
            text_repeat(out, " ", (depth + 1) * INDENT);
        write_entry(node, i, depth + 1, out);
    }
}

static void write_entry(const Node *collection, int index, int depth, Text *out) {
    bool is_map = collection->kind == NODE_MAP;
    if (is_map)
        write_flow(collection->keys[index], true, out);
    text_add(out, is_map ? ":" : "-");
    write_value(collection->items[index], depth, !is_map, out);
}

// Entries of several lines are set off by empty ones.
void yaml_write(const Node *root, Text *out) {
    bool was_long = false;
    for (int i = 0; i < root->count; i++) {
        Text entry = {0};
        write_entry(root, i, 0, &entry);
        bool is_long = strcspn(text_string(&entry), "\n") + 1 < entry.length;
        text_printf(out, "%s%s", i > 0 && (is_long || was_long) ? "\n" : "", text_string(&entry));
        was_long = is_long;
        out->failed |= entry.failed;
        text_free(&entry);
    }
}

void yaml_write_comment(const char *text, Text *out) {
    text_add(out, "#");
    while (*(text += strspn(text, " ")) != '\0') {
        size_t length = strcspn(text, " ");
        if (column(out) > 1 && column(out) + 1 + length > LINE_WIDTH)
            text_add(out, "\n#");
        Text word = {0};
        text_add_printable_bytes(&word, text, length);
        text_add(out, " ");
        if (is_printable(text_string(&word)))
            text_add(out, text_string(&word));
        else
            node_write(&(Node){.kind = NODE_SCALAR, .text = text_string(&word)}, out);
        text_free(&word);
        text += length;
    }
    text_add(out, "\n");
}
