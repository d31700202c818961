/* The kinds of entry, as a DM would name them. */
#include "luckbook/view/entry_kinds.h"
#include "luckbook/model/games.h"

static const struct {
    const char *title;
    const char *rule; /* of the optional part that makes them, if one does */
} KINDS[ENTRY_KIND_COUNT] = {
    [ENTRY_INIT] = {.title = "the campaign's start"},
    [ENTRY_ADD] = {.title = "newcomers"},
    [ENTRY_SET] = {.title = "corrections"},
    [ENTRY_RETIRE] = {.title = "retirements"},
    [ENTRY_RECALL] = {.title = "returns to play"},
    [ENTRY_SESSION_START] = {.title = "starts of sessions"},
    [ENTRY_SESSION_END] = {.title = "ends of sessions"},
    [ENTRY_NOTE] = {.title = "notes"},
    [ENTRY_DAMAGE] = {.title = "damage"},
    [ENTRY_HEAL] = {.title = "healing"},
    [ENTRY_STABILIZE] = {.title = "bleeding stopped"},
    [ENTRY_BLEED] = {.title = "bleeding"},
    [ENTRY_DEATH] = {.title = "deaths"},
    [ENTRY_DRAIN] = {.title = "drains"},
    [ENTRY_LEVEL_RETURN] = {.title = "levels regained"},
    [ENTRY_FADE] = {.title = "fading"},
    [ENTRY_AGE] = {.title = "ageing"},
    [ENTRY_BIRTHDAY] = {.title = "birthdays"},
    [ENTRY_CAST] = {.title = "spells cast"},
    [ENTRY_RESTORE] = {.title = "Life restored"},
    [ENTRY_RAISE] = {.title = "raisings"},
    [ENTRY_LEVEL] = {.title = "levels gained"},
    [ENTRY_LUCK_SPEND] = {.title = "Luck spent"},
    [ENTRY_LUCK_AWARD] = {.title = "Luck awarded"},
    [ENTRY_LUCK_CONVERT] = {.title = "Life burned for Luck"},
    [ENTRY_EFFECT_END] = {.title = "effects ended"},
    [ENTRY_TIME] = {.title = "time passing"},
    [ENTRY_REST] = {.title = "rests"},
    [ENTRY_UNDO] = {.title = "undoing"},
    [ENTRY_REDO] = {.title = "redoing"},
    [ENTRY_ABILITY] = {.title = "abilities harmed or restored"},
    [ENTRY_MANA] = {.title = "Mana", .rule = "S6"},
    [ENTRY_XP] = {.title = "experience"},
    [ENTRY_GOLD] = {.title = "coins"},
    [ENTRY_ITEM] = {.title = "gear"},
    [ENTRY_FEAT] = {.title = "feats"},
    [ENTRY_LUCK_BUY] = {.title = "purchases with Luck"},
    [ENTRY_LUCK_REGAIN] = {.title = "Luck regained"},
    [ENTRY_RULES] = {.title = "house rules"},
    [ENTRY_HIDE] = {.title = "monsters hidden"},
    [ENTRY_REVEAL] = {.title = "monsters revealed"},
    [ENTRY_FIGHT_START] = {.title = "starts of fights"},
    [ENTRY_FIGHT_END] = {.title = "ends of fights"},
    [ENTRY_FIGHT_JOIN] = {.title = "joining a fight"},
    [ENTRY_FIGHT_LEAVE] = {.title = "leaving a fight"},
    [ENTRY_INITIATIVE] = {.title = "initiative"},
    [ENTRY_TURN] = {.title = "turns in a fight"},
    [ENTRY_ROUND] = {.title = "rounds"},
    [ENTRY_MORALE] = {.title = "morale checks"},
    [ENTRY_ATTACK] = {.title = "attacks"},
    [ENTRY_SAVE] = {.title = "saving throws"},
    [ENTRY_CHECK] = {.title = "checks"},
    [ENTRY_REROLL] = {.title = "rerolls"},
    [ENTRY_NEGATE] = {.title = "Luck negated"},
    [ENTRY_EFFECT] = {.title = "effects"},
    [ENTRY_SHIELD] = {.title = "shields", .rule = "W1"},
    [ENTRY_FIELD] = {.title = "the field", .rule = "C1"},
    [ENTRY_ADEPT] = {.title = "an adept's work", .rule = "F1"},
    [ENTRY_CHARM] = {.title = "charms", .rule = "F1"},
    [ENTRY_SKIRMISH] = {.title = "the skirmish", .rule = "V1"},
    [ENTRY_REQUEST] = {.title = "requests"},
    [ENTRY_ALLOW] = {.title = "requests allowed"},
    [ENTRY_DENY] = {.title = "requests denied"},
    [ENTRY_WITHDRAW] = {.title = "requests withdrawn"},
    [ENTRY_LAPSE] = {.title = "requests lapsed"},
    [ENTRY_REMIND] = {.title = "reminders set"},
    [ENTRY_REMINDER] = {.title = "reminders due"},
    [ENTRY_UPGRADE] = {.title = "upgrades of the file"},
    [ENTRY_EQUIP] = {.title = "changes of arms"},
    [ENTRY_GIVE] = {.title = "things handed over"},
    [ENTRY_SKILL] = {.title = "skills learned"},
    [ENTRY_TURN_UNDEAD] = {.title = "turning undead"},
    [ENTRY_BESTIARY] = {.title = "monsters and encounters prepared"},
    [ENTRY_SPELLS] = {.title = "spellbooks and daily lists", .rule = "M2"},
    [ENTRY_UNEXPLAINED] = {.title = "the unexplained"},
};

const char *entry_kind_title(EntryKind kind)
{
    return KINDS[kind].title;
}

bool entry_kind_in_play(const Tables *tables, EntryKind kind)
{
    return rule_in_play(tables, KINDS[kind].rule);
}
