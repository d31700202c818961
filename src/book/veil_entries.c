/* The ledger without its secrets. */
#include <string.h>

#include "luckbook/rules/sheet.h"
#include "veil.h"

/* A kind that isn't here says nothing that a seat may know of an NPC. */
static const char *npc_text(Arena *arena, const Entry *entry)
{
    static const char *const DEEDS[ENTRY_KIND_COUNT] = {
        [ENTRY_ADD] = "enters play",
        [ENTRY_REVEAL] = "enters play",
        [ENTRY_RECALL] = "returns to play",
        [ENTRY_RETIRE] = "is retired from play",
        [ENTRY_CAST] = "casts a spell",
        [ENTRY_HEAL] = "is healed",
        [ENTRY_DAMAGE] = "is hit",
        [ENTRY_DEATH] = "dies",
        [ENTRY_RAISE] = "is raised from the dead",
        [ENTRY_STABILIZE] = "is stabilized",
        [ENTRY_FIGHT_JOIN] = "joins the fight",
        [ENTRY_FIGHT_LEAVE] = "leaves the fight",
    };
    switch (entry->kind) {
    case ENTRY_TURN:
    case ENTRY_NEGATE:
        return entry->text;
    case ENTRY_TURN_UNDEAD:
        return entry->public_text ? entry->public_text : entry->text;
    case ENTRY_LUCK_SPEND:
        return arena_printf(arena, "%s spends Luck on %s", entry->character,
                            luck_use_spoken(arena, entry->topic));
    case ENTRY_ATTACK:
    case ENTRY_SAVE:
    case ENTRY_CHECK:
    case ENTRY_REROLL:
    case ENTRY_SHIELD:
    case ENTRY_MORALE:
        return entry->public_text;
    default:
        if (entry->kind == ENTRY_RAISE && entry->verdict == VERDICT_FAILURE)
            return arena_printf(arena, "%s does not come back", entry->character);
        if (entry->kind == ENTRY_DAMAGE && entry->public_text)
            return entry->public_text;
        return DEEDS[entry->kind]
                   ? arena_printf(arena, "%s %s", entry->character, DEEDS[entry->kind])
                   : NULL;
    }
}

Entry unexplained(Arena *arena, const Entry *entry, const char *name)
{
    return (Entry){
        .id = entry->id,
        .kind = ENTRY_UNEXPLAINED,
        .minute = entry->minute,
        .session = entry->session,
        .round = entry->round,
        .character = name,
        .text = arena_printf(arena, "Something happens%s%s", name ? " to " : "", name ? name : ""),
        .command = entry->command,
        .at = entry->at,
        .undone = entry->undone};
}

static bool leave_unexplained(const Veil *veil, Entry *entry)
{
    const Entry whole = *entry;
    if (!whole.subject || whole.about_npc || !(whole.delta || whole.kind == ENTRY_DEATH))
        return false;
    *entry = unexplained(veil->arena, &whole, whole.character);
    entry->subject = whole.subject;
    entry->delta = whole.delta;
    if (whole.kind == ENTRY_DEATH) {
        entry->kind = ENTRY_DEATH;
        entry->text = arena_printf(veil->arena, "%s dies", whole.character);
    }
    return true;
}

/* How long a step of time took: it ends the entry, after a colon or the word "for". */
static const char *span_told(const char *text)
{
    const char *span = NULL;
    for (const char *at = text; *at; at++)
        if (strncmp(at, ": ", 2) == 0 || strncmp(at, " for ", 5) == 0)
            span = strchr(at + 1, ' ') + 1;
    return span ? span : "a while";
}

/* Its own text where the DM has no words in it, and NULL where it is nothing else. */
static const char *without_his_words(Arena *arena, const Entry *entry)
{
    switch (entry->kind) {
    case ENTRY_SESSION_START:
    case ENTRY_SESSION_END:
        return arena_slice(arena, entry->text, strcspn(entry->text, ":"));
    case ENTRY_TIME:
        return arena_printf(arena, "Time passes: %s", span_told(entry->text));
    case ENTRY_SET:
        return arena_printf(arena, "%s's sheet is corrected", entry->character);
    case ENTRY_NOTE:
        return NULL;
    default:
        return entry->text;
    }
}

