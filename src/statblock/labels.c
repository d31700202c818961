/* The labels of every edition, and how to tell one from a word of prose. */
#include <stdlib.h>
#include <string.h>

#include "parts.h"

enum { LONGEST_ASIDE = 160, LONGEST_JOINT = 3, LONGEST_ABBREVIATION = 3 };

typedef struct {
    Label label;
    const char *words; /* a space stands for any punctuation, or none */
} Spelling;

/* clang-format off */
static const Spelling SPELLINGS[] = {
    {LABEL_AC, "ac"}, {LABEL_AC, "a.c"}, {LABEL_AC, "armor class"}, {LABEL_AC, "armour class"},
    {LABEL_AC, "armor"}, {LABEL_AC, "armour"}, {LABEL_AC, "dac"}, {LABEL_AC, "descending ac"},
    {LABEL_ASCENDING_AC, "aac"}, {LABEL_ASCENDING_AC, "ascending ac"},
    {LABEL_HIT_DICE, "hd"}, {LABEL_HIT_DICE, "h.d"}, {LABEL_HIT_DICE, "hit dice"},
    {LABEL_ASCENDING_AC, "ascending armor class"}, {LABEL_AC, "descending armor class"},
    {LABEL_ASCENDING_AC, "asc ac"}, {LABEL_AC, "desc ac"}, {LABEL_AC, "base ac"},
    {LABEL_HIT_DICE, "hit die"}, {LABEL_HIT_DICE_BONUS, "hd mod"},
    {LABEL_HIT_DICE_BONUS, "hd modifier"}, {LABEL_HIT_DICE_BONUS, "hd bonus"},
    {LABEL_HIT_DICE_BONUS, "hit dice modifier"}, {LABEL_HIT_DICE_BONUS, "hit dice bonus"},
    {LABEL_HP, "hp"}, {LABEL_HP, "hps"}, {LABEL_HP, "h.p"}, {LABEL_HP, "hit points"},
    {LABEL_HP, "htk"},
    {LABEL_THAC0, "thac0"}, {LABEL_THAC0, "thaco"}, {LABEL_THAC0, "thacØ"}, {LABEL_THAC0, "th"},
    {LABEL_THAC0, "to hit ac 0"}, {LABEL_THAC0, "t.h.a.c.0"}, {LABEL_THAC0, "t.h.a.c.o"},
    {LABEL_ATTACKS, "at"}, {LABEL_ATTACKS, "att"}, {LABEL_ATTACKS, "atk"}, {LABEL_ATTACKS, "atks"},
    {LABEL_ATTACKS, "atts"}, {LABEL_ATTACKS, "attack"}, {LABEL_ATTACKS, "attacks"},
    {LABEL_ATTACKS, "no of attacks"}, {LABEL_ATTACKS, "number of attacks"},
    {LABEL_ATTACKS, "no attacks"}, {LABEL_ATTACKS, "num attacks"}, {LABEL_ATTACKS, "of attacks"},
    {LABEL_ATTACKS, "no att"}, {LABEL_ATTACKS, "no atk"}, {LABEL_ATTACKS, "no at"},
    {LABEL_ATTACKS, "melee attacks"}, {LABEL_ATTACKS, "attacks round"},
    {LABEL_ATTACKS, "attacks per round"}, {LABEL_ATTACKS, "attack routine"},
    {LABEL_ATTACKS, "attack(s)"},
    {LABEL_DAMAGE, "d"}, {LABEL_DAMAGE, "dm"}, {LABEL_DAMAGE, "dg"}, {LABEL_DAMAGE, "dmg"},
    {LABEL_DAMAGE, "dam"}, {LABEL_DAMAGE, "damage"}, {LABEL_DAMAGE, "damage attack"},
    {LABEL_DAMAGE, "damage attacks"}, {LABEL_DAMAGE, "damage per attack"},
    {LABEL_DAMAGE, "dmg att"}, {LABEL_DAMAGE, "d/a"}, {LABEL_DAMAGE, "damage att"},
    {LABEL_DAMAGE, "dmg attack"}, {LABEL_DAMAGE, "dam att"}, {LABEL_DAMAGE, "attack damage"},
    {LABEL_DAMAGE, "damage dice"}, {LABEL_DAMAGE, "damage roll"},
    {LABEL_MOVEMENT, "mv"}, {LABEL_MOVEMENT, "mov"}, {LABEL_MOVEMENT, "move"},
    {LABEL_MOVEMENT, "movement"}, {LABEL_MOVEMENT, "movement rate"}, {LABEL_MOVEMENT, "speed"},
    {LABEL_MOVEMENT, "move in inches"},
    {LABEL_MORALE, "ml"}, {LABEL_MORALE, "mor"}, {LABEL_MORALE, "morale"},
    {LABEL_MORALE, "morale rating"}, {LABEL_MORALE, "morale score"}, {LABEL_XP, "xp award"},
    {LABEL_XP, "xp"}, {LABEL_XP, "x.p"}, {LABEL_XP, "xpv"}, {LABEL_XP, "exp"},
    {LABEL_XP, "xp value"}, {LABEL_XP, "x.p value"}, {LABEL_XP, "base xp"},
    {LABEL_XP, "experience"}, {LABEL_XP, "experience points"}, {LABEL_XP, "experience value"},
    {LABEL_XP, "experience point value"}, {LABEL_XP, "xp reward"}, {LABEL_XP, "exp value"},
    {LABEL_LEVEL_AND_XP, "cl xp"}, {LABEL_LEVEL_AND_XP, "lv xp"}, {LABEL_LEVEL_AND_XP, "hde xp"},
    {LABEL_LEVEL_AND_XP, "level xp"}, {LABEL_LEVEL_AND_XP, "level x p value"},
    {LABEL_LEVEL_AND_XP, "challenge level xp"},
    {LABEL_SIZE, "sz"}, {LABEL_SIZE, "size"},
    {LABEL_SAVES, "sv"}, {LABEL_SAVES, "save"}, {LABEL_SAVES, "saves"}, {LABEL_SAVES, "save as"},
    {LABEL_SAVES, "saves as"}, {LABEL_SAVES, "saving throw"}, {LABEL_SAVES, "saving throws"},
    {LABEL_SPECIAL, "special"}, {LABEL_SPECIAL, "specials"}, {LABEL_SPECIAL, "spc"},
    {LABEL_SPECIAL, "sp"}, {LABEL_SPECIAL, "sq"}, {LABEL_SPECIAL, "special abilities"},
    {LABEL_SPECIAL, "abilities"}, {LABEL_SPECIAL, "special qualities"},
    {LABEL_SPECIAL_ATTACKS, "sa"}, {LABEL_SPECIAL_ATTACKS, "special attack"},
    {LABEL_SPECIAL_ATTACKS, "special attacks"},
    {LABEL_DEFENCES, "sd"}, {LABEL_DEFENCES, "special defense"}, {LABEL_DEFENCES, "defense"},
    {LABEL_DEFENCES, "special defenses"}, {LABEL_DEFENCES, "special defence"},
    {LABEL_DEFENCES, "special defences"}, {LABEL_DEFENCES, "defence"},
    {LABEL_DEFENCES, "defenses"}, {LABEL_DEFENCES, "defences"},
    {LABEL_RESISTANCE, "mr"}, {LABEL_RESISTANCE, "magic resistance"},
    {LABEL_NAME, "name"}, {LABEL_NAME, "monster"}, {LABEL_NAME, "monster name"},
    {LABEL_NAME, "creature"}, {LABEL_NAME, "creature name"}, {LABEL_NAME, "monster type"},
    {LABEL_COUNT, "count"}, {LABEL_COUNT, "qty"}, {LABEL_COUNT, "quantity"},
    {LABEL_LUCK, "luck"}, {LABEL_TURNED_AS, "turned as"},
    {LABEL_NOTES, "notes"}, {LABEL_NOTES, "note"}, {LABEL_NOTES, "description"},
    {LABEL_OTHER, "al"}, {LABEL_OTHER, "align"}, {LABEL_OTHER, "alignment"}, {LABEL_OTHER, "int"},
    {LABEL_OTHER, "intelligence"}, {LABEL_OTHER, "freq"}, {LABEL_OTHER, "frequency"},
    {LABEL_OTHER, "na"}, {LABEL_OTHER, "app"}, {LABEL_OTHER, "enc"}, {LABEL_OTHER, "no enc"},
    {LABEL_OTHER, "no appearing"}, {LABEL_OTHER, "number appearing"}, {LABEL_OTHER, "number"},
    {LABEL_OTHER, "no encountered"}, {LABEL_OTHER, "number encountered"},
    {LABEL_OTHER, "tt"}, {LABEL_OTHER, "trs"}, {LABEL_OTHER, "treasure"}, {LABEL_OTHER, "loot"},
    {LABEL_OTHER, "treasure type"}, {LABEL_OTHER, "hoard class"}, {LABEL_OTHER, "hc"},
    {LABEL_OTHER, "lair"}, {LABEL_OTHER, "% in lair"}, {LABEL_OTHER, "lair chance"},
    {LABEL_OTHER, "lair probability"}, {LABEL_OTHER, "climate"}, {LABEL_OTHER, "terrain"},
    {LABEL_OTHER, "climate terrain"}, {LABEL_OTHER, "organization"}, {LABEL_OTHER, "diet"},
    {LABEL_OTHER, "organisation"}, {LABEL_OTHER, "activity cycle"}, {LABEL_OTHER, "senses"},
    {LABEL_OTHER, "psionic ability"}, {LABEL_OTHER, "attack defense modes"},
    {LABEL_OTHER, "type"}, {LABEL_OTHER, "lv"}, {LABEL_OTHER, "level"}, {LABEL_OTHER, "ab"},
    {LABEL_OTHER, "attack bonus"}, {LABEL_OTHER, "book"}, {LABEL_OTHER, "page"},
    {LABEL_OTHER, "source"}, {LABEL_OTHER, "init"}, {LABEL_OTHER, "initiative"},
};
/* clang-format on */

