/* A character's sheet: sections of rows, each of which can say why it is what it is. */
#include "luckbook/rules.h"
#include "luckbook/view.h"

typedef struct {
    Arena *arena;
    const State *state;
    const Character *character;
    SheetSection section;
} Sheet;

#define FORMAT(...) arena_printf(sheet->arena, __VA_ARGS__)

static void add(Sheet *sheet, SheetRow row)
{
    VEC_PUSH(sheet->arena, &sheet->section.rows, row);
}

/* A row that is one number, which `set` corrects. */
static void add_number(Sheet *sheet, SheetRow row, const char *ink, int number)
{
    row.field_value = FORMAT("%d", number);
    row.value = FORMAT("%s%d" PLAIN, ink, number);
    add(sheet, row);
}

static const char *why_status(Sheet *sheet)
{
    const Character *character = sheet->character;
    switch (status_of(character)) {
    case STATUS_ASLEEP:
        return "asleep until healed";
    case STATUS_BLEEDING:
        return FORMAT("bleeding; dead at %d", sheet->state->tables.hp.dead_at);
    case STATUS_STABLE:
        return "unconscious, but stable";
    case STATUS_DEAD:
        return character->final ? "dead, beyond raising" : "dead, but can be raised";
    default:
        return NULL;
    }
}

static void hit_points(Sheet *sheet)
{
    const Character *character = sheet->character;
    PartyRow head = view_party_row(sheet->arena, sheet->state, character);
    add_number(sheet,
               (SheetRow){"Now", .why = why_status(sheet), .rule = character->final ? "L10" : "H2",
                          .field = "hp"},
               ink_mark(head.hp_ink), head.hp);
    int undrained = hp_max_undrained(character);
    add_number(sheet,
               (SheetRow){"Maximum",
                          .why = undrained != head.hp_max
                                     ? FORMAT("%d with all levels back", undrained)
                                     : NULL,
                          .rule = "H5", .field = "max-hp"},
               PLAIN, head.hp_max);
    if (head.hp_temp > 0)
        add_number(sheet,
                   (SheetRow){"Temporary", .why = "damage takes these first", .rule = "H1",
                              .field = "temp-hp"},
                   GOOD, head.hp_temp);
    if (character->hp.owed > 0)
        add(sheet, (SheetRow){"Cut by drain", FORMAT("%d", character->hp.owed),
                              "return with the levels", .rule = "L4"});
    if (timer_due(sheet->state, character, TIMER_REST)) {
        Minute needed = rest_still_needed(sheet->state, character, character->rest.kind);
        add(sheet, (SheetRow){"Resting", REST_WORDS[character->rest.kind],
                              FORMAT("heals after %s more",
                                     span_text(sheet->arena, &sheet->state->tables, needed)),
                              .rule = "H4"});
    }
}

static void life(Sheet *sheet)
{
    const Character *character = sheet->character;
    if (!character->life.has)
        return;
    bool young = character->age.category == AGE_YOUNG && character->life.doubled > 0;
    add(sheet,
        (SheetRow){"Earned", FORMAT("%d", character->life.earned),
                   young ? FORMAT("%d of it only while young", character->life.doubled) : NULL,
                   .rule = young ? "A1" : "L1"});
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        const CauseInfo *info = &CAUSES[cause];
        int lost = character->life.lost[cause];
        if (lost > 0)
            add(sheet, (SheetRow){info->title, FORMAT("%s-%d" PLAIN, info->cure ? WARN : DIM, lost),
                                  info->cure ? FORMAT("back by %s", info->cure) : "gone for good",
                                  .rule = info->rule});
    }
    bool fading = character->life.fades != 0;
    add_number(sheet,
               (SheetRow){"Now", .why = fading ? "fading: dies unless it rises above 0" : NULL,
                          .rule = "L9", .field = "life"},
               fading ? BAD : LIFE, life_current(character));
}

static void luck(Sheet *sheet)
{
    add_number(sheet,
               (SheetRow){"Now", .why = "only levels and awards bring more", .rule = "K2",
                          .field = "luck"},
               LUCK, sheet->character->luck.current);
}

static const char *why_drained(Sheet *sheet)
{
    const Character *character = sheet->character;
    Text why = {.arena = sheet->arena};
    int by_spells =
        levels_drained(character) - character->drained.undead - character->drained.permanent;
    if (character->drained.undead > 0)
        text_join(&why, "; ", "%d back by waiting", character->drained.undead);
    if (by_spells > 0)
        text_join(&why, "; ", "%d when a spell ends", by_spells);
    if (character->drained.permanent > 0)
        text_join(&why, "; ", "%d only by restoration", character->drained.permanent);
    return text_string(&why);
}

