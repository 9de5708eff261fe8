// A shared page. Its files must stay in their folder, and its parcel must read back as it is
// written.
#include "fuzz/fuzz.h"
#include "tools/exchange/import.h"
#include "tools/exchange/parcel/shared_page.h"

#include <string.h>

static const char BLANK[] = "<title></title><script id=\"parcel\"></script>";

static void check_names(const Parcel *parcel) {
    for (const ParcelFile *file = parcel->files; file < parcel->files + parcel->file_count;
         file++) {
        assert_true(file->name[0] != '/' && file->name[0] != '.');
        assert_null(strstr(file->name, "/."));
    }
}

static void check_reads_back(const Parcel *parcel, const char *title) {
    Text page = {0};
    Span span;
    Fault fault;
    assert_true(shared_page_write(BLANK, parcel, title, &page));
    assert_int_equal(shared_page_find_parcel(page.data, &span), MATCH_FOUND);
    assert_string_equal(span.start + span.length, "</script>");
    Parcel *again = parcel_read(span.start, span.length, &fault);
    assert_non_null(again);
    assert_true(json_equal(again->root, parcel->root));
    parcel_free(again);
    text_free(&page);
}

void fuzz_text(char *text) {
    Diagnostics diagnostics = {0};
    Import *import = import_open("fuzz.html", text, &diagnostics);
    assert_true(import != NULL || diagnostics.errors > 0);
    if (import != NULL && import->parcel != NULL) {
        check_names(import->parcel);
        check_reads_back(import->parcel, text);
        Text yaml = {0};
        for (int i = 0; i < import->game_count; i++)
            assert_true(import_translate(import, i, NULL, &yaml, &diagnostics) ||
                        diagnostics.errors > 0);
        text_free(&yaml);
    }
    diagnostics_free(&diagnostics);
    import_free(import);
}