/* Where `words` end, if the text at `at` is they; or NULL. */
static const char *spelled(const char *at, const char *words)
{
    for (const char *first = words; *words; words++) {
        if (words > first && *words != ' ' && *at == '-' &&
            at[1] == '\n') /* "Dam-" and "age" on two lines */
            at += strlen("-\n") + strspn(at + strlen("-\n"), " ");
        if (*words != ' ' && (is_capital(*at) ? *at - 'A' + 'a' : *at) != *words)
            return NULL;
        at += *words != ' ';
        for (int i = 0; *words == ' ' && i < LONGEST_JOINT && is_any(*at, " ./_-\n"); i++)
            at++;
    }
    return is_alpha(at[*at == '-']) || *at == '\'' ? NULL : at;
}

/* The longest label at `at`. */
static bool label_at(const char *at, Tag *tag)
{
    *tag = (Tag){.start = at, .end = at};
    if (*at == '#')
        at += 1 + (at[1] == ' ');
    int initial = tolower((unsigned char)*at);
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        const char *end = *SPELLINGS[i].words == initial ? spelled(at, SPELLINGS[i].words) : NULL;
        if (end && end > tag->end)
            *tag =
                (Tag){.label = SPELLINGS[i].label, .spelling = i, .start = tag->start, .end = end};
    }
    return tag->end > tag->start;
}

