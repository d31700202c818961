/* The campaign that a target plays in, and the promises that every command must keep. */
#include "fuzz.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "luckbook/book/book.h"

static const char *const PARTY[] = {
    "add Brom --race dwarf --class fighter:5 --age 61 --hp 44 --life 16 --luck 7 --str 17 --con 16",
    "add Mira --race elf --class wizard:4/thief:5 --hp 21 --luck 13 --int 16 --caster arcane",
    "add Osk --race human --class cleric:9 --pool 6,4,4,4,4,3,3 --caster divine --gold 58",
    "add Sana --race human --class adept:12 --con 15 --cha 13 --hp 60 --life 12 --gold 3000",
    "add Wight --npc --hd 4+3 --hp 20 --undead --attacks 1d4 --drains 1",
};

static Arena lasting;
static const char *folder;
static Text pristine = {.arena = &lasting};
static Console console;

/* Waiting for the disk would take most of the time, and nothing here has to last. */
int fsync(int fd)
{
    (void)fd;
    return 0;
}

int fdatasync(int fildes)
{
    return fsync(fildes);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    return place->level > 0 ? remove(path) : 0;
}

static void empty_folder(void)
{
    enum { OPEN_FOLDERS = 4 };
    nftw(folder, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

static void remove_folder(void)
{
    empty_folder();
    rmdir(folder);
}

static void let_go(void)
{
    book_close(console.book);
    console.book = NULL;
}

static void make_pristine(ScratchKind kind)
{
    fence_in_working_folder();
    folder = mkdtemp(arena_text(&lasting, "scratch-XXXXXX"));
    promise(folder, "no scratch folder");
    atexit(remove_folder);
    console.path = arena_printf(&lasting, "%s/campaign", folder);
    promise(scratch_run(&lasting, "init --seed 1") == ERROR_NONE, console.path);
    for (int i = 0; kind == SCRATCH_WITH_PARTY && i < COUNT_OF(PARTY); i++)
        promise(scratch_run(&lasting, PARTY[i]) == ERROR_NONE, PARTY[i]);
    let_go();

    FILE *file = fopen(console.path, "rb");
    promise(file, console.path);
    char block[BUFSIZ];
    for (size_t length = 0; (length = fread(block, 1, sizeof block, file)) > 0;)
        text_add_bytes(&pristine, block, length);
    fclose(file);
}

static void write_bytes(const char *path, const char *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    promise(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, path);
}

const char *scratch_file(Arena *arena, const char *name, const char *bytes, size_t size)
{
    const char *path = arena_printf(arena, "%s/%s", folder, name);
    write_bytes(path, bytes, size);
    return word_quote(arena, path);
}

void scratch_open(ScratchKind kind)
{
    if (!folder)
        make_pristine(kind);
    empty_folder();
    write_bytes(console.path, pristine.bytes, pristine.length);
}

void scratch_close(void)
{
    Arena arena = {0};
    promise(scratch_run(&arena, "verify") == ERROR_NONE, "the ledger doesn't add up");
    arena_free(&arena);
    let_go();
}

static void check_printed(Arena *arena, const char *printed)
{
    promise(text_is_utf8(printed), printed);
    Words lines = words_cut(arena, printed, '\n');
    for (int i = 0; i < lines.count; i++)
        promise(!text_has_controls(lines.items[i]), lines.items[i]);
}

/* The campaign stays the scratch one, whatever -f says. */
static void sit_down(const Invocation *invocation)
{
    if (console.seat != SEAT_DM || invocation->seat != SEAT_DM)
        let_go();
    console.seat = invocation->seat;
    console.seat_name = invocation->seat_name;
}

ErrorKind scratch_run(Arena *arena, const char *line)
{
    Error error = {0};
    Words words = {0};
    words_split(arena, line, &words, &error);
    Invocation invocation = invocation_read(arena, words, NULL, &error);
    char *printed = NULL;
    size_t size = 0;
    console.output = (Output){open_memstream(&printed, &size),
                              invocation.json ? OUTPUT_JSON : OUTPUT_PLAIN, .width = 80};
    if (!failed(&error)) {
        sit_down(&invocation);
        bool done = command_run(&console, arena, invocation.words, NULL, &error);
        promise(done != failed(&error), line);
    }
    if (failed(&error))
        output_error(&console.output, &(Output){console.output.stream, .width = 80}, &error);
    fclose(console.output.stream);
    check_printed(arena, printed);
    free(printed);
    promise(error.kind != ERROR_FILE, error.message);
    return error.kind;
}

void scratch_type(Arena *arena, const char *line)
{
    Error error = {0};
    Words words = {0};
    Outcome outcome;
    sit_down(&(Invocation){.seat = SEAT_DM});
    promise(console_open(&console, &error), error.message);
    const State *state = book_state(console.book, arena, &error);
    promise(command_complete(arena, state, (Seat){0}, line).start <= strlen(line), line);
    if (words_split(arena, line, &words, &error) && words.count > 0)
        command_preview(&console, arena, words, &outcome, &error);
    promise(error.kind != ERROR_FILE, error.message);
}
