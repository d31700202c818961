/* What a heading means. Every option of `add` is one, and people have other names for some. */
#include <ctype.h>
#include <string.h>

#include "luckbook/model/paper.h"
#include "parts.h"

typedef struct {
    const char *key, *headings;
} Names;

/* These are no one field. The others have their headings in their rows of CHARACTER_SHAPE. */
static const Names OTHER_NAMES[] = {
    {NAME_COLUMN, "name character charactername char charname pc pcname hero"},
    {LEVEL_COLUMN, "level levels lvl lv lev classlevel"},
    {MAX_HP_COLUMN, "maxhp hpmax maximumhp maxhitpoints hitpointsmax maximumhitpoints totalhp"},
    {"--xp", "experience experiencepoints exp"},
};

/* Each has this meaning only if no other column has. */
static const Names SECOND_NAMES[] = {
    {NAME_COLUMN, "monster monstername creature creaturename npcname henchman henchmen hireling "
                  "retainer adventurer member characters names npc"},
    {"--class", "raceclass classrace raceandclass classandlevel classlvl profession classlevel"},
    {"--race", "kindred"},
    {LEVEL_COLUMN, "characterlevel currentlevel"},
    {"--hp", "curhp hpcur currhp hpcurr hpleft hpremaining health hpcurmax hpcurrentmax"},
    {MAX_HP_COLUMN, "hptotal hpmaximum fullhp maxhits maxhps totalhitpoints"},
    {"--xp", "currentxp xpcurrent totalxp xptotal xps"},
    {PURSE_COLUMN, "coins coin money purse cash wealth funds currency coinage"},
    {"--count", "qty quantity"},
    {"--attacks", "attack att atk atks atts noofattacks numberofattacks ofattacks noattacks at"},
    {DAMAGE_COLUMN, "damage dmg dam damageattack damageperattack attackdamage weapondamage"},
    {ASCENDING_AC_COLUMN, "aac ascendingac acascending acasc ascac ascendingarmorclass"},
    {DESCENDING_AC_COLUMN, "dac descendingac acdescending acdesc descac descendingarmorclass"},
};

/* These lead to commands after `add`. Numbered, as "Item 2", they hold one thing each. */
static const Names THING_NAMES[] = {
    {GEAR_COLUMN,
     "gear equipment equip inventory item items possessions belongings backpack "
     "magicitem magicitems othergear otherequipment otheritems slot gearslot itemslot"},
    {FEAT_COLUMN, "feat feats"},
    {WEAPON_COLUMN, "weapon weapons wpn arms mainweapon primaryweapon secondaryweapon secondweapon "
                    "otherweapon otherweapons backupweapon meleeweapon meleeweapons missileweapon "
                    "missileweapons rangedweapon rangedweapons mainhand offhand ammo ammunition"},
    {ARMOR_COLUMN, "armor armour armorworn armourworn armortype armourtype armorshield "
                   "armourshield armorandshield armourandshield worn wearing"},
    {SHIELD_COLUMN, "shield shieldtype"},
    {HELM_COLUMN, "helm helmet"},
    {SKILL_COLUMN,
     "proficiency proficiencies prof profs skill skills thiefskills thievingskills "
     "rogueskills nonweaponproficiency nonweaponproficiencies nonweaponprofs nwp nwps"},
    {WEAPON_SKILL_COLUMN,
     "weaponproficiency weaponproficiencies weaponprof weaponprofs wp wps weaponskills"},
    {SPECIALIST_COLUMN,
     "specialist specialization specialisation specialized specialised spec "
     "weaponspecialization weaponspecialisation weaponspecialist specializedin specialisedin"},
};

/* Each of five headings side by side has one of its save's words in it. */
static const char *const SAVE_HEADINGS[SAVE_COUNT] = {"poison|death|ppd|^d$", "wand|rsw|^w$",
                                                      "petr|stone|paral|poly|^pp?$", "breath|^bw?$",
                                                      "spell|^sp?$"};

const char *bare_heading(Arena *arena, const char *heading)
{
    Text text = {.arena = arena};
    for (const char *c = heading; *c; c++)
        if (!isascii(*c) || isalnum(*c))
            text_add_bytes(&text, &(char){(char)(isascii(*c) ? *c | ' ' : *c)}, 1);
    return text_string(&text);
}

static Column column_for(const Argument *argument)
{
    const char *placeholder = argument->placeholder;
    if (!placeholder)
        return (Column){argument->key, CELL_FLAG};
    bool is_number = argument->is_option && placeholder[0] == 'N' && !strchr(placeholder, ',');
    return (Column){argument->key, is_number ? CELL_NUMBER : CELL_TEXT};
}

bool is_among(const char *headings, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = headings; at; at = strchr(at, ' ')) {
        at += *at == ' ';
        if (strcspn(at, " ") == length && strncmp(at, name, length) == 0)
            return true;
    }
    return false;
}

/* NULL if `name` is nobody's other name. */
static const char *key_also_called(Arena *arena, const char *name)
{
    for (int i = 0; i < COUNT_OF(OTHER_NAMES); i++)
        if (is_among(OTHER_NAMES[i].headings, name))
            return OTHER_NAMES[i].key;
    for (int i = 0; i < CHARACTER_SHAPE.fields.count; i++) {
        const Field *field = &CHARACTER_SHAPE.fields.items[i];
        if (field->paper && is_among(field->paper->headings, name))
            return arena_printf(arena, "--%s", field_word(field));
    }
    return NULL;
}

