#include "support/files.h"

#include <glob.h>
#include <linux/capability.h>
#include <sqlite3.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

Bytes read_bytes(const char *path)
{
    struct stat status;
    FILE *stream = fopen(path, "r");
    ck_assert_msg(stream && fstat(fileno(stream), &status) == 0, "can't read %s", path);
    Bytes content = {arena_alloc(&test_arena, (size_t)status.st_size + 1), (size_t)status.st_size};
    ck_assert_uint_eq(fread(content.bytes, 1, content.size, stream), content.size);
    fclose(stream);
    return content;
}

void write_bytes_to(const char *path, Bytes content)
{
    FILE *stream = fopen(path, "w");
    ck_assert_ptr_nonnull(stream);
    ck_assert_uint_eq(fwrite(content.bytes, 1, content.size, stream), content.size);
    ck_assert_int_eq(fclose(stream), 0);
}

bool file_holds(const char *path, Bytes content)
{
    Bytes found = read_bytes(path);
    return found.size == content.size && memcmp(found.bytes, content.bytes, found.size) == 0;
}

void campaign_restore(Bytes content)
{
    campaign_close();
    unlink(FORMAT("%s-journal", campaign_path()));
    write_bytes_to(campaign_path(), content);
}

Words campaign_backups(void)
{
    Words paths = {0};
    glob_t found = {0};
    glob(FORMAT("%s.backups/*", campaign_path()), 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        VEC_PUSH(&test_arena, &paths, arena_text(&test_arena, found.gl_pathv[i]));
    globfree(&found);
    return paths;
}

const char *sql(const char *statement)
{
    sqlite3 *db = NULL;
    sqlite3_stmt *query = NULL;
    ck_assert_int_eq(sqlite3_open(campaign_path(), &db), SQLITE_OK);
    ck_assert_int_eq(sqlite3_prepare_v2(db, statement, -1, &query, NULL), SQLITE_OK);
    int status = sqlite3_step(query);
    const char *result = status == SQLITE_DONE ? "done" : sqlite3_errmsg(db);
    result =
        FORMAT("%s", status == SQLITE_ROW ? (const char *)sqlite3_column_text(query, 0) : result);
    sqlite3_finalize(query);
    sqlite3_close(db);
    return result;
}

void obey_file_modes(void)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct powers[_LINUX_CAPABILITY_U32S_3] = {0};
    ck_assert_int_eq(syscall(SYS_capget, &header, powers), 0);
    powers[0].effective &= ~(1U << CAP_DAC_OVERRIDE);
    powers[0].permitted &= ~(1U << CAP_DAC_OVERRIDE);
    ck_assert_int_eq(syscall(SYS_capset, &header, powers), 0);
    /* Or root would get it back with the next program that it ran. */
    ck_assert_int_eq(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
}
