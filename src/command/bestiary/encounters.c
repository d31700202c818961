/* The commands for prepared encounters. */
#include <ctype.h>
#include <string.h>

#include "bestiary.h"
#include "command/parse/arguments.h"
#include "luckbook/base/limits.h"
#include "luckbook/base/typing.h"
#include "luckbook/book/bestiary.h"
#include "luckbook/rules/bestiary.h"
#include "luckbook/view/bestiary.h"

enum { LONGEST_BAND = 8 }; /* in words */

/* The ledger keeps the whole name, which means the same whatever is prepared later. */
static Encounter *encounter_meant(Call *call)
{
    Argument *argument = argument_named(call->arguments, "ENCOUNTER");
    Encounter *encounter = book_encounter(call->book, call->state, argument->value, call->error);
    if (encounter)
        argument->value = encounter->name;
    return encounter;
}

static bool is_count(const char *word)
{
    return dice_check(word, NULL, &(Error){0});
}

/* Takes the count out of "8 ghouls", "8x ghoul", "ghoul x8", "ghouls (8)" or "a wight". */
static const char *take_count(Arena *arena, Words *words)
{
    if (words->count < 2)
        return "1";
    char *first = arena_text(arena, text_fold(arena, words->items[0]));
    first[strcspn(first, "x×")] = '\0';
    bool article = text_equal(first, "a") || text_equal(first, "an");
    if (article || (!isalpha((unsigned char)first[*first == 'd']) && is_count(first))) {
        int taken = 1 + (words->count > 2 && text_equal(words->items[1], "x"));
        words->items += taken;
        words->count -= taken;
        return article ? "1" : dice_plain(arena, first);
    }
    const char *last = words->items[words->count - 1];
    last += strspn(last, "x×(");
    last = arena_slice(arena, last, strcspn(last, ")"));
    if (!is_count(last))
        return "1";
    words->count--;
    return dice_plain(arena, last);
}

static bool read_band(Call *call, const char *text, Band *band)
{
    const Monster *monster = book_find_monster(call->book, call->state, text, call->error);
    band->count = "1";
    if (!monster) {
        Words words = words_cut(call->arena, text, ' ');
        band->count = take_count(call->arena, &words);
        monster =
            book_monster(call->book, call->state, words_join(call->arena, words, " "), call->error);
    }
    if (monster)
        band->monster.name = monster->name;
    return monster != NULL;
}

static bool names_monsters(Call *call, Words words)
{
    if (book_find_monster(call->book, call->state, words_join(call->arena, words, " "),
                          call->error))
        return true;
    take_count(call->arena, &words);
    return book_find_monster(call->book, call->state, words_join(call->arena, words, " "),
                             call->error) != NULL;
}

/* "with", "guarding" and "(hungry)" do; "chief" and "king" would make it another monster. */
static bool begins_description(const char *word)
{
    static const char *const OPENERS[] = {"with", "in",    "on",     "at",    "from", "led",
                                          "who",  "that",  "asleep", "drunk", "and",  "near",
                                          "out",  "under", "behind", "armed", "-"};
    for (int i = 0; i < COUNT_OF(OPENERS); i++)
        if (text_equal(word, OPENERS[i]))
            return true;
    size_t length = strlen(word);
    return *word == '(' || (length > strlen("king") && text_equal(word + length - 3, "ing"));
}

/* The monsters of "3 orcs guarding a door", with the rest added to `aside`. NULL for a part such
 * as "asleep", which follows monsters and neither counts nor names any. */
static const char *without_description(Call *call, const char *part, bool follows, Text *aside)
{
    Words words = words_cut(call->arena, part, ' ');
    if (names_monsters(call, words))
        return part;
    for (int kept = min_int(words.count - 1, LONGEST_BAND); kept > 0; kept--) {
        Words band = words;
        band.count = kept;
        if (!begins_description(words.items[kept]) || !names_monsters(call, band))
            continue;
        const char *monsters = words_join(call->arena, band, " ");
        text_join(aside, ", ", "%s", part + strlen(monsters) + 1);
        return monsters;
    }
    Words uncounted = words;
    take_count(call->arena, &uncounted);
    if (!follows || uncounted.count < words.count)
        return part;
    text_join(aside, ", ", "%s", part);
    return NULL;
}

/* Where more monsters start in "2 orcs with 3 wolves" or "led by an ogre"; 0 if none do. "With 3
 * sacks" is only description. */
