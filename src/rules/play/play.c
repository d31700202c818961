/* Turns what a rule did to the state into entries. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/rules/play.h"
#include "luckbook/rules/sheet.h"

Play play_begin(State *state, Random *random, Error *error)
{
    return (Play){
        .arena = state->arena,
        .error = error,
        .state = state,
        .tables = &state->tables,
        .roller = {.arena = state->arena, .error = error, .random = random},
    };
}

EntityId next_character_id(const Play *play)
{
    for (int i = 0; i < play->added_before.count; i++) {
        const Character *former = state_character(play->state, play->added_before.items[i]);
        if (former && former->presence == PRESENCE_ABSENT)
            return former->id;
    }
    return play->state->next_id;
}

Character *make_character(Play *play)
{
    Character *former = state_character(play->state, next_character_id(play));
    return former ? former : state_make(play->state, &CHARACTER_SHAPE);
}

static Revision *revision_of(const Entry *entry, EntityId entity)
{
    for (int i = 0; i < entry->revisions.count; i++)
        if (entry->revisions.items[i].entity == entity)
            return &entry->revisions.items[i];
    return NULL;
}

/* Moves whatever has changed in the entity into the entry. */
static void claim(Play *play, Entry *entry, Entity *entity)
{
    const void *before = entity->recorded;
    if (before && memcmp(before, entity->now, entity->shape->size) == 0)
        return;

    const Field *wrong = NULL;
    if (!entity_is_sound(entity->shape, entity->now, &wrong))
        error_set(
            play->error, ERROR_INPUT, NULL,
            "That would take the %s's %s past what a campaign can hold. Use a smaller number.",
            entity->shape->name, wrong->name);
    const Kind *kind = kind_of(entity->shape);
    entry->concealed |= kind->loading == LOADED_ON_DEMAND && kind->showing == KEPT_FROM_SEATS;
    state_mark_recorded(play->state, entity);
    Revision *earlier = revision_of(entry, entity->id);
    if (earlier)
        earlier->after = entity->recorded;
    else
        VEC_PUSH(play->arena, &entry->revisions,
                 (Revision){entity->id, entity->shape, before, entity->recorded});
}

/* Characters other than `subject` are left for entries of their own, unless it is NULL. */
static bool is_claimed_with(const Entity *entity, const Character *subject)
{
    return !subject || entity->shape != &CHARACTER_SHAPE || entity->id == subject->id;
}

static void claim_changes(Play *play, Entry *entry, const Character *subject)
{
    State *state = play->state;
    for (int i = 0; i < state->entities.count; i++) {
        const Entity *entity = &state->entities.items[i];
        if (entity_holder(entity) && is_claimed_with(entity, subject))
            state_scatter_gear(state, entity->now);
    }
    for (int i = 0; i < state->entities.count; i++)
        if (is_claimed_with(&state->entities.items[i], subject))
            claim(play, entry, &state->entities.items[i]);
}

static void claim_for_subject(Play *play, Entry *entry, const Character *subject)
{
    const Character *before = state_entity(play->state, subject->id)->recorded;
    const Character *known = subject->presence == PRESENCE_ABSENT && before ? before : subject;
    entry->about_npc = known->npc;
    entry->concealed = known->hidden;
    if (play->agent != subject->id)
        entry->object = play->agent;
    entry->character = subject->name || !before ? subject->name : before->name;
    entry->delta = describe_change(play->arena, play->state, before, subject);
    claim_changes(play, entry, subject);
}

/* The dice since the last entry belong to this one. Players see only those about their own kind. */
static void classify_rolls(Play *play, const Entry *entry)
{
    const Character *agent = state_character(play->state, play->agent);
    bool secret =
        !entry->character || entry->about_npc || entry->kind == ENTRY_FADE || (agent && agent->npc);
    Rolls *made = &play->roller.made;
    for (; play->rolls_recorded < made->count; play->rolls_recorded++)
        made->items[play->rolls_recorded].secret |= secret;
}

void keep_rolls_secret(Play *play, int first)
{
    for (int i = first; i < play->roller.made.count; i++)
        play->roller.made.items[i].secret = true;
}

Entry *record(Play *play, EntryKind kind, const Character *subject, const char *rule,
              const char *format, ...)
{
    if (play->entries.count == LIMIT_COMMAND_ENTRIES)
        error_set(play->error, ERROR_INPUT, NULL,
                  "One command can write at most 100,000 entries. Take it in smaller steps.");
    VEC_PUSH(play->arena, &play->entries,
             (Entry){.kind = kind,
                     .rule = rule,
                     .minute = now(play),
                     .session = play->state->campaign.session,
                     .round = play->state->campaign.fight.round});
    Entry *entry = &play->entries.items[play->entries.count - 1];

    va_list arguments;
    va_start(arguments, format);
    entry->text = arena_vprintf(play->arena, format, arguments);
    va_end(arguments);

    entry->subject = subject ? subject->id : 0;
    if (subject && subject->id != ENTITY_STASH)
        claim_for_subject(play, entry, subject);
    else
        claim_changes(play, entry, subject);
    if (subject)
        entry->text =
            arena_printf(play->arena, "%s%s%s", entry->character ? entry->character : subject->name,
                         entry->text[0] == '\'' ? "" : " ", entry->text);
    classify_rolls(play, entry);
    return entry;
}

bool play_finish(Play *play)
{
    keep_rolls_secret(play, play->rolls_recorded);
    for (int i = 0; i < play->entries.count; i++) {
        const Character *object = state_character(play->state, play->entries.items[i].object);
        play->entries.items[i].concealed |= object && object->hidden;
    }
    for (int i = 1; i < play->entries.count && !play->entries.items[0].verdict; i++)
        play->entries.items[0].verdict = play->entries.items[i].verdict;
    if (!failed(play->error) && play->entries.count > 0)
        claim_changes(play, &play->entries.items[play->entries.count - 1], NULL);
    return !failed(play->error);
}

void remark(Play *play, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *line = arena_vprintf(play->arena, format, arguments);
    va_end(arguments);
    VEC_PUSH(play->arena, &play->remarks, line);
}

void note_critical(Play *play, Critical critical)
{
    for (int i = 0; i < play->criticals.count; i++)
        if (play->criticals.items[i].dealer == critical.dealer &&
            play->criticals.items[i].serial == critical.serial)
            return;
    if (play->tables->combat.criticals)
        VEC_PUSH(play->arena, &play->criticals, critical);
}

bool confirm(Play *play, const char *rule, const char *stake)
{
    if (play->confirmed)
        return true;
    if (!failed(play->error))
        play->error->needs_yes = true;
    return refuse(play->error, rule, "%s (%s). Add --yes to go ahead.", stake, rule);
}
