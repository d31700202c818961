/* Writing the file that -o names. */
#include "call.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static bool is_same_file(const char *one, const char *other)
{
    struct stat a;
    struct stat b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool write_file(Call *call, const char *path, FileWriter write, const void *context)
{
    if (is_same_file(path, session_path(call->session)))
        return bad_input(call->error, "%s is the campaign itself. Name another file.", path);
    FILE *stream = fopen(path, "we");
    if (!stream)
        return bad_file(call->error, "Can't write %s: %s.", path, strerror(errno));
    bool written = write(call, stream, context);
    bool whole = !ferror(stream);
    if (fclose(stream) != 0 || !whole)
        return bad_file(call->error, "Can't write all of %s: %s.", path, strerror(errno));
    return written;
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