static int start_of_company(Call *call, Words words, int link)
{
    static const char *const LINKS[] = {"with", "and", "plus", "riding", "on", "leading", "by"};
    bool links = false;
    for (int i = 0; i < COUNT_OF(LINKS); i++)
        links |= text_equal(words.items[link], LINKS[i]);
    Words rest = {.items = words.items + link + 1};
    while (links && rest.count < min_int(words.count - link - 1, LONGEST_BAND)) {
        int next = link + 1 + ++rest.count;
        Words uncounted = rest;
        take_count(call->arena, &uncounted);
        if (uncounted.count < rest.count &&
            (next == words.count || begins_description(words.items[next])) &&
            names_monsters(call, rest))
            return link + 1;
    }
    return 0;
}

static Words with_company_apart(Call *call, Words parts)
{
    Arena *arena = call->arena;
    Words apart = {0};
    for (int i = 0; i < parts.count; i++) {
        Words words = words_cut(arena, parts.items[i], ' ');
        int start = 0;
        for (int link = 0; link < words.count; link++) {
            int next = start_of_company(call, words, link);
            if (!next)
                continue;
            int end = link - (link > start && text_equal(words.items[link - 1], "led"));
            VEC_PUSH(arena, &apart,
                     words_join(arena, (Words){.items = words.items + start, .count = end - start},
                                " "));
            start = next;
        }
        VEC_PUSH(arena, &apart,
                 words_join(arena,
                            (Words){.items = words.items + start, .count = words.count - start},
                            " "));
    }
    return apart;
}

/* "8 ghoul, 1d3 wight and a spectre". Given an `aside`, words of description go there. */
static bool read_roster(Call *call, const char *text, Encounter *encounter, Text *aside)
{
    char *plain = arena_text(call->arena, text_plain(call->arena, text));
    for (char *and = strstr(plain, " and "); and; and = strstr(and+1, " and ")) {
        const char *next = and+strlen(" and ");
        if (isdigit((unsigned char)*next) || text_starts_with(next, "a ") ||
            text_starts_with(next, "an "))
            memset(and, ',', strlen(" and"));
    }
    Words parts = words_cut(call->arena, plain, strchr(plain, ';') ? ';' : ',');
    parts = with_company_apart(call, parts);
    LIST_CLEAR(&encounter->bands);
    for (int i = 0; i < parts.count && encounter->bands.count <= LIMIT_BANDS; i++) {
        const char *part = one_line(call->arena, parts.items[i]);
        if (part && aside)
            part = without_description(call, part, encounter->bands.count > 0, aside);
        Band band = {0};
        if (part && !read_band(call, part, &band))
            return false;
        if (part)
            LIST_APPEND(call->arena, &encounter->bands, &band);
    }
    return true;
}

static bool run_encounter_add(Call *call)
{
    Encounter encounter = {.name = text_trim(call->arena, arg(call, "NEW-NAME")),
                           .treasure = arg_text(call, "--treasure"),
                           .notes = arg_text(call, "--notes")};
    const Encounter *known =
        book_find_encounter(call->book, call->state, encounter.name, call->error);
    return read_roster(call, arg(call, "ROSTER"), &encounter, NULL) &&
           (!known || confirm(call->play, "N4",
                              arena_printf(call->arena, "This replaces the encounter \"%s\" (%s)",
                                           known->name, encounter_roster(call->arena, known)))) &&
           keep_encounter(call->play, encounter);
}

static bool run_put(Call *call)
{
    const char *name = text_trim(call->arena, arg(call, "ENCOUNTER"));
    const char *number = arg_text(call, "--number");
    Band band = {.count = number ? dice_plain(call->arena, number) : "1",
                 .monster.name = text_trim(call->arena, arg(call, "MONSTER"))};
    if (!arg_figure_options(call, &band.monster, &band.own_figures))
        return false;
    if (!band.own_figures) {
        const Monster *monster =
            book_monster(call->book, call->state, band.monster.name, call->error);
        if (!monster)
            return false;
        band.monster.name = monster->name;
    } else if (!band.monster.hit_dice && band.monster.hp.count == 0) {
        return bad_input(call->error, "A monster with figures of its own needs --hd or --hp.");
    }
    const Encounter *known = book_find_encounter(call->book, call->state, name, call->error);
    Encounter encounter = known ? *known : (Encounter){.name = name};
    LIST_APPEND(call->arena, &encounter.bands, &band);
    return keep_encounter(call->play, encounter);
}

static bool run_encounter_set(Call *call)
{
    const Encounter *known = encounter_meant(call);
    if (!known)
        return false;
    if (!arg(call, "--monsters") && !arg(call, "--treasure") && !arg(call, "--notes"))
        return bad_input(call->error, "Say what changes: --monsters, --treasure or --notes.");
    Encounter encounter = *known;
    if (arg(call, "--treasure"))
        encounter.treasure = arg_text(call, "--treasure");
    if (arg(call, "--notes"))
        encounter.notes = arg_text(call, "--notes");
    return (!arg(call, "--monsters") ||
            read_roster(call, arg(call, "--monsters"), &encounter, NULL)) &&
           keep_encounter(call->play, encounter);
}