bool label_of_heading(const char *cell, Label *label)
{
    Tag tag;
    if (!label_at(cell, &tag))
        return false;
    const char *rest = tag.end + strspn(tag.end, " .:#");
    *label = tag.label == LABEL_AC && find_stem(rest, "asc") ? LABEL_ASCENDING_AC : tag.label;
    if ((*label == LABEL_ATTACKS || *label == LABEL_DAMAGE) && is_figure(*rest) && !rest[1])
        return true;
    return !*rest || (bracket_step(*rest) > 0 && (!is_figure(rest[1]) || dice_span(rest + 1)));
}

static bool takes_a_figure(Label label)
{
    return label >= LABEL_AC && label <= LABEL_LEVEL_AND_XP;
}

static bool begins_with_figure(const char *value)
{
    value += text_starts_with(value, "- ") ? strlen("- ") : is_any(*value, "-+.");
    return is_figure(*value) || text_starts_with(value, "½") || text_starts_with(value, "¼") ||
           (is_any(*value, "Il") && !is_alpha(value[1])) || dice_span(value);
}

static bool is_shouted(const Tag *tag)
{
    for (const char *at = tag->start; at < tag->end; at++)
        if (is_alpha(*at) && !is_capital(*at))
            return false;
    return true;
}

/* What stands round a label's words. */
typedef struct {
    bool has_colon, follows_colon, follows_figure, is_parted, has_figure, is_short;
} Setting;

