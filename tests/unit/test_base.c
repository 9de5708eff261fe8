#include "base/os.h"
#include "base/pattern.h"
#include "base/utf8.h"
#include "base/words.h"
#include "loading.h"

#include <stdalign.h>
#include <stdatomic.h>
#include <sys/stat.h>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif

typedef struct {
    Arena *arena;
    size_t count, size; // what the job asks for
    int released;
    bool finished;
} Asker;

static void count_release(void *asker) {
    ((Asker *)asker)->released++;
}

static void ask(void *context) {
    Asker *asker = context;
    arena_defer(asker->arena, count_release, asker);
    arena_alloc(asker->arena, asker->count, asker->size);
    asker->finished = true;
}

static void ask_in_inner_job(void *context) {
    Asker *outer = context;
    arena_defer(outer->arena, count_release, outer);
    Asker inner = {.arena = outer->arena, .count = SIZE_MAX / 2, .size = 4};
    assert_int_equal(arena_run(outer->arena, ask, &inner), ARENA_OVER_LIMIT);
    assert_true(inner.released == 1 && !inner.finished && outer->released == 0);
    ask(outer);
}

static void arena_abandons_only_the_job_that_fails(void **state) {
    (void)state;
    Asker asker = {.arena = arena_new(1000), .count = 100, .size = 1};
    assert_int_equal(arena_run(asker.arena, ask_in_inner_job, &asker), ARENA_OK);
    assert_true(asker.released == 2 && asker.finished);
    asker = (Asker){.arena = asker.arena, .count = 1000, .size = 1};
    assert_int_equal(arena_run(asker.arena, ask, &asker), ARENA_OVER_LIMIT);
    assert_true(asker.released == 1 && !asker.finished);
    arena_free(asker.arena);

    asker = (Asker){.arena = arena_new(0)};
    assert_int_equal(arena_run(asker.arena, ask, &asker), ARENA_OVER_LIMIT);
    assert_int_equal(asker.released, 1);
    arena_free(asker.arena);
}

static void fill_arena(void *arena) {
    int *items = NULL;
    size_t capacity = 0;
    for (int i = 0; i < 20000; i++) {
        assert_int_equal((uintptr_t)arena_alloc(arena, i % 7, 1) % alignof(max_align_t), 0);
        items = arena_reserve(arena, items, &capacity, (size_t)i + 1, sizeof *items);
        assert_int_equal(items[i], 0);
        items[i] = i;
    }
    assert_int_equal(items[1234], 1234);
    assert_string_equal(arena_printf(arena, "%s%d", arena_string(arena, "ex", 1), 4), "e4");
}

static void arena_memory_is_zeroed_and_aligned(void **state) {
    (void)state;
    Arena *arena = arena_new(1 << 20);
    assert_int_equal(arena_run(arena, fill_arena, arena), ARENA_OK);
    arena_free(arena);
}

#ifdef __SANITIZE_ADDRESS__
static void allocate_each_size(void *arena) {
    for (size_t size = 0; size < 1000; size++) { // larger ones are blocks of their own
        char *bytes = arena_alloc(arena, size, 1);
        arena_alloc(arena, 1, 1);
        assert_null(__asan_region_is_poisoned(bytes, size));
        for (size_t past = 0; past < 16; past++)
            assert_true(__asan_address_is_poisoned(bytes + size + past));
    }
}

static void the_sanitizer_sees_overruns_in_an_arena(void **state) {
    (void)state;
    Arena *arena = arena_new(1 << 24);
    assert_int_equal(arena_run(arena, allocate_each_size, arena), ARENA_OK);
    arena_free(arena);
}
#endif

static void users_text_stays_text(void **state) {
    (void)state;
    Text text = {0};
    text_add_printable(&text, "é\033[2J\n\xC2\x9B\xFF\xC0\x80\xED\xA0\x80");
    text_add_character(&text, 0x1F0A1);
    assert_string_equal(text_string(&text), "é\\x1b[2J\\n\\u009b\\xff\\xc0\\x80\\xed\\xa0\\x80🂡");
    text_free(&text);
    assert_int_equal(utf8_width("a車e\xCC\x81♞"), 5);
}

static void a_long_fault_is_cut_between_characters(void **state) {
    (void)state;
    Text text = {0};
    text_repeat(&text, "車", FAULT_TEXT_SIZE);
    Fault fault;
    assert_false(fault_set(&fault, 0, "%s", text.data));
    assert_string_equal(fault.message + strlen(fault.message) - 6, "車...");
    fault_set(&fault, 0, "inner");
    fault_set(&fault, 0, "outer: %s", fault.message);
    assert_string_equal(fault.message, "outer: inner");
    text_free(&text);
}

