#include "luckbook/action/paste.h"

#include <string.h>

#include "action/making.h"
#include "luckbook/action/shelves.h"
#include "luckbook/base/limits.h"
#include "luckbook/statblock/statblock.h"

enum { MOST_PUT_IN_PLAY = 6 };

static bool has_monster(const char *text)
{
    Arena scratch = {0};
    bool found = stat_blocks_read(&scratch, text, false).count > 0;
    arena_free(&scratch);
    return found;
}

bool paste_is_block(const char *pasted)
{
    if (!pasted)
        return false;
    const char *line_end = strchr(pasted, '\n');
    return (line_end && line_end[strspn(line_end, " \t\n")]) || has_monster(pasted);
}

bool form_takes_as_block(const Form *form, const char *pasted)
{
    return pasted && text_equal(form->command, "add --npc") && has_monster(pasted);
}

Words paste_words(Arena *arena, const Paste *paste)
{
    if (paste->shelf == SHELF_TABLES)
        return WORDS(arena, "table", "define", "--", paste->name ? paste->name : "(unnamed)",
                     paste->text);
    Words words =
        WORDS(arena, paste->shelf == SHELF_BESTIARY ? "monster" : "encounter", "import", "-");
    return paste->ascending ? words_with_option(arena, words, "--ascending") : words;
}

static Outcome outcome_of(const Actor *actor, Arena *arena, Words words)
{
    Outcome outcome = {0};
    command_preview(actor->console, arena, words, &outcome, &(Error){0});
    return outcome;
}

/* An import passes over what it would replace unless it is agreed to, and so never asks. */
static Preview import_preview(const Actor *actor, Arena *arena, Words words)
{
    Words agreed = action_agreed(arena, words).words;
    Preview preview = preview_command(actor, arena, agreed);
    Outcome whole = preview.failure ? (Outcome){0} : outcome_of(actor, arena, agreed);
    if (whole.entries.count == 0)
        return preview;
    preview.outcome.count--; /* its closing tally, which speaks as if it were done */
    if (whole.entries.count <= outcome_of(actor, arena, words).entries.count)
        return preview;
    /* The remarks say what differs, and a long run of entries would push them out of sight. */
    preview.stake = "This differs from what the campaign has under the same name.";
    preview.outcome.count = 0;
    for (int i = 0; i < whole.remarks.count - 1; i++)
        VEC_PUSH(arena, &preview.outcome, phrase_of(arena, INK_PLAIN, whole.remarks.items[i]));
    return preview;
}

Preview paste_preview(const Actor *actor, Arena *arena, const Paste *paste)
{
    if (strlen(paste->text) > LIMIT_PASTE)
        return (Preview){.failure = "A paste holds at most 1 MiB. Save the text as a file, and "
                                    "import that."};
    actor->console->pasted = paste->text;
    Words words = paste_words(arena, paste);
    Preview preview = paste->shelf == SHELF_TABLES ? preview_command(actor, arena, words)
                                                   : import_preview(actor, arena, words);
    actor->console->pasted = NULL;
    return preview;
}

/* Whether its Armor Classes ascend is a question for later. */
static bool suits(const Actor *actor, const char *text, Shelf shelf)
{
    Arena scratch = {0};
    bool can_be_kept =
        !paste_preview(actor, &scratch, &(Paste){text, shelf, .ascending = true}).failure ||
        !paste_preview(actor, &scratch, &(Paste){text, shelf, .ascending = false}).failure;
    arena_free(&scratch);
    return can_be_kept;
}

Shelf paste_likeliest_shelf(const Actor *actor, const char *text, Shelf open)
{
    for (int i = 0; i < SHELF_COUNT; i++) {
        Shelf shelf = (Shelf)(((int)open + i) % SHELF_COUNT);
        if (suits(actor, text, shelf))
            return shelf;
    }
    return open;
}

void print_paste(const Output *output, const Actor *actor, Arena *arena, const Paste *paste)
{
    if (paste->shelf == SHELF_TABLES)
        print_table_as_read(output, arena, paste->text);
    else
        print_blocks_as_read(output, arena, &actor->state->tables, paste->text, paste->ascending);
}

const char *paste_title(Arena *arena, const Paste *paste)
{
    return table_title_as_read(arena, paste->text);
}

const char *paste_sought(Arena *arena, const Paste *paste)
{
    if (paste->shelf != SHELF_BESTIARY)
        return paste->name ? paste->name : "";
    StatBlocks blocks = stat_blocks_read(arena, paste->text, paste->ascending);
    return blocks.count == 1 ? blocks.items[0].monster.name : "custom";
}

Actions paste_into_play(const Actor *actor, Arena *arena, const Paste *paste)
{
    Actions actions = {0};
    StatBlocks blocks = stat_blocks_read(arena, paste->text, paste->ascending);
    for (int i = 0; i < min_int(blocks.count, MOST_PUT_IN_PLAY); i++) {
        const Monster *monster = &blocks.items[i].monster;
        VEC_PUSH(arena, &actions,
                 action_to_put_in_play(actor, arena, monster->name, monster->count));
    }
    return actions;
}