static void levels(Sheet *sheet)
{
    const Character *character = sheet->character;
    Text typed = {.arena = sheet->arena};
    for (int i = 0; i < character->classes.count; i++)
        text_join(&typed, "/", "%s:%d", character->classes.items[i].name,
                  character->classes.items[i].gains.count);
    for (int i = 0; i < character->classes.count; i++) {
        int level = character->classes.items[i].gains.count;
        int effective = effective_level(character, i);
        add(sheet, (SheetRow){text_capitalized(sheet->arena, character->classes.items[i].name),
                              FORMAT("%s%d" PLAIN, effective < level ? WARN : PLAIN, effective),
                              effective < level ? FORMAT("drained from %d", level) : NULL,
                              effective < level ? "L4" : "X1", "class", text_string(&typed)});
    }
    if (levels_drained(character) > 0)
        add(sheet, (SheetRow){"Drained", FORMAT("%d", levels_drained(character)),
                              why_drained(sheet), .rule = "L3"});
    if (character->hit_dice > 0)
        add(sheet, (SheetRow){"Hit Dice",
                              character->hit_dice_bonus
                                  ? FORMAT("%d%+d", character->hit_dice, character->hit_dice_bonus)
                                  : FORMAT("%d", character->hit_dice),
                              .rule = "X1"});
}

static void age(Sheet *sheet)
{
    const Character *character = sheet->character;
    if (!age_is_known(character))
        return;
    const Race *race = tables_race(&sheet->state->tables, character->race);
    AgeCategory category = character->age.category;
    const char *why = AGE_CATEGORY_PHRASES[category];
    if (race && category < AGE_VENERABLE)
        why = FORMAT("%s; %s at %d", why, AGE_CATEGORY_PHRASES[category + 1],
                     race->age_of[category + 1]);
    add_number(sheet, (SheetRow){"Years", .why = why, .rule = "A2", .field = "age"}, PLAIN,
               age_years(sheet->state, character));
    if (character->age.unnatural > 0)
        add(sheet, (SheetRow){"Unnatural", FORMAT(WARN "%d" PLAIN, character->age.unnatural),
                              "restore youth takes them off", .rule = "A5"});
    if (character->age.death > 0)
        add_number(
            sheet,
            (SheetRow){"Dies at", .why = "only the DM knows", .rule = "A3", .field = "death-age"},
            DIM, character->age.death);
}

static void add_score(Sheet *sheet, const char *label, const char *field, int score, int percent)
{
    if (score == 0)
        return;
    const char *value = percent > 0 ? FORMAT("%d/%02d", score, percent % 100) : FORMAT("%d", score);
    int modifier = ability_modifier(&sheet->state->tables, score);
    add(sheet,
        (SheetRow){label, value, modifier ? FORMAT("%+d", modifier) : NULL, "S2", field, value});
}

static void abilities(Sheet *sheet)
{
    const Character *character = sheet->character;
    for (Score score = 0; score < SCORE_COUNT; score++)
        add_score(sheet, SCORE_LABELS[score], SCORE_WORDS[score], character->score[score],
                  score == SCORE_STR ? character->strength_percent : 0);
    add_score(sheet, "Aura", "aura", character->aura, 0);
}

static void effects(Sheet *sheet)
{
    for (int i = 0; i < sheet->character->effects.count; i++) {
        const Effect *effect = &sheet->character->effects.items[i];
        add(sheet, (SheetRow){effect->name, view_bonuses(sheet->arena, effect),
                              .rule = effect->use ? "K6" : NULL});
    }
}

static void coming_up(Sheet *sheet)
{
    Upcomings upcoming = view_upcoming(sheet->arena, sheet->state, sheet->character);
    for (int i = 0; i < upcoming.count; i++)
        add(sheet, (SheetRow){upcoming.items[i].when, "", .why = upcoming.items[i].what});
}

static const char *subtitle(Arena *arena, const State *state, const Character *character)
{
    Text text = {.arena = arena};
    if (character->undead)
        text_add(&text, "undead");
    if (character->race)
        text_join(&text, " ", "%s", character->race);
    for (int i = 0; i < character->classes.count; i++)
        text_join(&text, i == 0 ? " " : "/", "%s %d", character->classes.items[i].name,
                  character->classes.items[i].gains.count);
    if (character->npc)
        text_join(&text, " ", "NPC");
    if (age_is_known(character))
        text_join(&text, ", ", "aged %d", age_years(state, character));
    return text_string(&text);
}

SheetView view_sheet(Arena *arena, const State *state, const Character *character)
{
    static const struct {
        const char *title;
        void (*fill)(Sheet *sheet);
    } SECTIONS[] = {
        {"Hit points", hit_points},
        {"Life", life},
        {"Luck", luck},
        {"Levels", levels},
        {"Age", age},
        {"Abilities", abilities},
        {"Effects", effects},
        {"Coming up", coming_up},
    };
    SheetView view = {.head = view_party_row(arena, state, character),
                      .subtitle = subtitle(arena, state, character)};
    for (int i = 0; i < COUNT_OF(SECTIONS); i++) {
        Sheet sheet = {arena, state, character, {.title = SECTIONS[i].title}};
        SECTIONS[i].fill(&sheet);
        if (sheet.section.rows.count > 0)
            VEC_PUSH(arena, &view.sections, sheet.section);
    }
    return view;
}
