/* Writing the file that -o names, or its text as a JSON answer. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "command/call.h"
#include "command/parse/arguments.h"
#include "files.h"
#include "luckbook/book/transfer.h"
#include "luckbook/io/system.h"
#include "luckbook/io/unfinished.h"

static bool is_same_file(const char *one, const char *other)
{
    struct stat a;
    struct stat b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

typedef struct {
    Call *call;
    const char *path; /* as it was typed */
    FileWriter write;
    const void *context;
} Writing;

static bool cannot_write(const Writing *writing)
{
    return bad_file(writing->call->error, "Can't write %s: %s.", writing->path, strerror(errno));
}

/* Closes the stream. Pipes and terminals can't be synced, which is no failure. */
static bool fill(const Writing *writing, FILE *stream)
{
    if (!stream)
        return cannot_write(writing);
    bool written = writing->write(writing->call, stream, writing->context);
    bool whole =
        fflush(stream) == 0 && !ferror(stream) && (system_sync(fileno(stream)) || errno == EINVAL);
    if (fclose(stream) != 0 || !whole)
        return bad_file(writing->call->error, "Can't write all of %s: %s.", writing->path,
                        strerror(errno));
    return written;
}

/* Through an unfinished file beside it, so that a failure leaves `target` as it was. */
static bool replace(const Writing *writing, const char *target, mode_t mode)
{
    int descriptor = unfinished_start(target, mode);
    if (descriptor < 0)
        return cannot_write(writing);
    FILE *stream = fdopen(descriptor, "w");
    if (!stream)
        out_of_memory();
    bool done = fill(writing, stream) &&
                (unfinished_publish(target, CLAIM_REPLACING) || cannot_write(writing));
    unfinished_end();
    return done;
}

static mode_t mode_of_new_file(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Where its links lead, even if nothing is there yet. */
static const char *link_target(Arena *arena, const char *path)
{
    enum { MOST_LINKS = 40 };
    char link[PATH_MAX];
    ssize_t length = 0;
    for (int i = 0; i < MOST_LINKS && (length = readlink(path, link, sizeof link)) > 0; i++) {
        const char *slash = strrchr(path, '/');
        int folder = link[0] == '/' || !slash ? 0 : (int)(slash - path) + 1;
        path = arena_printf(arena, "%.*s%.*s", folder, path, (int)length, link);
    }
    return path;
}

static bool require_no_campaign_at(const char *path, Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return true;
    FILE *file = fopen(path, "re");
    if (!file)
        return bad_file(error, "%s can't be read, and may be a campaign: %s. Name another file.",
                        path, strerror(errno));
    bool is_campaign = book_is_campaign_file(file);
    fclose(file);
    return !is_campaign ||
           bad_input(error,
                     "%s is a campaign, or a backup of one, and no output replaces that. Name "
                     "another file.",
                     path);
}

bool require_fit_for_output(Call *call, const char *path)
{
    /* This comes first, since closing the campaign's own file would drop its locks. */
    if (is_same_file(path, book_path(call->book)))
        return bad_input(call->error, "%s is the campaign itself. Name another file.", path);
    return require_no_campaign_at(path, call->error) && book_require_safe_name(path, call->error) &&
           book_require_safe_name(link_target(call->arena, path), call->error);
}

bool write_file(Call *call, const char *path, FileWriter write, const void *context)
{
    if (!require_fit_for_output(call, path))
        return false;
    const Writing writing = {call, path, write, context};
    char resolved[PATH_MAX];
    const char *target = realpath(path, resolved) ? resolved : path;
    struct stat old;
    if (lstat(target, &old) != 0)
        return replace(&writing, target, mode_of_new_file());
    if (arg(call, "--keep"))
        return bad_input(
            call->error,
            "%s is there already. Name another file, or leave out --keep to replace it.", path);
    if (!S_ISREG(old.st_mode))
        return fill(&writing, fopen(path, "we"));
    return access(target, W_OK) == 0 ? replace(&writing, target, old.st_mode & 0777)
                                     : cannot_write(&writing);
}

bool report_written(Call *call, Words paths)
{
    bool as_json = call->output->style == OUTPUT_JSON;
    json_t *files = as_json ? json_array() : NULL;
    for (int i = 0; i < paths.count; i++) {
        char *path = arena_text(call->arena, paths.items[i]);
        text_scrub(path);
        if (as_json)
            json_array_append_new(files, json_string(path));
        else
            output_line(call->output, arena_printf(call->arena, "Wrote %s", path));
    }
    if (as_json)
        output_json(call->output, json_pack("{so}", "files", files));
    return true;
}

static bool cannot_spool(Call *call)
{
    return bad_file(call->error,
                    "Can't hold the answer in a temporary file: %s. Write it to a file with -o, or "
                    "leave out --json.",
                    strerror(errno));
}

/* Through a temporary file, so that it is never all in memory, and a failure prints no half. */
bool write_as_json(Call *call, FileWriter write, const void *context)
{
    FILE *spool = tmpfile();
    if (!spool)
        return cannot_spool(call);
    bool done = write(call, spool, context) &&
                ((fflush(spool) == 0 && !ferror(spool) && fseek(spool, 0, SEEK_SET) == 0 &&
                  output_json_text(call->output, "text", spool)) ||
                 cannot_spool(call));
    fclose(spool);
    return done;
}
