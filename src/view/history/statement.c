/* A balance's movements as the rows of a statement, with each loss of Life matched to its cure. */
#include "luckbook/view/statement.h"
#include "luckbook/rules/coins.h"
#include "luckbook/rules/sheet.h"

static const char *const MEASURE_TITLES[] = {
    "Life", "Luck", "hit points", "experience", "gold", "platinum", "electrum", "silver", "copper"};

/* The losses of one cause that are still open, by their place in the statement's. */
typedef struct {
    VEC(int) places;
    int oldest;
} OpenLosses;

/* Ruling: a cure returns the oldest loss first, but an answer to a blow returns what it just took.
 */
static void match_cure(Statement *statement, Arena *arena, OpenLosses *open, const Entry *entry,
                       int points)
{
    while (points > 0 && open->oldest < open->places.count) {
        Loss *newest = &statement->losses.items[open->places.items[open->places.count - 1]];
        bool at_once = newest->minute == entry->minute && entry->kind != ENTRY_RESTORE;
        Loss *loss = at_once ? newest : &statement->losses.items[open->places.items[open->oldest]];
        int returned = min_int(points, loss->points - loss->returned);
        points -= returned;
        loss->returned += returned;
        loss->cure = (LossCure){
            .id = entry->id, .minute = entry->minute, .text = arena_text(arena, entry->text)};
        if (loss->returned == loss->points && at_once)
            open->places.count--;
        else if (loss->returned == loss->points)
            open->oldest++;
    }
}

static void take_losses(Statement *statement, Arena *arena, OpenLosses open[CAUSE_COUNT],
                        const Movement *movement)
{
    const Entry *entry = &movement->entry;
    for (Cause cause = 0; cause < CAUSE_COUNT && movement->stands; cause++) {
        int points = movement->lost[cause];
        if (points < 0)
            match_cure(statement, arena, &open[cause], entry, -points);
        if (points <= 0)
            continue;
        VEC_PUSH(arena, &open[cause].places, statement->losses.count);
        VEC_PUSH(arena, &statement->losses,
                 (Loss){entry->id, entry->minute, cause, .points = points});
    }
}

/* A loss's row tells of its cure, which comes later, so the movements are read through once first.
 */
static bool trace_losses(Statement *statement, Arena *arena, Book *book, Error *error)
{
    OpenLosses open[CAUSE_COUNT] = {0};
    for (MovementCursor cursor = statement->cursor; !cursor.finished;) {
        Arena scratch = {0};
        Movements movements = book_movements(book, &scratch, &cursor, error);
        for (int i = 0; i < movements.count; i++)
            take_losses(statement, arena, open, &movements.items[i]);
        arena_free(&scratch);
    }
    return !failed(error);
}

static const char *closing_line(Arena *arena, const Character *character, Measure measure)
{
    Text line = {.arena = arena};
    text_add(&line, "%s now: " STRONG "%d" PLAIN, text_capitalized(arena, MEASURE_TITLES[measure]),
             measure_of(character, measure));
    if (measure == MEASURE_LIFE)
        text_add(&line, ", of %d earned", character->life.earned);
    if (measure == MEASURE_HP)
        text_add(&line, ", of %d", hp_max(character));
    Coins others = coins_of(character);
    others.count[COIN_GP] = 0;
    if (measure == MEASURE_GOLD && !coins_are_none(others))
        text_add(&line, ", besides %s", coins_text(arena, others));
    return text_string(&line);
}

Statement statement_unread(Arena *arena, const State *state, const Character *character,
                           Measure measure)
{
    return (Statement){
        state,
        character,
        arena_printf(arena, "%s's %s", character->name, MEASURE_TITLES[measure]),
        closing_line(arena, character, measure),
        .cursor = {character->id, measure, .before = state->as_of ? state->as_of + 1 : 0},
    };
}

bool statement_open(Statement *statement, Arena *arena, Book *book, const State *state,
                    const Character *character, Measure measure, Error *error)
{
    *statement = statement_unread(arena, state, character, measure);
    if (character->veiled)
        return refuse(error, NULL, "Only the DM sees an NPC's numbers. Name one of the party.");
    if (character->id == ENTITY_STASH && measure < MEASURE_GOLD)
        return bad_input(error, "The stash holds only coins and things. Ask for gold instead.");
    if (measure == MEASURE_LIFE && !character->life.has)
        return refuse(error, "L1", "%s has no Life Points. Ask for hp instead.", character->name);
    return measure != MEASURE_LIFE || trace_losses(statement, arena, book, error);
}

static void add_fate(Text *text, const Tables *tables, const Loss *loss)
{
    const CauseInfo *info = &CAUSES[loss->cause];
    int open = loss->points - loss->returned;
    text_join(text, PLAIN "; ", DIM "%s: ", info->title);
    if (loss->returned > 0)
        text_add(text, GOOD "%d came back" DIM " on day %d (entry %lld: %s)%s", loss->returned,
                 time_of_day(tables, loss->cure.minute).day, (long long)loss->cure.id,
                 loss->cure.text, open > 0 ? ", " : "");
    if (open > 0 && info->cure)
        text_add(text, WARN "%d can come back by %s" DIM " (%s)", open, info->cure, info->rule);
    else if (open > 0)
        text_add(text, "%d gone for good (%s)", open, info->rule);
}

/* The place of the first loss of that entry or a later one. */
static int first_loss_from(const Statement *statement, EntryId entry)
{
    int low = 0;
    for (int high = statement->losses.count; low < high;) {
        int middle = low + ((high - low) / 2);
        if (statement->losses.items[middle].entry < entry)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static StatementRow row_of(const Statement *statement, Arena *arena, const Movement *movement)
{
    const Entry *entry = &movement->entry;
    const Tables *tables = &statement->state->tables;
    Text what = {.arena = arena};
    text_add(&what, "%s%s%s", entry->secret ? DIM "(secret) " PLAIN : "",
             entry->undone ? DIM "(undone) " : "", entry->text);
    if (entry->by)
        text_add(&what, DIM ", by %s", entry->by);
    StatementRow row = {
        *movement,
        entry->session ? arena_printf(arena, "%d", entry->session) : "-",
        time_of_day(tables, entry->minute).day,
        text_string(&what),
        arena_printf(arena, "%s%+d" PLAIN, movement->change < 0 ? BAD : GOOD, movement->change),
        .balance = arena_printf(arena, STRONG "%d" PLAIN, movement->balance),
    };
    Text cure = {.arena = arena};
    for (int i = first_loss_from(statement, entry->id);
         i < statement->losses.count && statement->losses.items[i].entry == entry->id; i++) {
        LIST_APPEND(arena, &row.losses, &statement->losses.items[i]);
        add_fate(&cure, tables, &statement->losses.items[i]);
    }
    row.cure = text_string(&cure);
    return row;
}

StatementRows statement_next(Statement *statement, Arena *arena, Book *book, Error *error)
{
    StatementRows rows = {0};
    Movements movements = book_movements(book, arena, &statement->cursor, error);
    for (int i = 0; i < movements.count; i++)
        VEC_PUSH(arena, &rows, row_of(statement, arena, &movements.items[i]));
    return rows;
}