static Column column_keyed(Arguments options, const char *key)
{
    const Argument *option = argument_named(options, key);
    return option ? column_for(option)
                  : (Column){key, text_equal(key, DAMAGE_COLUMN) ? CELL_TEXT : CELL_NUMBER};
}

static Column things_column(Arena *arena, const char *name)
{
    size_t length = strcspn(name, DIGITS);
    if (name[length + strspn(name + length, DIGITS)])
        return (Column){0};
    for (int i = 0; i < COUNT_OF(THING_NAMES); i++)
        if (is_among(THING_NAMES[i].headings, arena_slice(arena, name, length)))
            return (Column){THING_NAMES[i].key, name[length] ? CELL_THING : CELL_THINGS};
    return (Column){0};
}

static Column column_named(Arena *arena, Arguments options, Words bare_options, const char *name)
{
    const char *key = key_also_called(arena, name);
    if (key)
        return column_keyed(options, key);
    int index = words_index(bare_options, name);
    return index >= 0 && !options.items[index].shared ? column_for(&options.items[index])
                                                      : things_column(arena, name);
}

/* "Strength (STR)", "Strength Score" and "Age (years)", but not "STR (mod)". */
static Column column_glossed(Arena *arena, Arguments options, Words bare_options,
                             const char *heading)
{
    size_t length = strcspn(heading, "(");
    if (!heading[length] && strrchr(heading, ' '))
        length = (size_t)(strrchr(heading, ' ') - heading);
    const char *gloss = bare_heading(arena, heading + length);
    Column column = column_named(arena, options, bare_options,
                                 bare_heading(arena, arena_slice(arena, heading, length)));
    bool same = is_among("score years yrs carried", gloss) ||
                text_equal(column_named(arena, options, bare_options, gloss).key, column.key);
    return same ? column : (Column){0};
}

static void give_second_meanings(Arguments options, Words names, Columns columns)
{
    for (int i = 0; i < COUNT_OF(SECOND_NAMES); i++) {
        const Names *second = &SECOND_NAMES[i];
        for (int j = 0; j < names.count; j++)
            if (is_among(second->headings, names.items[j]) &&
                column_index(columns, second->key) < 0)
                columns.items[j] = column_keyed(options, second->key);
    }
}

/* Beside "Current HP", a plain "HP" is the maximum. */
static void tell_hit_points_apart(Words names, Columns columns)
{
    int plain = max_int(words_index(names, "hp"), words_index(names, "hitpoints"));
    for (int i = 0; plain >= 0 && i < names.count; i++)
        if (is_among("currenthp hpcurrent hpnow currenthitpoints curhp hpcur currhp hpcurr hpleft "
                     "hpremaining",
                     names.items[i]) &&
            column_index(columns, MAX_HP_COLUMN) < 0) {
            columns.items[i] = columns.items[plain];
            columns.items[plain].key = MAX_HP_COLUMN;
        }
}

static void find_saves(Arena *arena, Words names, Columns columns)
{
    for (int first = 0; first + SAVE_COUNT <= names.count; first++) {
        if (!strstr(names.items[first + SAVE_BREATH], "breath") &&
            !is_among("b bw", names.items[first + SAVE_BREATH]))
            continue;
        int save = 0;
        while (save < SAVE_COUNT && !columns.items[first + save].key &&
               cell_match(arena, names.items[first + save], SAVE_HEADINGS[save]).count > 0)
            save++;
        if (save == SAVE_COUNT && column_index(columns, "--saves") < 0)
            while (save-- > 0)
                columns.items[first + save] = (Column){"--saves", CELL_SAVE};
    }
}

Arguments options_of_add(Arena *arena)
{
    return usage_arguments(arena, command_find(words_cut(arena, "add", ' '), &(int){0}));
}

Columns columns_under(Arena *arena, Arguments options, Words headings)
{
    Words bare_options = {0};
    for (int i = 0; i < options.count; i++)
        VEC_PUSH(arena, &bare_options, bare_heading(arena, options.items[i].key));
    Words names = {0};
    Columns columns = {0};
    for (int i = 0; i < headings.count; i++) {
        VEC_PUSH(arena, &names, bare_heading(arena, headings.items[i]));
        VEC_PUSH(arena, &columns, column_named(arena, options, bare_options, names.items[i]));
    }
    tell_hit_points_apart(names, columns);
    for (int i = 0; i < headings.count; i++) {
        if (columns.items[i].key || !strpbrk(headings.items[i], "( "))
            continue;
        Column glossed = column_glossed(arena, options, bare_options, headings.items[i]);
        if (glossed.key && (column_may_repeat(glossed) || column_index(columns, glossed.key) < 0))
            columns.items[i] = glossed;
    }
    give_second_meanings(options, names, columns);
    find_saves(arena, names, columns);
    find_spells(names, columns);
    find_skills_and_coins(headings, names, columns);
    return columns;
}

bool has_name_heading(Arena *arena, Words headings)
{
    for (int i = 0; i < headings.count; i++) {
        const char *heading = headings.items[i];
        const char *name = bare_heading(arena, heading);
        if (is_among(OTHER_NAMES[0].headings, name) || is_among(SECOND_NAMES[0].headings, name) ||
            text_equal(name, "newname"))
            return true;
    }
    return false;
}

int column_index(Columns columns, const char *key)
{
    for (int i = 0; i < columns.count; i++)
        if (text_equal(columns.items[i].key, key))
            return i;
    return -1;
}

bool column_may_repeat(Column column)
{
    return column.type == CELL_SAVE || column.type == CELL_THING || column.type == CELL_THINGS ||
           column.type == CELL_SPELLS;
}
