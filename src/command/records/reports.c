/* Recaps, reports and printable sheets. */
#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "command/call.h"
#include "command/files/files.h"
#include "command/parse/arguments.h"
#include "command/parse/subjects.h"
#include "luckbook/base/limits.h"
#include "luckbook/view/daily_list.h"
#include "luckbook/view/report.h"

/* A report of `recap` or, if that is NULL, the sheets of `characters`. */
typedef struct {
    ReportFormat format;
    const Recap *recap;
    Characters characters;
} Paper;

static bool write_paper(Call *call, FILE *stream, const void *context)
{
    const Paper *paper = context;
    if (paper->recap)
        return write_report(stream, paper->format, call->book, paper->recap, call->error);
    write_sheets(stream, paper->format, call->state, paper->characters);
    return true;
}

static bool ends_with(const char *path, const char *ending)
{
    return strlen(path) >= strlen(ending) &&
           strcasecmp(path + strlen(path) - strlen(ending), ending) == 0;
}

/* False if the ending names none. */
static bool format_of(const char *path, ReportFormat *format)
{
    bool markdown =
        ends_with(path, ".md") || ends_with(path, ".markdown") || ends_with(path, ".txt");
    *format = markdown ? FORMAT_MARKDOWN : FORMAT_HTML;
    return markdown || ends_with(path, ".html") || ends_with(path, ".htm");
}

static bool arg_format(Call *call, ReportFormat *format)
{
    *format = FORMAT_MARKDOWN;
    if (arg(call, "-o"))
        format_of(arg(call, "-o"), format);
    int chosen = (int)*format;
    bool known = arg_choice(call, "--format", &chosen);
    *format = (ReportFormat)chosen;
    return known;
}

static bool deliver(Call *call, const Paper *paper)
{
    const char *path = arg(call, "-o");
    if (path)
        return write_file(call, path, write_paper, paper) &&
               report_written(call, (Words){&path, 1, 1});
    if (call->output->style == OUTPUT_JSON)
        return write_as_json(call, write_paper, paper);
    return !call->output->stream || write_paper(call, call->output->stream, paper);
}

/* What is handed round is made from the spectator's seat, unless the DM asks for his own. */
static bool as_handout(Call *call, bool (*run)(Call *call))
{
    bool veil = call->console->seat == SEAT_DM && !arg(call, "--dm");
    if (veil)
        book_take_seat(call->book, (Seat){.kind = SEAT_SPECTATOR});
    bool done = run(call);
    if (veil)
        book_take_seat(call->book, (Seat){.kind = SEAT_DM});
    return done;
}

static bool make_report(Call *call)
{
    Recap recap;
    Paper paper = {.recap = &recap};
    int number = 0;
    return arg_int(call, "--session", 1, LIMIT_NUMBER, &number) &&
           arg_format(call, &paper.format) &&
           view_recap(call->arena, call->book, number, &recap, call->error) &&
           deliver(call, &paper);
}

/* The letters and digits of a name, in any script, with hyphens for all else. */
static const char *file_stem(Arena *arena, const char *name)
{
    enum { LONGEST = 160, FIRST_ACCENTED = 0xC0, SYMBOLS = 0x2000, SYMBOLS_END = 0x3004 };
    Text stem = {.arena = arena};
    const char *cursor = text_fold(arena, name);
    bool gap = false;
    Glyph glyph = {0};
    for (const char *at = cursor; stem.length < LONGEST && ink_next(&cursor, &glyph); at = cursor) {
        bool kept = glyph.code < FIRST_ACCENTED ? glyph.code <= 'z' && isalnum(glyph.code)
                                                : glyph.code < SYMBOLS || glyph.code > SYMBOLS_END;
        if (kept && gap && stem.length > 0)
            text_add(&stem, "-");
        if (kept)
            text_add_bytes(&stem, at, (size_t)(cursor - at));
        gap = !kept;
    }
    return stem.length > 0 ? text_string(&stem) : "character";
}

