/* The steps from a file to commands: rows, their columns, their cells, and what those mean. */
#ifndef LUCKBOOK_COMMAND_SPREADSHEET_PARTS_H
#define LUCKBOOK_COMMAND_SPREADSHEET_PARTS_H

#include "spreadsheet.h"

#define DIGITS "0123456789"
#define YES_WORDS "yes y true x 1 ✓ ✔"
#define NO_WORDS "no n false 0"
#define DATE_ADVICE "If the spreadsheet made a date of it, format the column as text and retype it."

/* Rows. */

#define MARKDOWN_SEPARATOR '|'

/* Only the top, where the headings are sought, is ever held in memory. */
typedef struct {
    Text top;
    FILE *rest; /* NULL to read the top alone */
    int64_t size;
} CsvSource;

/* Gets each row that isn't blank, with trimmed cells that last for the call. False stops. */
typedef bool (*RowVisitor)(void *context, int row, Words cells);
typedef enum { ANY_QUOTES, PROPER_QUOTES } Quoting;
bool csv_visit_rows(const CsvSource *csv, char separator, Quoting quoting, RowVisitor visit,
                    void *context, Error *error);

/* Its columns as rows; empty if it is faulty, or too big to be such a sheet. */
Text csv_transposed(Text csv, char separator, char new_separator);

/* The cells without their emphasis and links, and with each \| made whole again. */
Words markdown_cells(Arena *arena, Words cells);
/* A fence, or the rule under a table's headings. */
bool is_markdown_frame(Words cells);

/* Columns. */

typedef struct {
    const char *key; /* an option of `add` or one of those below; NULL if the column is ignored */
    enum {
        CELL_TEXT,
        CELL_NUMBER,
        CELL_FLAG,
        CELL_SAVE,  /* one of five */
        CELL_THING, /* there may be many such columns */
        CELL_THINGS,
        CELL_SPELLS,
    } type;
} Column;

typedef VEC(Column) Columns;

#define NAME_COLUMN "NEW-NAME"
#define LEVEL_COLUMN "level"
#define MAX_HP_COLUMN "max-hp"
#define DAMAGE_COLUMN "damage"
#define ASCENDING_AC_COLUMN "ascending-ac"
#define DESCENDING_AC_COLUMN "descending-ac"
#define PURSE_COLUMN "coins"
/* Those of one coin or one skill have its word. These hold things: */
#define GEAR_COLUMN "gear"
#define FEAT_COLUMN "feat"
#define WEAPON_COLUMN "weapon"
#define ARMOR_COLUMN "armor"
#define SHIELD_COLUMN "shield"
#define HELM_COLUMN "helm"
#define SKILL_COLUMN "proficiency"
#define WEAPON_SKILL_COLUMN "weapon-proficiency"
#define SPECIALIST_COLUMN "specialist"
/* And these spells: */
#define SPELLBOOK_COLUMN "spellbook"
#define DAILY_LIST_COLUMN "daily-list"
#define SPELLS_COLUMN "spells"

/* "Hit Points", "hit_points" and "HitPoints:" are all "hitpoints". */
const char *bare_heading(Arena *arena, const char *heading);
/* `headings` are bare, with spaces between. */
bool is_among(const char *headings, const char *name);
/* Among the columns that have no meaning yet. `names` are the bare headings. */
void find_skills_and_coins(Words headings, Words names, Columns columns);
/* Likewise, since "Spells" may head a saving throw. */
void find_spells(Words names, Columns columns);
/* One of SKILL_WORDS, or NULL. */
const char *skill_called(Arena *arena, const char *text);

Columns columns_under(Arena *arena, Arguments options, Words headings);
/* A quick test that most rows which are no headings fail. */
bool has_name_heading(Arena *arena, Words headings);
/* Its place, or -1. */
int column_index(Columns columns, const char *key);
bool column_may_repeat(Column column);

/* Cells. */

typedef struct {
    const char *key, *value; /* a flag's value is "" for yes, and NULL for no */
} Cell;

typedef struct {
    const char *text;
    int count;
} Thing;

/* A figure from the sheet has all the rest counted in, so it is set last. */
typedef enum { STAGE_THINGS, STAGE_TRAINING, STAGE_EQUIPPING, STAGE_FIGURES, STAGE_COUNT } Stage;

/* A command after `add`: COMMAND OPTIONS NAME TEXT [VALUE]. */
typedef struct {
    Stage stage;
    const char *command, *text, *value;
    Words options;
} Followup;

/* One character, on his way from cells to commands. */
typedef struct {
    Arena *arena;
    Error *error;
    const SheetSetting *setting;
    Words *remarks;
    int number;
    VEC(Cell) cells; /* those that aren't blank */
    VEC(Followup) followups;
    const char *wielded; /* his first weapon */
    bool armored;
    bool specializes; /* in that weapon */
    Words untested;   /* proficiencies that name no ability */
    bool is_monster;  /* he has no class */
    ListedSpells spells;
} Row;

bool row_read(Row *row, Columns columns, Words cells, char separator);
/* NULL if it is blank. */
const char *row_value(const Row *row, const char *key);
/* The same, and it is left blank. */
const char *row_take(Row *row, const char *key);
void row_put(Row *row, const char *key, const char *value);
/* What `import` was given for that option, or NULL. */
const char *row_default(const Row *row, const char *key);
/* What each gives holds until the next is added. The second is NULL if there is none such. */
Followup *row_follow(Row *row, Stage stage, const char *command, const char *text);
Followup *row_followup(const Row *row, const char *command, const char *text);
/* Says that a cell was read as `reading` or, given NULL, left out. */
void row_remark(Row *row, const char *what, const char *cell, const char *reading);

/* `words` has spaces between. */
bool is_one_of(Arena *arena, const char *cell, const char *words);
bool cell_is_blank(Arena *arena, const char *cell);
/* What each group of an extended regular expression matched in any letter case, the whole match
 * first; no words if it doesn't match, or `text` is longer than any figure is. */
Words cell_match(Arena *arena, const char *text, const char *pattern);
/* The trimmed parts between any of `separators` that stand outside brackets and numbers. */
Words cell_parts(Arena *arena, const char *text, const char *separators);

/* Meanings. Each of these leaves options of `add` in place of the cells that it reads. */

bool settle_classes(Row *row);
void settle_attacks(Row *row);
void settle_figures(Row *row);
/* Which way Armor Class runs can only be told from all the rows. */
bool settle_armor_classes(Row *rows, int count);
bool settle_coins(Row *row);
bool settle_training(Row *row);
/* All but his Armor Class. */
bool member_settle(Row *row);
void member_commands(Row *row, PartySheet *party);

/* Things. Each of these leaves commands to follow `add`. */

void read_things(Row *row, Column column, const char *cell);
void read_spells(Row *row, const char *column, const char *cell);
Thing thing_counted(const Row *row, const char *text);
Followup *give_thing(Row *row, Thing thing);
void wear_thing(Row *row, Thing thing);
void read_weapon(Row *row, const char *text);
void read_worn(Row *row, const char *key, const char *text);
void read_proficiency(Row *row, const char *key, const char *text);
void learn_weapon(Row *row, const char *text, bool specialist);
/* The weapon of "long sword (specialist)". Any other text is given back as it is. */
const char *without_specialist(Arena *arena, const char *text);
/* False unless it is such as "30 gp". */
bool read_coins_among_gear(Row *row, const char *text);

#endif