/* Undo is how the DM takes back what he should have kept to himself. */
static bool is_unsaid(const Veil *veil, const Entry *entry, const char *text)
{
    return entry->undone || names_the_hidden(veil, text);
}

/* The DM's own words can name a hidden NPC too. A player's are left alone, or their vanishing would
 * confirm his guess. */
static bool veil_free_text(const Veil *veil, Entry *entry)
{
    if (entry->seat)
        return true;
    if (entry->about_npc || is_unsaid(veil, entry, entry->note))
        entry->note = NULL;
    if (entry->undone)
        entry->by = NULL;
    const char *bare = without_his_words(veil->arena, entry);
    if (bare == entry->text || !is_unsaid(veil, entry, entry->text))
        return true;
    entry->text = bare;
    if (entry->kind == ENTRY_SET)
        entry->rule = NULL;
    if (entry->kind == ENTRY_SESSION_START || entry->kind == ENTRY_SESSION_END)
        entry->topic = NULL;
    return bare != NULL;
}

static void drop_secret_rolls(Arena *arena, Entry *entry)
{
    Rolls open = {0};
    for (int i = 0; i < entry->rolls.count; i++)
        if (!entry->rolls.items[i].secret)
            VEC_PUSH(arena, &open, entry->rolls.items[i]);
    entry->rolls = open;
}

bool is_withheld(const Veil *veil, const Entry *entry)
{
    bool his_own = entry->seat && text_equal(entry->seat, veil->seat.name);
    bool hidden_hand = is_hidden(veil, entry->subject) || is_hidden(veil, entry->object) ||
                       (!entry->seat && names_the_hidden(veil, entry->by));
    return hidden_hand || entry->concealed || (entry->secret && !his_own);
}

/* The clock's own entry for the end of a secret harm would say what it had been. */
static bool tells_of_a_secret_harm(const Veil *veil, const Entry *entry)
{
    bool by_the_clock = entry->kind == ENTRY_LEVEL_RETURN || text_equal(entry->rule, "S8") ||
                        (entry->kind == ENTRY_EFFECT_END && !entry->topic) ||
                        (entry->kind == ENTRY_REST && text_equal(entry->rule, "L5"));
    return by_the_clock && entry->subject && !entry->about_npc &&
           untold_after(veil, entry->subject, entry->id).mended;
}

/* A rule's number would say what the words leave out: which field, or what he died of. */
static bool rule_tells_more(const Entry *entry)
{
    if (entry->about_npc)
        return entry->kind == ENTRY_ADD || entry->kind == ENTRY_REVEAL ||
               entry->kind == ENTRY_DEATH || entry->kind == ENTRY_CAST;
    return entry->kind == ENTRY_SET && entry->public_text;
}

bool veil_entry(const Veil *veil, Entry *entry)
{
    if (veil->seat.kind == SEAT_DM)
        return true;
    if (is_withheld(veil, entry) || tells_of_a_secret_harm(veil, entry))
        return leave_unexplained(veil, entry);

    bool reversal = entry->kind == ENTRY_UNDO || entry->kind == ENTRY_REDO;
    if ((reversal && !entry->character) || (entry->undone && entry->about_npc))
        return false;
    if (rule_tells_more(entry))
        entry->rule = NULL;
    if (entry->about_npc) {
        entry->text = npc_text(veil->arena, entry);
        entry->delta = NULL;
        entry->topic = entry->kind == ENTRY_LUCK_SPEND ? entry->topic : NULL;
        entry->kind = entry->kind == ENTRY_REVEAL ? ENTRY_ADD : entry->kind;
    } else if (entry->public_text) {
        entry->text = entry->public_text;
    }
    entry->public_text = entry->words = NULL;
    entry->revisions.count = 0;
    drop_secret_rolls(veil->arena, entry);
    return entry->text && veil_free_text(veil, entry);
}
