/* `run`: a file of commands, all or nothing. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "command/call.h"
#include "command/parse/arguments.h"
#include "command/verbs.h"
#include "files.h"
#include "luckbook/io/line.h"
#include "luckbook/io/progress.h"
#include "script_line.h"

static bool too_big(Error *error)
{
    return bad_input(error, "A script can be at most 256 MiB. Split it up.");
}

/* False at the end of the file, or on failure. */
static bool read_line(FILE *script, char line[LIMIT_LINE + 1], Error *error)
{
    LineRead result = line_read(script, line);
    if (result == LINE_NOT_TEXT)
        return bad_input(error, "This is not UTF-8 text. Save the script as UTF-8.");
    if (result == LINE_TOO_LONG)
        return bad_input(error, "A line can be at most 64 KiB long. Shorten it.");
    return result == LINE_WHOLE;
}

/* What editors and shells leave in a line looks right to the eye, so the message points it out. */
static void name_likely_cause(const char *line, Words words, Error *error)
{
    if (error->kind != ERROR_INPUT)
        return;
    if (words.count > 0 && text_equal(words.items[0], "luckbook"))
        error_append(error, "A line starts with the command itself; leave out the program's name.");
    else if (strstr(line, "\033["))
        error_append(error, "The line has a terminal's colour codes; save it as plain text.");
    else if (strstr(line, " –") || strstr(line, " —"))
        error_append(error, "If the long dash starts an option, type two hyphens (--).");
}

/* Notes whose end was taken for a comment, though it may have been meant as text. */
typedef struct {
    long first; /* the first one's line */
    long count;
} CutNotes;

static bool run_lines(Console *console, FILE *script, const char *name, Words options,
                      CutNotes *cut, Error *error)
{
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    char line[LIMIT_LINE + 1];
    long number = 1;
    while (read_line(script, line, error)) {
        Arena arena = {0};
        Words words = {0};
        const char *text =
            text_starts_with(line, BYTE_ORDER_MARK) ? line + strlen(BYTE_ORDER_MARK) : line;
        bool is_cut = false;
        if (script_line_split(&arena, text, &words, &is_cut, error) && words.count > 0)
            command_run(console, &arena, words_with_defaults(&arena, words, options), NULL, error);
        if (is_cut && cut->count++ == 0)
            cut->first = number;
        name_likely_cause(text, words, error);
        arena_free(&arena);
        if (failed(error))
            break;
        number++;
    }
    if (ferror(script))
        return bad_input(error, "%s can't be read: %s.", name, strerror(errno));
    if (failed(error))
        error_prefix(error, "Nothing in %s was recorded, because of line %ld: ", name, number);
    return !failed(error);
}

bool run_script_lines(Console *console, FILE *script, const char *name, Words options, Error *error)
{
    return run_lines(console, script, name, options, &(CutNotes){0}, error);
}

static void remark_on_cut_notes(Call *call, CutNotes cut)
{
    const char *others =
        cut.count > 1 ? arena_printf(call->arena, ", as do %ld more after it", cut.count - 1) : "";
    if (cut.count > 0)
        VEC_PUSH(call->arena, &call->outcome.remarks,
                 arena_printf(call->arena,
                              "The note on line %ld ends at a #%s: the rest is taken for a "
                              "comment. To keep it, put the whole note in quotes.",
                              cut.first, others));
}

/* A pipe is read to its end first, so that a slow writer never holds the campaign's lock. */
static FILE *spooled(FILE *source, Error *error)
{
    FILE *copy = tmpfile();
    char block[LIMIT_LINE];
    size_t total = 0;
    size_t length = 0;
    while (copy && total <= LIMIT_FILE && (length = fread(block, 1, sizeof block, source)) > 0 &&
           fwrite(block, 1, length, copy) == length)
        total += length;
    if (total > LIMIT_FILE)
        too_big(error);
    else if (!copy || ferror(source) || ferror(copy) || fseek(copy, 0, SEEK_SET) != 0)
        error_set(error, ERROR_INPUT, NULL,
                  "The script can't be read: %s. Save it as a file, and name that.",
                  strerror(errno));
    return copy;
}

/* The caller closes it if it isn't NULL, even after a failure. */
static FILE *open_script(const char *path, Error *error)
{
    if (text_equal(path, "-"))
        return spooled(stdin, error);
    FILE *file = fopen(path, "re");
    struct stat status;
    if (!file || fstat(fileno(file), &status) != 0) {
        error_set(error, ERROR_INPUT, NULL, "%s can't be opened: %s. Check the path.", path,
                  strerror(errno));
    } else if (S_ISDIR(status.st_mode)) {
        error_set(error, ERROR_INPUT, NULL, "%s is a folder. Name a file of commands.", path);
    } else if (!S_ISREG(status.st_mode)) {
        FILE *copy = spooled(file, error);
        fclose(file);
        return copy;
    } else if (require_not_a_campaign(file, error) && status.st_size > LIMIT_FILE) {
        too_big(error);
    }
    return file;
}

/* `transcript` takes what the lines print; `written` is set to the entries that they wrote. */
static bool run_as_batch(Call *call, FILE *script, FILE *transcript, EntryFilter *written)
{
    const char *path = arg(call, "FILE");
    Console console = *call->console;
    CutNotes cut = {0};
    console.in_script = true;
    console.on_screen = false;
    console.output.stream = transcript;
    if (!book_begin_batch(call->book, call->error))
        return false;
    if (newest_entry(call, &written->after) &&
        run_lines(&console, script, text_equal(path, "-") ? "the script" : path,
                  options_given(call), &cut, call->error) &&
        newest_entry(call, &written->before))
        written->before++;
    if (!book_end_batch(call->book, call->error))
        return false;
    remark_on_cut_notes(call, cut);
    call->console->ended_session = console.ended_session;
    back_up_ended_session(call);
    return true;
}

/* Nothing is printed until all is on disk. */
static bool run_and_report(Call *call, FILE *script)
{
    EntryFilter written = {0};
    if (call->output->style == OUTPUT_JSON)
        return run_as_batch(call, script, NULL, &written) &&
               print_ledger(call, written, true, call->outcome.remarks);

    char *text = NULL;
    size_t length = 0;
    FILE *transcript = open_memstream(&text, &length);
    if (!transcript)
        out_of_memory();
    bool done = run_as_batch(call, script, transcript, &written);
    fclose(transcript);
    progress_give_way(call->output->stream);
    if (done && call->output->stream)
        fwrite(text, 1, length, call->output->stream);
    for (int i = 0; i < call->outcome.remarks.count && !call->console->on_screen; i++)
        output_hanging(call->output, "", call->outcome.remarks.items[i]);
    free(text);
    return done;
}

bool run_script(Call *call)
{
    if (call->console->in_script)
        return refuse(call->error, NULL, "A script can't run another. Put its lines in this one.");
    if (call->console->on_screen && text_equal(arg(call, "FILE"), "-"))
        return refuse(call->error, NULL, "The screen has the keyboard. Name a file to run.");
    FILE *script = open_script(arg(call, "FILE"), call->error);
    bool done = !failed(call->error) && run_and_report(call, script);
    if (script)
        fclose(script);
    return done;
}