static bool fill_folder(Call *call, const char *folder, const Paper *paper)
{
    Arena *arena = call->arena;
    if (!require_fit_for_output(call, folder))
        return false;
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        return bad_file(call->error, "Can't make the folder %s: %s.", folder, strerror(errno));
    const char *ending = paper->format == FORMAT_HTML ? "html" : "md";
    Words paths = {0};
    for (int i = 0; i < paper->characters.count; i++) {
        Paper one = {paper->format, .characters = {&paper->characters.items[i], 1, 1}};
        const char *stem = arena_printf(arena, "%s%s%s", folder, ends_with(folder, "/") ? "" : "/",
                                        file_stem(arena, one.characters.items[0]->name));
        const char *path = arena_printf(arena, "%s.%s", stem, ending);
        for (int n = 2; words_index(paths, path) >= 0; n++)
            path = arena_printf(arena, "%s-%d.%s", stem, n, ending);
        if (!write_file(call, path, write_paper, &one))
            return false;
        VEC_PUSH(arena, &paths, path);
    }
    return report_written(call, paths);
}

static bool means_folder(const Call *call, const char *path)
{
    struct stat status;
    ReportFormat format = FORMAT_HTML;
    if (stat(path, &status) == 0)
        return S_ISDIR(status.st_mode);
    return ends_with(path, "/") || (arg(call, "--all") && !format_of(path, &format));
}

static bool arg_sheets(Call *call, Characters *characters)
{
    Subjects subjects;
    if (!arg(call, "NAMES") == !arg(call, "--all"))
        return bad_input(call->error, "Name the characters, or give --all for the whole party.");
    if (!arg_subjects(call, arg_anyone, &subjects))
        return false;
    *characters = subjects.named;
    for (int i = 0; arg(call, "--all") && i < call->state->characters.count; i++)
        if (!call->state->characters.items[i]->npc)
            VEC_PUSH(call->arena, characters, call->state->characters.items[i]);
    return characters->count > 0 ||
           refuse(call->error, NULL, "No player character is in play. Add one first.");
}

static bool load_spells_for(Call *call, Characters characters)
{
    for (int i = 0; i < characters.count; i++)
        if (view_keeps_spells(characters.items[i]))
            return book_load_library(call->book, call->state, &SPELL_SHAPE, NULL, call->error);
    return true;
}

static bool make_sheets(Call *call)
{
    Paper paper = {0};
    const char *path = arg(call, "-o");
    call->state = book_state(call->book, call->arena, call->error);
    if (!call->state || !arg_sheets(call, &paper.characters) || !arg_format(call, &paper.format) ||
        !load_spells_for(call, paper.characters))
        return false;
    return path && means_folder(call, path) ? fill_folder(call, path, &paper)
                                            : deliver(call, &paper);
}

static bool run_report(Call *call)
{
    return as_handout(call, make_report);
}

static bool run_sheet(Call *call)
{
    return as_handout(call, make_sheets);
}

static bool run_session_show(Call *call)
{
    Recap recap;
    int number = 0;
    if (!arg_int(call, "N", 1, LIMIT_NUMBER, &number) ||
        !view_recap(call->arena, call->book, number, &recap, call->error))
        return false;
    print_recap(call->output, call->arena, &recap);
    return true;
}

static const Command COMMANDS[] = {
    {"session show", "N", SCANS, OPEN_TO(ANY_SEAT), run_session_show, NULL,
     "Show a session's recap. `log --session N` shows its ledger."},
    {"report", "[--session N] [--format html|markdown] [--dm] [-o FILE] [--keep]", SCANS,
     OPEN_TO(ANY_SEAT, .but = "--dm -o --keep"), run_report, NULL,
     "Write the recap and ledger of a session, or of the whole campaign. It holds only what "
     "players may see, unless --dm is given. With --keep it replaces no file."},
    {"sheet", "[NAMES] [--all] [--format html|markdown] [--dm] [-o FILE|DIR] [--keep]", SCANS,
     OPEN_TO(ANY_SEAT, .but = "--dm -o --keep"), run_sheet, NULL,
     "Write a printable sheet for each of NAMES, or with --all for each player character. It holds "
     "only what "
     "players may see, unless --dm is given. With --keep it replaces no file."},
};

const CommandGroup REPORT_COMMANDS = {"Recaps and printed sheets", LIST_OF(COMMANDS)};
