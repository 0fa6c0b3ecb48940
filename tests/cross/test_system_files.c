// The operating system's files and its paths. It is built from those sources alone, so it runs where the libraries
// for scenes and pictures are missing.
#include "file/path.h"
#include "file/system_files.h"
#include "support/check.h"

#include <errno.h>
#include <string.h>

#define FOLDER "files-\xD0\xB6\xE6\x97\xA5\xF0\x9F\x8E\xA8"
#define NAME "men\xC3\xBC \xE7\x94\xBB.yaml"
#define FILE_PATH FOLDER "/" NAME

typedef struct collected {
    char text[1024];
    size_t size, count;
} collected;

static const gesso_allocator allocator = {0};
static arena memory = {.allocator = &allocator};

static bool collect(void *taker, const void *bytes, size_t size)
{
    collected *all = taker;
    assert_true(all->size + size < sizeof all->text);
    memcpy(all->text + all->size, bytes, size);
    all->size += size;
    return true;
}

static bool collect_name(void *taker, const char *name, int32_t kind)
{
    ((collected *)taker)->count += kind == GESSO_FILE_PLAIN;
    return collect(taker, name, strlen(name));
}

static output_file start_file(const char *path, const char *text)
{
    output_file output;
    assert_true(gesso__output_open(&memory, path, &output));
    assert_true(fputs(text, output.stream) >= 0);
    return output;
}

static void write_file(const char *path, const char *text)
{
    output_file output = start_file(path, text);
    assert_true(gesso__output_close(&output, true));
}

static void assert_holds(const char *path, const char *text)
{
    collected content = {0};
    assert_ok(gesso_system_files().read(NULL, path, collect, &content));
    assert_string_equal(content.text, text);
}

static int make_folder(void **state)
{
    (void)state;
    return gesso__make_folder(FOLDER) || errno == EEXIST ? 0 : -1;
}

// It also fails if a temporary file was left.
static int remove_folder(void **state)
{
    (void)state;
    gesso__remove_path(FILE_PATH);
    gesso__remove_path(FOLDER);
    gesso__arena_free(&memory);
    return gesso__path_is_taken(FOLDER) ? -1 : 0;
}

static void names_outside_ascii_are_written_listed_and_read(void **state)
{
    (void)state;
    const gesso_files files = gesso_system_files();
    write_file(FILE_PATH, "one\ntwo\r\n\x1A.");
    assert_holds(FILE_PATH, "one\ntwo\r\n\x1A.");
    assert_int_equal(files.kind(NULL, FOLDER), GESSO_FILE_FOLDER);
    assert_int_equal(files.kind(NULL, FILE_PATH), GESSO_FILE_PLAIN);
    collected names = {0};
    assert_ok(files.list(NULL, FOLDER, collect_name, &names));
    assert_string_equal(names.text, NAME);
    assert_int_equal(names.count, 1);

    collected real = {0};
    assert_ok(files.resolve(NULL, FOLDER "/../" FILE_PATH, collect, &real));
    assert_true(gesso__path_ends_with(real.text, "/" FILE_PATH) && !strstr(real.text, ".."));
    assert_string_equal(gesso__path_join(&memory, "elsewhere", real.text), real.text);
    assert_holds(real.text, "one\ntwo\r\n\x1A.");
}

static void what_is_missing_is_told_from_what_cannot_be_read(void **state)
{
    (void)state;
    const gesso_files files = gesso_system_files();
    collected unused = {0};
    assert_int_equal(files.read(NULL, FILE_PATH, collect, &unused), GESSO_ERROR_NOT_FOUND);
    assert_int_equal(files.read(NULL, "", collect, &unused), GESSO_ERROR_NOT_FOUND);
    assert_int_equal(files.read(NULL, "\xFF", collect, &unused), GESSO_ERROR_NOT_FOUND);
    assert_int_equal(files.list(NULL, FOLDER "/none", collect_name, &unused), GESSO_ERROR_NOT_FOUND);
    assert_int_equal(files.resolve(NULL, FILE_PATH, collect, &unused), GESSO_ERROR_NOT_FOUND);
    assert_int_equal(files.kind(NULL, FILE_PATH), GESSO_FILE_NONE);
    assert_int_equal(files.read(NULL, FOLDER, collect, &unused), GESSO_ERROR_IO);
    output_file output;
    assert_false(gesso__output_open(&memory, FOLDER "/none/a", &output));
    assert_int_equal(errno, ENOENT);
    assert_false(gesso__output_open(&memory, FOLDER, &output));
}

static void a_file_is_replaced_only_when_the_new_one_is_kept(void **state)
{
    (void)state;
    output_file first = start_file(FILE_PATH, "old");
    assert_true(gesso__output_close_as_new(&first, true));
    output_file dropped = start_file(FILE_PATH, "dropped");
    output_file refused = start_file(FILE_PATH, "refused");
    assert_false(gesso__output_close(&dropped, false));
    assert_false(gesso__output_close_as_new(&refused, true));
    assert_int_equal(errno, EEXIST);
    assert_holds(FILE_PATH, "old");
    write_file(FILE_PATH, "new");
    assert_holds(FILE_PATH, "new");
}

static void a_path_may_be_longer_than_260_characters(void **state)
{
    (void)state;
    const char *folder = gesso__arena_format(&memory, FOLDER "/%0200d", 1);
    const char *path = gesso__arena_format(&memory, "%s/%0200d", folder, 2);
    assert_true(gesso__make_folder(folder));
    write_file(path, "far");
    assert_holds(path, "far");
    gesso__remove_path(path);
    gesso__remove_path(folder);
}

static void climbing_ends_at_the_root(void **state)
{
    (void)state;
    assert_string_equal(gesso__path_folder(&memory, "/a"), "/");
    assert_string_equal(gesso__path_folder(&memory, "/"), "/");
#ifdef _WIN32
    assert_string_equal(gesso__path_folder(&memory, "C:/a"), "C:/");
    assert_string_equal(gesso__path_folder(&memory, "C:/"), "C:/");
    assert_string_equal(gesso__path_folder(&memory, "C:\\ui\\menu.yaml"), "C:\\ui");
    assert_string_equal(gesso__path_name("ui\\menu.yaml"), "menu.yaml");
#endif
}

#define FOLDER_TEST(name) cmocka_unit_test_setup_teardown(name, make_folder, remove_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(names_outside_ascii_are_written_listed_and_read),
        FOLDER_TEST(what_is_missing_is_told_from_what_cannot_be_read),
        FOLDER_TEST(a_file_is_replaced_only_when_the_new_one_is_kept),
        FOLDER_TEST(a_path_may_be_longer_than_260_characters),
        FOLDER_TEST(climbing_ends_at_the_root),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
