/* `help`, and the manual's reference, from the table of commands. */
#include <string.h>
#include <strings.h>

#include "command/call.h"
#include "command/parse/arguments.h"
#include "command/parts.h"
#include "command/seats.h"
#include "command/verbs.h"
#include "luckbook/base/limits.h"
#include "luckbook/book/transfer.h"

static const char SHARED_HELP[] =
    "Any change also takes --roll N,N (the totals of real dice, in the order rolled), --note TEXT, "
    "--by TEXT (who or what did it), --secret (for the DM alone) and --yes (confirms).";

static bool is_asked_for(const Command *command, const char *topic)
{
    size_t length = topic ? strlen(topic) : 0;
    return !topic || (strncasecmp(command->name, topic, length) == 0 &&
                      (command->name[length] == ' ' || !command->name[length]));
}

typedef struct {
    const CommandGroup *group;
    const Command *command;
} Listing;

typedef VEC(Listing) Listings;

/* NULL where help is of every part: with no campaign, and as a reference. */
static const Tables *tables_played(const Call *call)
{
    return call->state ? &call->state->tables : NULL;
}

/* Help needs no campaign and changes none, so it passes over one that it can't read as it is. */
static void look_at_campaign(Call *call)
{
    Console *console = call->console;
    Error ignored = {0};
    if (arg(call, "--roff") || call->output->style == OUTPUT_JSON)
        return;
    if ((console->book || (console->path && book_has_newest_format(console->path))) &&
        console_open(console, &ignored))
        call->state = book_state(console->book, call->arena, &ignored);
}

static Listings commands_about(Call *call, const Tables *tables, const char *topic)
{
    Arena *arena = call->arena;
    SeatKind seat = call->console->seat;
    Listings listings = {0};
    for (const CommandGroup *const *group = COMMAND_GROUPS; *group; group++)
        for (int i = 0; i < (*group)->commands.count; i++)
            if (is_asked_for(&(*group)->commands.items[i], topic) &&
                rule_in_play(tables, (*group)->commands.items[i].rule) &&
                seat_may_give(&(*group)->commands.items[i], seat))
                VEC_PUSH(arena, &listings, (Listing){*group, &(*group)->commands.items[i]});
    return listings;
}

static bool starts_group(Listings listings, int index)
{
    return index == 0 || listings.items[index].group != listings.items[index - 1].group;
}

static const char *summary_with_rule(Call *call, const Command *command)
{
    const char *summary = summary_in_play(call->arena, tables_played(call), command);
    return command->rule ? arena_printf(call->arena, "%s See rule %s.", summary, command->rule)
                         : summary;
}

/* Without its full stop. */
static const char *first_sentence(Arena *arena, const char *summary)
{
    const char *stop = strstr(summary, ". ");
    return arena_slice(arena, summary, stop ? (size_t)(stop - summary) : strlen(summary) - 1);
}

static void print_overview(Call *call, Listings listings)
{
    Arena *arena = call->arena;
    Grid grid = {0};
    GRID_ROW(arena, &grid, STRONG "luckbook" PLAIN " [-f FILE] [--json] [COMMAND [ARGUMENTS]]");
    GRID_ROW(arena, &grid, "With no command, it opens the screen. `help COMMAND` explains one.");
    for (int i = 0; i < listings.count; i++) {
        const Command *command = listings.items[i].command;
        if (starts_group(listings, i)) {
            GRID_ROW(arena, &grid, "");
            GRID_ROW(arena, &grid, arena_printf(arena, TITLE "%s", listings.items[i].group->title));
        }
        GRID_ROW(arena, &grid, arena_printf(arena, STRONG "  %s", command->name),
                 first_sentence(arena, command->summary));
    }
    output_grid(call->output, &grid);
}

static void print_choices(Call *call, const Command *command)
{
    static const char *const LISTED[] = {"FIELD", "CAUSE", "RACE", "CLASS"};
    const State *state = call->state ? call->state : state_new(call->arena);
    for (int i = 0; i < COUNT_OF(LISTED); i++)
        if (strstr(command->usage, LISTED[i]))
            output_hanging(
                call->output, arena_printf(call->arena, DIM "    %s: ", LISTED[i]),
                words_join(call->arena, command_choices(call->arena, state, LISTED[i]), ", "));
}

static void print_in_full(Call *call, Listings listings)
{
    bool changes = false;
    for (int i = 0; i < listings.count; i++) {
        const Command *command = listings.items[i].command;
        output_hanging(call->output, arena_printf(call->arena, STRONG "%s ", command->name),
                       usage_in_play(call->arena, tables_played(call), command));
        output_hanging(call->output, "    ", summary_with_rule(call, command));
        print_choices(call, command);
        Error off = {0};
        if (!require_in_play(part_barring_rule(tables_played(call), command->rule), "It", &off))
            output_hanging(call->output, "    ", arena_printf(call->arena, WARN "%s", off.message));
        changes |= command->kind == CHANGES;
    }
    if (changes)
        output_hanging(call->output, "", arena_printf(call->arena, DIM "%s", SHARED_HELP));
}

static void print_as_json(Call *call, Listings listings)
{
    json_t *array = json_array();
    for (int i = 0; i < listings.count; i++) {
        const Command *command = listings.items[i].command;
        json_array_append_new(
            array, json_pack("{ss ss ss ss ss?}", "group", listings.items[i].group->title, "name",
                             command->name, "usage", command_usage(call->arena, command), "summary",
                             command->summary, "rule", command->rule));
    }
    output_json(call->output, array);
}

