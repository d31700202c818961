/* G1: going from one game to another, and what that does to each sheet. */
#include "luckbook/model/games.h"
#include "luckbook/rules/arms.h"
#include "parts.h"

/* A house rule is a setting that differs from the game's. One that the new game agrees with would
 * stop looking like one, so its key is kept. */
void propose_game(Proposal *proposal, Game game)
{
    Tables *tables = &proposal->tables;
    if (game == tables->game)
        return;
    Tables old = game_tables(tables->game);
    Tables new = game_tables(game);
    Words kept_before =
        words_cut(proposal->arena, tables->kept_rules ? tables->kept_rules : "", ' ');
    Text kept = {.arena = proposal->arena};
    tables->kept_rules = NULL;
    for (int i = 0; i < TABLES_SHAPE.fields.count; i++) {
        const Field *field = &TABLES_SHAPE.fields.items[i];
        bool was_kept = words_index(kept_before, field->name) >= 0;
        if (field->type == FIELD_LIST || (!was_kept && field_equal(field, &old, &new)))
            continue;
        if (!was_kept && field_equal(field, tables, &old))
            field_copy(field, tables, &new);
        else if (field_equal(field, tables, &new))
            text_join(&kept, " ", "%s", field->name);
    }
    tables->game = game;
    tables->kept_rules = kept.length > 0 ? text_string(&kept) : NULL;
}

void remark_on_kept_rules(Play *play)
{
    Text kept = {.arena = play->arena};
    Settings settings = settings_of(play->arena, play->tables);
    for (const Setting *setting = settings.items; setting < settings.items + settings.count;
         setting++)
        if (!setting->row && setting_is_changed(setting) && !text_equal(setting->key, "game.kept"))
            text_join(&kept, "; ", "%s %s", setting->key,
                      *setting->value ? setting->value : "none");
    if (kept.length > 0)
        remark(play, "The campaign's own house rules stay, among them: %s.", text_string(&kept));
}

/* One character's sheet under two games. */
typedef struct {
    const Tables *before, *after;
    const Character *character;
    Text text;
} Comparison;

static void note_number(Comparison *sheets, const char *label, bool is_bonus, int before, int after)
{
    if (before != after)
        text_join(&sheets->text, ", ", is_bonus ? "%s %+d → %+d" : "%s %d → %d", label, before,
                  after);
}

static void note_presence(Comparison *sheets, const char *what, const char *rule)
{
    bool stays = rule_in_play(sheets->after, rule);
    if (stays != rule_in_play(sheets->before, rule))
        text_join(&sheets->text, ", ", "%s %s", stays ? "gains" : "loses", what);
}

static void note_combat(Comparison *sheets)
{
    const Tables *before = sheets->before;
    const Tables *after = sheets->after;
    const Character *character = sheets->character;
    note_number(sheets, "AC", false, ac_as_written(before, armor_class(before, character)),
                ac_as_written(after, armor_class(after, character)));
    for (Reach reach = MELEE; reach <= MISSILE; reach++)
        note_number(sheets, reach == MELEE ? "melee THAC0" : "missile THAC0", false,
                    attack_thac0_sum(TOTAL_ONLY, before, character, reach).total,
                    attack_thac0_sum(TOTAL_ONLY, after, character, reach).total);
    note_number(sheets, "melee damage", true,
                damage_bonus_sum(TOTAL_ONLY, before, character, MELEE).total,
                damage_bonus_sum(TOTAL_ONLY, after, character, MELEE).total);
    for (Save save = 0; save < SAVE_COUNT; save++)
        note_number(sheets, SAVE_WORDS[save], false,
                    save_sum(TOTAL_ONLY, before, character, save).total,
                    save_sum(TOTAL_ONLY, after, character, save).total);
}

static void note_weapon(Comparison *sheets)
{
    Arena *arena = sheets->text.arena;
    const Character *character = sheets->character;
    const Item *weapon = weapon_in_hand(character);
    if (!weapon)
        return;
    Wielding wielding = wielding_of(arena, character, weapon, false);
    note_number(sheets, arena_printf(arena, "%s THAC0", item_called(weapon)), false,
                wielded_thac0_sum(TOTAL_ONLY, sheets->before, character, wielding).total,
                wielded_thac0_sum(TOTAL_ONLY, sheets->after, character, wielding).total);
}

static void note_hit_dice(Comparison *sheets)
{
    const Character *character = sheets->character;
    for (int i = 0; i < character->classes.count; i++) {
        const Class *class = class_of(sheets->after, &character->classes.items[i]);
        int before = hit_die_of(sheets->before, character, class);
        int after = hit_die_of(sheets->after, character, class);
        if (before != after)
            text_join(&sheets->text, ", ", "next %s hit die d%d → d%d", class->name, before, after);
    }
}

static bool has_derived_ability(const Comparison *sheets)
{
    const Tables *tables = sheets->after->parts.derived ? sheets->after : sheets->before;
    for (Score ability = SCORE_COUNT; ability < SCORE_MAN; ability++)
        if (ability_now(tables, sheets->character, ability) != UNKNOWN_SCORE)
            return true;
    return false;
}

static bool has_mana(const Tables *tables, const Character *character)
{
    return rule_in_play(tables, "S6") && magic_of(tables, character) != MAGIC_NONE;
}

static void note_parts(Comparison *sheets)
{
    const Character *character = sheets->character;
    if (has_derived_ability(sheets))
        note_presence(sheets, "derived abilities", "S4");
    if (has_mana(sheets->before, character) != has_mana(sheets->after, character))
        text_join(&sheets->text, ", ", "%s Mana",
                  has_mana(sheets->after, character) ? "gains" : "loses");
    for (int i = 0; i < character->classes.count; i++)
        if (text_equal(character->classes.items[i].name, sheets->after->adept.class))
            note_presence(sheets, "the adept's arts", "F1");
    if (character->charms.count > 0)
        note_presence(sheets, "charms", "F9");
    if (character->shield.kind)
        note_presence(sheets, "shield rolls", "W1");
}

const char *sheets_changed(Play *play, const Tables *before)
{
    Text text = {.arena = play->arena};
    Characters everyone = play->state->characters;
    for (int i = 0; i < everyone.count; i++) {
        Comparison sheets = {before, play->tables, everyone.items[i], {.arena = play->arena}};
        note_combat(&sheets);
        note_weapon(&sheets);
        note_hit_dice(&sheets);
        note_parts(&sheets);
        if (sheets.text.length > 0 || !sheets.character->npc)
            text_add(&text, " %s: %s.", sheets.character->name,
                     sheets.text.length > 0 ? text_string(&sheets.text) : "the same numbers");
    }
    return text_string(&text);
}