static bool is_label_without_colon(const Tag *tag, Setting setting)
{
    bool is_core = tag->label == LABEL_AC || tag->label == LABEL_HIT_DICE || tag->label == LABEL_HP;
    bool is_capitalized = is_capital(*tag->start) || *tag->start == '#';
    if (tag->end - tag->start == 1) /* D, but not that of "D12 W13" or "TT D" */
        return is_capitalized &&
               (*tag->end == ' ' || (is_figure(*tag->end) && dice_span(tag->end))) &&
               (setting.is_parted || setting.follows_colon || dice_span(tag->value));
    if (takes_a_figure(tag->label) && setting.has_figure)
        return is_capitalized || (setting.is_short && is_core) ||
               (!is_word(SPELLINGS[tag->spelling].words, "at|attack|damage") &&
                (setting.is_parted || setting.is_short));
    if (tag->label == LABEL_NAME || tag->label == LABEL_COUNT || tag->label == LABEL_LUCK)
        return *tag->end == '\t' || (tag->label == LABEL_LUCK && setting.has_figure);
    if (is_shouted(tag) || *tag->start == '#')
        return setting.is_parted || (is_core && setting.follows_colon) ||
               (setting.is_short && !takes_a_figure(tag->label));
    bool stands_out = setting.is_parted ||
                      (setting.follows_colon && (setting.is_short || setting.has_figure)) ||
                      (!setting.is_short && setting.follows_figure);
    return is_capitalized && stands_out &&
           !is_word(SPELLINGS[tag->spelling].words, "at|armor|armour|dam|mr|al");
}

/* A name such as "Attack Dog", or a heading such as "Notes" with an empty line under it. */
static bool is_title(const Tag *tag, Setting setting)
{
    if (!tag->begins_line || setting.has_figure)
        return false;
    return text_starts_with(tag->value, "\n\n") ||
           (*tag->end == ' ' && is_capital(*tag->value) &&
            is_word(SPELLINGS[tag->spelling].words,
                    "attack|speed|book|lair|page|level|number|source|note"));
}

static bool tag_at(const char *text, const char *at, Tag *tag)
{
    if ((at > text && (isalnum((unsigned char)at[-1]) || is_any(at[-1], "/'#"))) ||
        !(is_alpha(*at) || is_any(*at, "#%")) || !label_at(at, tag))
        return false;
    const char *after = tag->end + (*tag->end == '.' && !is_figure(tag->end[1]));
    after += strspn(after, "*_ ");
    char before = byte_before(text, at, " *_");
    tag->begins_line = byte_before(text, at, " \t*_->") == '\n';
    Setting setting = {.has_colon = is_any(*after, ":="),
                       .follows_colon = before == ':',
                       .follows_figure = is_any(before, DIGITS ")]"),
                       .is_parted = tag->begins_line || is_any(before, ";,|([\t"),
                       .is_short = tag->end - at <= LONGEST_ABBREVIATION};
    after += setting.has_colon;
    tag->value = after + strspn(after, "*_ \t");
    setting.has_figure = begins_with_figure(tag->value + strspn(tag->value, "\n "));
    if (!setting.has_colon)
        return is_label_without_colon(tag, setting) && !is_title(tag, setting) &&
               (tag->begins_line || !is_any(*tag->value, ",;)"));
    /* The last word of a name may be a label's: "Hydra, 5 HD: AC 5", "Rust Monster: AC 2". */
    Tag next;
    if (!setting.is_parted && *tag->value == '\n' && !setting.has_figure)
        return false;
    if (label_at(tag->value, &next) && (next.label == LABEL_AC || next.label == LABEL_HIT_DICE))
        return false;
    if (tag->label == LABEL_NAME)
        return setting.is_parted && before != ',';
    return setting.is_parted || is_capital(*at) || *at == '#' || *at == '%' ||
           (setting.is_short && setting.has_figure);
}