/* `words` on one line of roff, with a new sentence on a new line. */
static void print_roff(Call *call, const char *start, const char *words)
{
    Text line = {.arena = call->arena};
    Glyph glyph = {0};
    text_add(&line, "%s\\&", start);
    while (ink_next(&words, &glyph)) {
        if (glyph.code == '-')
            text_add(&line, "\\-");
        else if (glyph.code == '\\')
            text_add(&line, "\\e");
        else if (glyph.code == '`')
            text_add(&line, "\"");
        else
            text_add(&line, glyph.code < 0x80 ? "%c" : "\\[u%04X]", glyph.code);
    }
    output_line(call->output, text_string(&line));
}

static void print_roff_item(Call *call, const char *term, const char *after_term, const char *text)
{
    output_line(call->output, ".TP");
    print_roff(call, arena_printf(call->arena, "\\fB%s\\fR ", term), after_term);
    Words lines = ink_wrap(call->arena, text, LIMIT_NAME);
    for (int i = 0; i < lines.count; i++)
        print_roff(call, "", lines.items[i]);
}

static void print_as_roff(Call *call, Listings listings)
{
    for (int i = 0; i < listings.count; i++) {
        const Command *command = listings.items[i].command;
        if (starts_group(listings, i))
            print_roff(call, ".SS ", listings.items[i].group->title);
        print_roff_item(call, command->name, command_usage(call->arena, command),
                        summary_with_rule(call, command));
    }
}

static void print_keys(Call *call)
{
    const Console *console = call->console;
    Grid keys = console->key_table
                    ? console->key_table(call->arena, console->seat, tables_played(call))
                    : (Grid){0};
    Grid grid = {0};
    json_t *array = json_array();
    for (int i = 0; i < keys.count; i++) {
        const char *const *row = keys.items[i].items;
        bool new_screen = i == 0 || !text_equal(row[0], keys.items[i - 1].items[0]);
        json_array_append_new(
            array, json_pack("{ss ss ss}", "screen", row[0], "key", row[1], "action", row[2]));
        if (arg(call, "--roff")) {
            if (new_screen)
                print_roff(call, ".SS ", row[0]);
            output_line(call->output, ".TP");
            print_roff(call, "\\fB", row[1]);
            print_roff(call, "\\fR", row[2]);
            continue;
        }
        if (new_screen)
            GRID_ROW(call->arena, &grid, arena_printf(call->arena, TITLE "%s", row[0]));
        GRID_ROW(call->arena, &grid, arena_printf(call->arena, STRONG "  %s", row[1]), row[2]);
    }
    if (call->output->style == OUTPUT_JSON)
        output_json(call->output, json_incref(array));
    else
        output_grid(call->output, &grid);
    json_decref(array);
}

static void print_rule(Call *call, const RuleText *rule)
{
    if (call->output->style == OUTPUT_JSON) {
        output_json(call->output, rule_text_json(call->arena, rule));
        return;
    }
    print_rule_text(call, rule);
    output_hanging(
        call->output, "",
        arena_printf(call->arena, DIM "`rules show %s` adds this campaign's settings.", rule->id));
}

static void print_parts(Call *call)
{
    Arena *arena = call->arena;
    Rulebook book = rulebook_in_play(arena, tables_played(call));
    Grid grid = {0};
    GRID_ROW(arena, &grid, "");
    GRID_ROW(arena, &grid, TITLE "The parts of the rules." PLAIN " `help K5` prints one rule.");
    int first = 0;
    for (int i = 0; i < book.count; i++) {
        if (i + 1 < book.count && text_equal(book.items[i + 1].part, book.items[i].part))
            continue;
        const char *ids =
            i == first ? book.items[i].id
                       : arena_printf(arena, "%s to %s", book.items[first].id, book.items[i].id);
        GRID_ROW(arena, &grid, arena_printf(arena, STRONG "  %s", book.items[i].part), ids);
        first = i + 1;
    }
    output_grid(call->output, &grid);
}

bool run_help(Call *call)
{
    const char *topic = arg_text(call, "COMMAND");
    if (arg(call, "--roff") && call->output->style == OUTPUT_JSON)
        return bad_input(call->error, "Help comes as --roff or as --json, not both. Give one.");
    look_at_campaign(call);
    if (text_equal(topic, "keys")) {
        print_keys(call);
        return true;
    }
    Listings listings = commands_about(call, tables_played(call), topic);
    if (listings.count == 0)
        listings = commands_about(call, NULL, topic);
    if (listings.count == 0) {
        const RuleText *rule = rulebook_find(rulebook_read(call->arena), topic);
        if (rule) {
            print_rule(call, rule);
            return true;
        }
        int length = 0;
        Words words = words_cut(call->arena, topic, ' ');
        const Command *command = command_find(words, &length);
        if (!command)
            return command_unknown(call->arena, call->console->seat, words, call->error);
        if (!require_open_command(call->console, words, call->error))
            return false;
        listings = commands_about(call, NULL, command->name);
    }
    if (call->output->style == OUTPUT_JSON)
        print_as_json(call, listings);
    else if (arg(call, "--roff"))
        print_as_roff(call, listings);
    else
        (topic ? print_in_full : print_overview)(call, listings);
    if (call->output->style != OUTPUT_JSON && !arg(call, "--roff") && topic &&
        strcasecmp(topic, "rules") == 0)
        print_parts(call);
    return true;
}
