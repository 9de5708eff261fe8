#include "tools/exchange/parcel/shared_page.h"

#include "base/files/file.h"

#include <string.h>

// The page's own code names the element too, but goes on in neither of these ways.
static const char ELEMENT[] =
    "(?i)<script\\s[^<>]*?\\bid=[\"']?parcel\\b[^<>]*+>\\s*+(\\{[^<]*+|(?=</script))";

MatchStatus shared_page_find_parcel(const char *page, Span *parcel) {
    Pattern *pattern = pattern_new(ELEMENT);
    MatchStatus status = pattern != NULL ? MATCH_NONE : MATCH_FAILED;
    const char *end = page + strlen(page);
    Match match;
    for (const char *at = page; status == MATCH_NONE && (at = strchr(at, '<')) != NULL; at++)
        if (at[1] == 's' || at[1] == 'S')
            status = pattern_match_prefix(pattern, at, (size_t)(end - at), &match);
    if (status == MATCH_FOUND)
        *parcel = match.group[1];
    pattern_free(pattern);
    return status;
}

// Adds the bytes from `start` to `end`, with `title` in place of `old` if that is among them.
static void add_part(const char *start, const char *end, Span old, const char *title, Text *out) {
    if (old.start != NULL && old.start >= start && old.start + old.length <= end) {
        text_add_bytes(out, start, (size_t)(old.start - start));
        xml_add_escaped(out, title);
        start = old.start + old.length;
    }
    text_add_bytes(out, start, (size_t)(end - start));
}

bool shared_page_write(const char *blank, const Parcel *parcel, const char *title, Text *out) {
    static const char TAG[] = "<title>";
    Span place;
    MatchStatus status = shared_page_find_parcel(blank, &place);
    out->failed |= status == MATCH_FAILED;
    if (status != MATCH_FOUND)
        return out->failed;
    const char *tag = title != NULL ? strstr(blank, TAG) : NULL;
    Span old = {0};
    if (tag != NULL)
        old = (Span){tag + strlen(TAG), strcspn(tag + strlen(TAG), "<")};
    add_part(blank, place.start, old, title, out);
    parcel_write(parcel, out);
    add_part(place.start + place.length, blank + strlen(blank), old, title, out);
    return true;
}

static size_t in_kib(size_t bytes) {
    return (bytes + 1023) >> 10;
}

// Files of one size keep their order.
static bool comes_before(const ParcelFile *a, const ParcelFile *b) {
    return a->length != b->length ? a->length > b->length : a < b;
}

static void name_largest(const Parcel *parcel, Text *out) {
    enum { MOST_NAMED = 3 };
    const ParcelFile *last = NULL;
    for (int named = 0; named < MOST_NAMED && named < parcel->file_count; named++) {
        const ParcelFile *next = NULL;
        for (const ParcelFile *file = parcel->files; file < parcel->files + parcel->file_count;
             file++)
            if ((last == NULL || comes_before(last, file)) &&
                (next == NULL || comes_before(file, next)))
                next = file;
        if (next != NULL)
            text_printf(out, "%s`%.50s` (%zu KiB)", named > 0 ? ", " : "",
                        next->name + file_folder_length(next->name), in_kib(next->length));
        last = next;
    }
}

bool shared_page_check_size(const Parcel *parcel, size_t bytes, size_t limit, Fault *fault) {
    if (bytes <= limit)
        return true;
    fault_set(fault, 0, "the page would be %zu KiB too large: the limit is %zu MiB",
              in_kib(bytes - limit), limit >> 20);
    Text largest = {0};
    name_largest(parcel, &largest);
    if (largest.length > 0)
        fault_hint(fault, "make the largest files smaller: %s", text_string(&largest));
    text_free(&largest);
    return false;
}