static bool run_list(Call *call)
{
    Encounters encounters = book_encounters(call->book, call->state, call->error);
    if (!failed(call->error))
        print_encounters(call->output, call->arena, encounters);
    return !failed(call->error);
}

static bool run_show(Call *call)
{
    const Encounter *encounter = encounter_meant(call);
    for (int i = 0; encounter && i < encounter->bands.count; i++)
        book_find_monster(call->book, call->state, encounter->bands.items[i].monster.name,
                          call->error);
    if (encounter && !failed(call->error))
        print_encounter(call->output, call->state, encounter);
    return !failed(call->error);
}

static bool run_drop(Call *call)
{
    Encounter *encounter = encounter_meant(call);
    return encounter && drop_encounter(call->play, encounter);
}

static int next_number(Call *call, const Monster *monster)
{
    const char *name = monster_spoken_name(call->arena, monster->name);
    return 1 + book_highest_number(call->book, text_fold(call->arena, name), call->error);
}

/* The ledger keeps the first numbers, so that the command makes the same names if it runs again. */
static bool bring_into_play(Call *call, Encounter *encounter)
{
    Numbers given = {0};
    if (!read_numbers(call, arg(call, "--first"), "--first", ',', 0, &given))
        return false;
    VEC(Arrival) arrivals = {0};
    Text firsts = {.arena = call->arena};
    for (int i = 0; i < encounter->bands.count; i++) {
        const Band *band = &encounter->bands.items[i];
        const Monster *monster = band->own_figures ? &band->monster
                                                   : book_monster(call->book, call->state,
                                                                  band->monster.name, call->error);
        if (!monster)
            return false;
        int first = i < given.count ? max_int(0, given.items[i]) : next_number(call, monster);
        VEC_PUSH(call->arena, &arrivals, (Arrival){monster, first});
        text_join(&firsts, ",", "%d", first);
    }
    argument_named(call->arguments, "--first")->value = text_string(&firsts);
    return run_encounter(call->play, encounter, arrivals.items, arg(call, "--hidden") != NULL);
}

static bool run_run(Call *call)
{
    Encounter *encounter = encounter_meant(call);
    return encounter && bring_into_play(call, encounter);
}

bool run_encounter_or_roster(Call *call, const char *text)
{
    Encounter *prepared = book_find_encounter(call->book, call->state, text, call->error);
    if (prepared)
        return bring_into_play(call, prepared);
    Encounter passing = {.name = text};
    Text aside = {.arena = call->arena};
    if (!read_roster(call, text, &passing, &aside))
        return false;
    if (aside.length > 0)
        passing.notes = arena_printf(call->arena, "Taken as description: %s", text_string(&aside));
    return require_sound_encounter(call->play, &passing) && bring_into_play(call, &passing);
}

static const Command COMMANDS[] = {
    {"encounter add", "NEW-NAME ROSTER [--treasure TEXT] [--notes TEXT]", CHANGES, DM_ONLY,
     run_encounter_add, "N4",
     "Prepare an encounter from monsters of the bestiary: \"8 ghoul, 1d3 wight\"."},
    {"encounter import", "FILE [--ascending] [--encoding ENCODING] " PASSED_ON, IMPORTS, DM_ONLY,
     run_encounter_import, "N4",
     "Prepare an encounter for each heading of an adventure that has stat lines under it, all of "
     "them or none. Only with --yes do they replace those of the same names."},
    {"encounter put", "ENCOUNTER MONSTER [--number DICE] " FIGURE_OPTIONS, CHANGES, DM_ONLY,
     run_put, "N4",
     "Put monsters in an encounter, which is new if none has that name. Given figures, they are "
     "the encounter's own, and need no place in the bestiary."},
    {"encounter set", "ENCOUNTER [--monsters ROSTER] [--treasure TEXT] [--notes TEXT]", CHANGES,
     DM_ONLY, run_encounter_set, "N4", "Change an encounter. An empty text clears."},
    {"encounter list", "", READS, DM_ONLY, run_list, "N4", "Show the prepared encounters."},
    {"encounter show", "ENCOUNTER", READS, DM_ONLY, run_show, "N4",
     "Show an encounter's monsters, treasure and notes."},
    {"encounter run", "ENCOUNTER [--hidden] [--first N,N]", CHANGES, DM_ONLY, run_run, "N4",
     "Bring an encounter's monsters into play. A fight starts, or they join the one that is on. "
     "Each sort is numbered on from the highest ever used, or from --first."},
    {"encounter drop", "ENCOUNTER", CHANGES, DM_ONLY, run_drop, "N4", "Drop an encounter."},
};

const CommandGroup ENCOUNTER_COMMANDS = {"Encounters", LIST_OF(COMMANDS)};
