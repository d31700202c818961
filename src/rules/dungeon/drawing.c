/* D4 and K12: rolling on a random table. */
#include <ctype.h>
#include <string.h>

#include "steps.h"

static const char DIGITS[] = "0123456789";

static bool are_dice(Arena *arena, const char *text, size_t length)
{
    DiceRange range = {0};
    return !isalnum((unsigned char)text[length]) &&
           dice_check(arena_slice(arena, text, length), &range, &(Error){0}) && range.dice > 0;
}

/* "3d4" or "d%" */
static size_t group_length(const char *text)
{
    size_t count = strspn(text, DIGITS);
    if (tolower((unsigned char)text[count]) != 'd')
        return 0;
    size_t sides = text[count + 1] == '%' ? 1 : strspn(text + count + 1, DIGITS);
    return sides ? count + 1 + sides : 0;
}

/* "+1", "+d12" or " × 100" */
static size_t term_length(const char *text)
{
    static const char *const SIGNS[] = {"+", "-", "*", "×", " × ", " x ", " + "};
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (!text_starts_with(text, SIGNS[i]))
            continue;
        const char *term = text + strlen(SIGNS[i]);
        size_t length = group_length(term) ? group_length(term) : strspn(term, DIGITS);
        while (length && term[length] == ',' && strspn(term + length + 1, DIGITS) == 3)
            length += strlen(",000");
        return length ? strlen(SIGNS[i]) + length : 0;
    }
    return 0;
}

size_t dice_length(Arena *arena, const char *text)
{
    enum { LONGEST = 40 };
    size_t length = group_length(text);
    while (length && length < LONGEST && term_length(text + length))
        length += term_length(text + length);
    return length && are_dice(arena, text, length) ? length : 0;
}

/* Dice, or a printed range such as "2-8". */
static size_t number_length(Arena *arena, const char *text)
{
    size_t low = strspn(text, DIGITS);
    size_t high = low && text[low] == '-' ? strspn(text + low + 1, DIGITS) : 0;
    return high && are_dice(arena, text, low + 1 + high) ? low + 1 + high
                                                         : dice_length(arena, text);
}

/* A range is a number of things only at the start, or alone in brackets. Anything else in brackets
 * is taken for a stat line, whose damage is not to be rolled yet. */
static size_t length_to_roll(Arena *arena, const char *text, const char *at, bool bracketed)
{
    if (at == text)
        return number_length(arena, at);
    if (!bracketed)
        return at[-1] == ' ' ? dice_length(arena, at) : 0;
    size_t length = at[-1] == '(' ? number_length(arena, at) : 0;
    return at[length] == ')' ? length : 0;
}

static const char *with_dice_rolled(Play *play, const char *text)
{
    Text rolled = {.arena = play->arena};
    bool bracketed = false;
    for (const char *at = text; *at;) {
        size_t length = length_to_roll(play->arena, text, at, bracketed);
        if (length == 0) {
            bracketed = *at == '(' || (bracketed && *at != ')');
            text_add_bytes(&rolled, at++, 1);
            continue;
        }
        const char *dice = arena_slice(play->arena, at, length);
        text_add(&rolled, "%s", rolled_text(play, dice, roll(play, dice, "number in the row")));
        at += length;
    }
    return text_string(&rolled);
}

static const TableRow *row_at(const RandomTable *table, int shown)
{
    for (int i = 0; i < table->rows.count; i++)
        if (shown <= table->rows.items[i].most)
            return &table->rows.items[i];
    return NULL;
}

Draw draw_from(Play *play, const RandomTable *table)
{
    RandomTables tables = random_tables(play->arena, play->state);
    int first_roll = play->roller.made.count;
    Text path = {.arena = play->arena};
    const TableRow *row = NULL;
    /* No table is met twice, unless the file was edited into a loop. */
    for (int met = 0; table && met < tables.count; met++) {
        int shown = roll(play, table->dice, arena_printf(play->arena, "table %s", table->name));
        text_join(&path, ", ", "%s %s", table->name, rolled_text(play, table->dice, shown));
        row = left_unrolled(play) ? NULL : row_at(table, shown);
        table = row ? table_named_in(play->arena, tables, table, row) : NULL;
    }
    Draw draw = {text_string(&path), row ? with_dice_rolled(play, row->text) : "as the dice fall"};
    keep_rolls_secret(play, first_roll);
    return draw;
}

bool roll_random_table(Play *play, const RandomTable *table)
{
    Draw draw = draw_from(play, table);
    record(play, ENTRY_TABLE_ROLL, NULL, "D4", "Table %s: %s", draw.path, draw.text)->concealed =
        true;
    return !failed(play->error);
}

bool roll_criticals(Play *play)
{
    const RandomTable *table = state_look_up(play->state, &RANDOM_TABLE_SHAPE, CRITICAL_TABLE);
    for (int i = 0; table && i < play->criticals.count; i++) {
        const Character *dealer = state_character(play->state, play->criticals.items[i].dealer);
        Draw draw = draw_from(play, table);
        record(play, ENTRY_TABLE_ROLL, NULL, "K12", "%s's critical: %s (%s)", dealer->name,
               draw.text, draw.path)
            ->concealed = true;
    }
    play->criticals.count = 0;
    return !failed(play->error);
}