static void words_match_as_people_type_them(void **state) {
    (void)state;
    static const char *const words[] = {"leap", "slide", "en-passant", "K", NULL};
    assert_int_equal(word_index("En Passant", words), 2);
    assert_int_equal(word_index("EN_PASSANT", words), 2);
    assert_int_equal(word_index("lea", words), -1);
    assert_string_equal(word_nearest("laep", words), "leap");
    assert_string_equal(word_nearest("enpasant", words), "en-passant");
    assert_null(word_nearest("jump", words));
    assert_null(word_nearest("Q", words));
}

static void patterns_are_anchored(void **state) {
    (void)state;
    Pattern *pattern = pattern_new("([a-h])(x)?([0-9]+)");
    Match match;
    assert_int_equal(pattern_match_whole(pattern, "e10", 3, &match), MATCH_FOUND);
    assert_true(!match.group[2].start && match.group[3].length == 2);
    assert_int_equal(pattern_match_whole(pattern, "e4\n", 3, &match), MATCH_NONE);
    assert_int_equal(pattern_match_prefix(pattern, "e4\n", 3, &match), MATCH_FOUND);
    assert_int_equal(pattern_match_prefix(pattern, " e4", 3, &match), MATCH_NONE);
    pattern_free(pattern);
}

static void expect_rendering(Diagnostics *diagnostics, const char *expected) {
    Text out = {0};
    diagnostics_render(diagnostics, false, &out);
    assert_string_equal(text_string(&out), expected);
    text_free(&out);
    diagnostics_free(diagnostics);
}

static void the_caret_stands_under_its_character(void **state) {
    (void)state;
    static const char text[] = "one\n\t車é\001 laep x\n";
    Source source = {"a.yaml", text, sizeof text - 1};
    Diagnostics diagnostics = {0};
    diagnostics_error(&diagnostics, (Place){&source, 12, 4}, "unknown `%s`", "\033");
    diagnostics_hint(&diagnostics, "try again");
    expect_rendering(&diagnostics, "a.yaml:2:6: error: unknown `\\x1b`\n"
                                   "    2 |     車é\\x01 laep x\n"
                                   "      |             ^~~~\n"
                                   "  hint: try again\n");
}

static void reports_are_sorted_and_not_repeated(void **state) {
    (void)state;
    Source b = {"b", "xy", 2};
    Source a = {"a", "z", 1};
    Diagnostics diagnostics = {0};
    diagnostics_error(&diagnostics, (Place){&b, 1, 0}, "second");
    diagnostics_warning(&diagnostics, (Place){&a, 1, 0}, "third");
    diagnostics_error(&diagnostics, (Place){&b, 0, 9}, "first");
    diagnostics_error(&diagnostics, (Place){&b, 1, 0}, "second");
    diagnostics_hint(&diagnostics, "belongs to the repeat");
    diagnostics_sort(&diagnostics);
    assert_int_equal(diagnostics.errors, 3);
    expect_rendering(&diagnostics, "b:1:1: error: first\n    1 | xy\n      | ^~\n"
                                   "b:1:2: error: second\n    1 | xy\n      |  ^\n"
                                   "a:1:2: warning: third\n    1 | z\n      |  ^\n");
}

static void many_reports_on_a_long_line_stay_short(void **state) {
    (void)state;
    Text line = {0};
    text_repeat(&line, "é", 50000);
    Source source = {"long", line.data, line.length};
    Diagnostics diagnostics = {0};
    for (size_t i = 0; i < DIAGNOSTICS_KEPT + 7; i++)
        diagnostics_error(&diagnostics, (Place){&source, 50000 + 2 * i, 2}, "%s", line.data);
    assert_int_equal(diagnostics.count, DIAGNOSTICS_KEPT);
    assert_int_equal(diagnostics.items[0].column, 25001);
    Text out = {0};
    diagnostics_render(&diagnostics, false, &out);
    assert_true(out.length < DIAGNOSTICS_KEPT * 1000 && strstr(out.data, "... and 7 more"));
    text_free(&out);
    text_free(&line);
    diagnostics_free(&diagnostics);
}

#define BYTES(literal) literal, sizeof(literal) - 1

