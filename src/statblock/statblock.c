/* From text to monsters, by way of Drafts. */
#include <string.h>

#include "parts.h"

void leave_unread(Reader *reader, const char *label, const char *text)
{
    if (text && *text)
        VEC_PUSH(reader->arena, &reader->unread,
                 label ? arena_printf(reader->arena, "%s %s", label, text) : text);
}

static void take_stat(Reader *reader, const Stat *stat)
{
    Arena *arena = reader->arena;
    const char *value = mended(arena, stat->label, stat->value);
    Label label = stat->label;
    if (says_nothing(value))
        return;
    if (label == LABEL_NOTES)
        VEC_PUSH(arena, &reader->notes, value);
    else if (label == LABEL_OTHER || label == LABEL_SAVES)
        VEC_PUSH(arena, &reader->notes,
                 *stat->printed ? arena_printf(arena, "%s: %s", stat->printed, value) : value);
    else if (reader->values[label])
        leave_unread(reader, stat->printed, value);
    if (!reader->values[label])
        reader->values[label] = value;
    if (label == LABEL_OTHER || label == LABEL_SPECIAL)
        reader->block.monster.undead |= find_stem(value, "undead") == value;
}

/* "2 × vine (1d6)" or "bite 1d6" needs no label, if nothing else tells of attacks. */
static void take_stray(Reader *reader, const char *stray)
{
    const char *open = strchr(stray, '(');
    bool is_counted = is_figure(*stray) && open && dice_span(open + 1);
    bool is_named = find_stem(stray, "bite |claw |claws |sting |gore |slam |touch ") == stray &&
                    dice_span(stray + strcspn(stray, DIGITS));
    if ((is_counted || is_named) && !reader->values[LABEL_ATTACKS] && !reader->values[LABEL_DAMAGE])
        reader->values[LABEL_ATTACKS] = stray;
    else
        leave_unread(reader, NULL, stray);
}

static const char *joined(Arena *arena, Words words)
{
    return words.count ? words_join(arena, words, "; ") : NULL;
}

/* "Armor Class - 7" is not negative if the block also says "Hit Dice - 2". */
static bool has_dashes_for_colons(const Draft *draft)
{
    for (int i = 0; i < draft->stats.count; i++)
        if (draft->stats.items[i].label == LABEL_HIT_DICE)
            return text_starts_with(draft->stats.items[i].value, "- ");
    return false;
}

static StatBlock block_from(Arena *arena, const Draft *draft, bool ascending)
{
    Reader reader = {.arena = arena, .block = {.line = draft->line, .last_line = draft->last_line}};
    bool is_dashed = has_dashes_for_colons(draft);
    for (int i = 0; i < draft->stats.count; i++) {
        Stat stat = draft->stats.items[i];
        stat.value += is_dashed && text_starts_with(stat.value, "- ");
        take_stat(&reader, &stat);
    }
    for (int i = 0; i < draft->prose.count; i++)
        VEC_PUSH(arena, &reader.notes, draft->prose.items[i]);
    for (int i = 0; i < draft->strays.count; i++)
        take_stray(&reader, draft->strays.items[i]);
    const char *name = reader.values[LABEL_NAME];
    read_figures(&reader, ascending);
    read_heading(&reader, name ? name : draft->heading, name || draft->is_row);
    find_levels_drained(&reader);
    read_attacks(&reader);
    read_specials(&reader);
    for (int i = 0; i < draft->prose.count; i++)
        read_description(&reader, draft->prose.items[i]);
    if (reader.values[LABEL_NOTES])
        read_description(&reader, reader.values[LABEL_NOTES]);
    if (reader.drain_is_untold)
        leave_unread(&reader, NULL, "how many levels it drains (taken as 1)");

    Monster *monster = &reader.block.monster;
    monster->traits.movement = reader.values[LABEL_MOVEMENT];
    monster->traits.turned_as = reader.values[LABEL_TURNED_AS];
    monster->undead |= monster->traits.turned_as != NULL;
    monster->traits.special = joined(arena, reader.special);
    monster->traits.defence = joined(arena, reader.defence);
    monster->notes = joined(arena, reader.notes);
    monster_set_unread(arena, monster, reader.unread);
    return reader.block;
}

StatBlocks stat_blocks_read(Arena *arena, const char *text, bool ascending)
{
    Drafts drafts = {0};
    draft_document(arena, text_plain_lines(arena, text), &drafts);
    StatBlocks blocks = {0};
    for (int i = 0; i < drafts.count; i++)
        VEC_PUSH(arena, &blocks, block_from(arena, &drafts.items[i], ascending));
    return blocks;
}

bool stat_blocks_check(Arena *arena, StatBlocks blocks, Error *error)
{
    if (blocks.count == 0)
        return bad_input(error, "There is no monster in that text. A block needs a name and at "
                                "least its Armor Class and Hit Dice, as in \"Bog hound: AC 7; HD "
                                "2; Dmg 1d6\". A spreadsheet needs a row of such headings.");
    for (int i = 0; i < blocks.count; i++) {
        const StatBlock *block = &blocks.items[i];
        if (block->may_ascend)
            return bad_input(error,
                             "Line %d: does the Armor Class of %s, %s, ascend? If higher is better "
                             "in this text, add --ascending. If not, correct it to 10 or less.",
                             block->line,
                             *block->monster.name ? text_excerpt(arena, block->monster.name)
                                                  : "this monster",
                             text_excerpt(arena, block->armor_class));
    }
    return true;
}