/* A figure with its label after it, alone between separators: "3 HD", "1d6 damage". */
static bool trailing_tag_at(const char *text, const char *at, Tag *tag)
{
    enum { LONGEST_FIGURE = 8 };
    if (!is_figure(*at) || !is_any(byte_before(text, at, " "), ",;:(") ||
        is_figure(byte_before(text, at, ",")))
        return false;
    size_t length = strspn(at, DIGITS "d+-/");
    if (length > LONGEST_FIGURE || !label_at(at + length + (at[length] == ' '), tag) ||
        !is_any(*tag->end, ",;)") ||
        !is_word(SPELLINGS[tag->spelling].words,
                 "hd|hit dice|hp|hit points|attack|attacks|damage|dmg|xp"))
        return false;
    tag->start = tag->end = tag->value = at;
    return true;
}

/* The end of a remark in brackets, such as "(8 with leader)"; or `at` if it is a stat line. */
static const char *past_aside(const char *text, const char *at)
{
    int depth = 0;
    int tags = 0;
    bool has_core = false;
    for (int i = 0; i < LONGEST_ASIDE && at[i]; i++) {
        depth += bracket_step(at[i]);
        if (depth == 0)
            return at + i;
        Tag tag;
        if (!tag_at(text, at + i, &tag) && !trailing_tag_at(text, at + i, &tag))
            continue;
        has_core |= tag.label == LABEL_AC || tag.label == LABEL_HIT_DICE;
        if ((++tags > 1 && has_core) || tag.begins_line || tags > 2)
            break;
    }
    return at;
}

/* After "Hit Dice: 3 to 5", the HD of "XP: 3 HD: 65" only says whose figure follows. */
static bool picks_a_figure(Tags earlier, const Tag *tag)
{
    enum { MOST_LABELS_BETWEEN = 16 };
    const Tag *last = &earlier.items[earlier.count - 1];
    if ((last->label != LABEL_XP && last->label != LABEL_THAC0) || tag->label != LABEL_HIT_DICE ||
        *tag->end != ':' || tag->start[-1] != ' ' || !is_figure(tag->start[-2]))
        return false;
    for (int i = earlier.count - 1; i >= max_int(0, earlier.count - MOST_LABELS_BETWEEN); i--)
        if (earlier.items[i].label == LABEL_HIT_DICE)
            return abs(number_word(earlier.items[i].value) - number_word(last->value)) <= 1;
    return false;
}

Tags tags_in(Arena *arena, const char *text)
{
    Tags tags = {0};
    for (const char *at = text; *at; at++) {
        Tag tag;
        if (bracket_step(*at) > 0) {
            at = past_aside(text, at);
        } else if (trailing_tag_at(text, at, &tag)) {
            if (tags.count == 0 || tags.items[tags.count - 1].value != at)
                VEC_PUSH(arena, &tags, tag);
            at += strcspn(at, ",;)") - 1;
        } else if (tag_at(text, at, &tag)) {
            /* A word that is all of a value is no label: "SA Special", "Damage: Special". */
            const Tag *last = tags.count ? &tags.items[tags.count - 1] : NULL;
            if (last &&
                ((last->value == at && !is_any(*tag.end, ":=")) || picks_a_figure(tags, &tag)))
                continue;
            VEC_PUSH(arena, &tags, tag);
            at = tag.value - 1;
        }
    }
    return tags;
}
