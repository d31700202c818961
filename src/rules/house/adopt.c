/* The end of a proposal: a message with its faults, or an entry with its changes. */
#include <stdlib.h>
#include <string.h>

#include "luckbook/rules/sheet.h"
#include "parts.h"
#include "rules/life/steps.h"
#include "rules/luck/steps.h"

/* A message has only so much room: past the first length a fault is only placed, and past the
 * second only counted. */
enum { EXPLAINED_LENGTH = ERROR_MESSAGE_SIZE * 5 / 8, PLACED_LENGTH = ERROR_MESSAGE_SIZE - 200 };

static int by_line(const void *a, const void *b)
{
    const Fault *first = a;
    const Fault *second = b;
    return first->line != second->line ? first->line - second->line
                                       : strcmp(first->message, second->message);
}

static bool report_faults(Proposal *proposal)
{
    Faults faults = proposal->faults;
    qsort(faults.items, (size_t)faults.count, sizeof(Fault), by_line);
    ErrorKind kind = ERROR_REFUSED;
    Text text = {.arena = proposal->arena};
    int told = 0;
    for (int i = 0; i < faults.count; i++) {
        const Fault *fault = &faults.items[i];
        if (fault->kind == ERROR_INPUT)
            kind = ERROR_INPUT;
        if (text.length > PLACED_LENGTH)
            continue;
        Text place = {.arena = proposal->arena};
        if (fault->line > 0)
            text_add(&place, "line %d", fault->line);
        if (fault->key)
            text_join(&place, ", ", "%s", fault->key);
        if (text.length < EXPLAINED_LENGTH)
            text_join(&text, "\n", "%s: %s", text_string(&place), fault->message);
        else
            text_join(&text, "\n", "%s.", text_string(&place));
        told++;
    }
    if (told < faults.count)
        text_add(&text, "\nThere are more after those.");
    error_set(proposal->play->error, kind, NULL, "%s", text_string(&text));
    return false;
}

typedef struct {
    Text text;
    int count;
    const char *rule; /* of the last one */
} Changes;

static const char *shown(Arena *arena, const Field *field, const void *record)
{
    const char *value = value_text(arena, field, record);
    return *value ? value : "none";
}

static void note_field(Changes *changes, Place place, const void *before, const void *after)
{
    Arena *arena = changes->text.arena;
    if (field_equal(place.field, before, after))
        return;
    text_join(&changes->text, "; ", "%s %s → %s", place_key(arena, place),
              shown(arena, place.field, before), shown(arena, place.field, after));
    changes->count++;
    changes->rule = place.field->rule;
}

static void note_rows(Changes *changes, const Field *list, const Tables *before,
                      const Tables *after)
{
    Words names = row_names_of(changes->text.arena, before, list->name);
    for (int i = 0; i < names.count; i++) {
        const void *old = row_of(list, before, names.items[i]);
        const void *row = row_of(list, after, names.items[i]);
        if (!row) {
            text_join(&changes->text, "; ", "%s %s is removed", list->name, names.items[i]);
            changes->count++;
        }
        for (int field = 1; row && field < list->shape->fields.count; field++)
            note_field(changes,
                       (Place){list, names.items[i], &list->shape->fields.items[field], NULL}, old,
                       row);
    }
    names = row_names_of(changes->text.arena, after, list->name);
    for (int i = 0; i < names.count; i++) {
        if (!row_of(list, before, names.items[i])) {
            text_join(&changes->text, "; ", "%s %s is added", list->name, names.items[i]);
            changes->count++;
        }
    }
}

static Changes changes_between(Arena *arena, const Tables *before, const Tables *after)
{
    Changes changes = {.text.arena = arena};
    for (int i = 0; i < TABLES_SHAPE.fields.count; i++) {
        const Field *field = &TABLES_SHAPE.fields.items[i];
        if (field->type == FIELD_LIST)
            note_rows(&changes, field, before, after);
        else
            note_field(&changes, (Place){.field = field}, before, after);
    }
    return changes;
}

/* Ruling: when the year changes its length, everyone keeps his age and is as far through his year
 * as he was. */
static void keep_age(Play *play, Character *character, int new_year)
{
    int old_year = play->tables->time.year;
    if (new_year == old_year || !timers_run(character))
        return;
    count_birthdays(play, character);
    Minute since = (now(play) - character->age.birthday) * new_year / old_year;
    character->age.birthday = since < now(play) ? now(play) - since : 0;
}

/* Ruling: Luck is kept through a change of system, and once play has begun it sets the cap. */
static void keep_luck(Play *play, Character *character)
{
    if (play->state->campaign.sessions_started > 0)
        end_creation(play->tables, character);
    if (luck_has_cap(play->tables, character))
        character->luck.cap = max_int(character->luck.cap, character->luck.current);
}

/* Seats aren't told of the sheets, whose figures may give away an NPC or an unidentified item. */
static void record_game(Play *play, const Tables *before)
{
    Tables alike = *before;
    alike.game = play->tables->game;
    alike.kept_rules = play->tables->kept_rules;
    Changes changes = changes_between(play->arena, &alike, play->tables);
    const char *game = arena_printf(play->arena, "The game is now %s, and was %s.",
                                    GAME_WORDS[play->tables->game], GAME_WORDS[before->game]);
    const char *settings =
        changes.count > 0 ? arena_printf(play->arena, " Settings: %s", text_string(&changes.text))
                          : "";
    Entry *entry = record(play, ENTRY_RULES, NULL, "G1", "%s%s%s", game,
                          sheets_changed(play, before), settings);
    entry->public_text = arena_printf(play->arena, "%s%s", game, settings);
    remark_on_kept_rules(play);
}

bool adopt_proposal(Proposal *proposal)
{
    Play *play = proposal->play;
    if (proposal->faults.count < MOST_FAULTS)
        check_proposal(proposal);
    if (proposal->faults.count > 0)
        return report_faults(proposal);
    Changes changes = changes_between(play->arena, play->tables, &proposal->tables);
    if (changes.count == 0) {
        record(play, ENTRY_RULES, NULL, NULL, "The house rules stay as they are");
        return true;
    }

    Characters everyone = play->state->characters;
    bool luck_switches = proposal->tables.luck.system != play->tables->luck.system;
    for (int i = 0; i < everyone.count; i++)
        keep_age(play, everyone.items[i], proposal->tables.time.year);
    Tables before = *play->tables;
    play->state->tables = proposal->tables;
    for (int i = 0; luck_switches && i < everyone.count; i++)
        keep_luck(play, everyone.items[i]);
    if (before.game != play->tables->game) {
        record_game(play, &before);
        return true;
    }
    if (luck_switches)
        remark(play, "Everyone keeps the Luck that they have. combat.ability_bonuses (S9) and "
                     "level.hit_dice (S10) are settings of their own.");
    record(play, ENTRY_RULES, NULL, changes.count == 1 ? changes.rule : NULL, "House rule%s: %s",
           plural(changes.count), text_string(&changes.text));
    return true;
}