static void every_encoding_gives_the_same_text_or_a_cause(void **state) {
    (void)state;
    static const struct {
        const char *bytes;
        size_t length;
        const char *text, *cause;
    } cases[] = {
        {BYTES("\xEF\xBB\xBFx\r\ny\rz\n"), "x\ny\nz\n", NULL},
        {BYTES("\xFF\xFEx\0\r\0\n\0\x3C\xD8\xA1\xDC"), "x\n🂡", NULL},
        {BYTES("\xFE\xFF\0x\0\xE9"), "xé", NULL},
        {BYTES("x\0:\0\xE9\0"), "x", "UTF-16 with no byte-order mark"},
        {BYTES("\0x\0:\0\xE9"), "", "UTF-16 with no byte-order mark"},
        {BYTES("\xFF\xFEx\0y"), "x", "UTF-16"},
        {BYTES("\xFF\xFEx\0\x3C\xD8y\0"), "x", "UTF-16"},
        {BYTES("\xFF\xFE\0\0x\0\0\0"), "x", NULL},
        {BYTES("\0\0\xFE\xFF\0\0\0x\0"), "x", "UTF-32"},
        {BYTES("caf\xE9 noir"), "caf", "Latin-1"},
        {BYTES("name: one\0 two"), "name: one", "NUL"},
    };
    Text text = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Fault fault;
        bool ok = file_decode_text(cases[i].bytes, cases[i].length, &text, &fault);
        assert_string_equal(text_string(&text), cases[i].text);
        assert_int_equal(ok, !cases[i].cause);
        if (cases[i].cause)
            assert_true(strstr(fault.message, cases[i].cause) && fault.offset == text.length);
    }
    text_free(&text);
}

// `words` are the whole text, or part of the fault.
static void expect_read(const char *path, bool ok, const char *words) {
    Text text = {0};
    Fault fault;
    assert_int_equal(file_read_text(path, 4, &text, &fault), ok);
    if (ok)
        assert_string_equal(text_string(&text), words);
    else
        assert_non_null(strstr(fault.message, words));
    text_free(&text);
}

static void reading_never_hangs_or_overruns(void **state) {
    (void)state;
    put_file("four", "1234");
    put_file("five", "12345");
    assert_int_equal(mkfifo("idle", 0600), 0);
    expect_read("four", true, "1234");
    expect_read("five", false, "the limit is 4 bytes");
    expect_read("none", false, "`none`: no such file");
    expect_read(".", false, "folder");
    expect_read("idle", false, "nothing is written");
    expect_read("/dev/zero", false, "device");

    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], "e4", 2), 2);
    close(ends[1]);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", ends[0]);
    expect_read(path, true, "e4");
    close(ends[0]);
}

static void replacing_keeps_mode_and_links(void **state) {
    (void)state;
    assert_true(mkdir("sub", 0700) == 0 && symlink("../real", "sub/link") == 0);
    put_file("sub/link", "old");
    assert_int_equal(chmod("real", 0660), 0);
    put_file("sub/link", "new");
    expect_read("real", true, "new");
    struct stat status;
    assert_true(lstat("sub/link", &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat("real", &status) == 0 && (status.st_mode & 0777) == 0660);

    assert_true(mkfifo("pipe", 0600) == 0 && symlink("loop", "loop") == 0);
    static const char *const refused[][2] = {
        {"sub", "folder"}, {"pipe", "not an ordinary"}, {"no/x", "no such"}, {"loop", "links"}};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        Fault fault;
        assert_false(file_replace(refused[i][0], "x", 1, &fault));
        assert_non_null(strstr(fault.message, refused[i][1]));
    }
}

static void folders_are_made_private_or_the_cause_is_named(void **state) {
    (void)state;
    Fault fault;
    struct stat status;
    assert_true(file_make_folders("one/two/file", &fault));
    assert_true(stat("one/two", &status) == 0 && (status.st_mode & 0077) == 0);
    assert_int_not_equal(stat("one/two/file", &status), 0);
    put_file("one/file", "");
    assert_false(file_make_folders("one/file/two/", &fault));
    assert_contains(fault.message, "`one/file/two`: not a directory");
}

static void *count_arrival(void *arrivals) {
    ++*(atomic_int *)arrivals;
    return NULL;
}

static void shared_work_runs_once_on_each_thread(void **state) {
    (void)state;
    for (int count = 0; count <= 3; count++) {
        atomic_int arrivals = 0;
        threads_share(count, count_arrival, &arrivals);
        assert_int_equal(atomic_load(&arrivals), count > 0 ? count : 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arena_abandons_only_the_job_that_fails),
        cmocka_unit_test(arena_memory_is_zeroed_and_aligned),
#ifdef __SANITIZE_ADDRESS__
        cmocka_unit_test(the_sanitizer_sees_overruns_in_an_arena),
#endif
        cmocka_unit_test(users_text_stays_text),
        cmocka_unit_test(a_long_fault_is_cut_between_characters),
        cmocka_unit_test(words_match_as_people_type_them),
        cmocka_unit_test(patterns_are_anchored),
        cmocka_unit_test(the_caret_stands_under_its_character),
        cmocka_unit_test(reports_are_sorted_and_not_repeated),
        cmocka_unit_test(many_reports_on_a_long_line_stay_short),
        cmocka_unit_test(every_encoding_gives_the_same_text_or_a_cause),
        cmocka_unit_test(reading_never_hangs_or_overruns),
        cmocka_unit_test(replacing_keeps_mode_and_links),
        cmocka_unit_test(folders_are_made_private_or_the_cause_is_named),
        cmocka_unit_test(shared_work_runs_once_on_each_thread),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
