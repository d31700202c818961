/* The reader works in two steps. Any layout becomes Drafts, which hold each label's value as it
 * was printed; then each Draft's values are read into a monster. */
#ifndef LUCKBOOK_STATBLOCK_PARTS_H
#define LUCKBOOK_STATBLOCK_PARTS_H

#include <ctype.h>

#include "luckbook/statblock/statblock.h"

#define DIGITS "0123456789"

enum { LONGEST_CLAUSE = 400 }; /* that is searched for a rider or a defence */

typedef enum {
    LABEL_OTHER, /* known, and kept as a note: diet, alignment */
    LABEL_NAME,
    LABEL_COUNT,
    LABEL_AC,
    LABEL_ASCENDING_AC,
    LABEL_HIT_DICE,
    LABEL_HIT_DICE_BONUS, /* in a column of its own */
    LABEL_HP,
    LABEL_THAC0,
    LABEL_ATTACKS,
    LABEL_DAMAGE,
    LABEL_MOVEMENT,
    LABEL_MORALE,
    LABEL_XP,
    LABEL_LEVEL_AND_XP,
    LABEL_SIZE,
    LABEL_SAVES,
    LABEL_SPECIAL,
    LABEL_SPECIAL_ATTACKS,
    LABEL_DEFENCES,
    LABEL_RESISTANCE,
    LABEL_LUCK,
    LABEL_TURNED_AS,
    LABEL_NOTES,
    LABELS
} Label;

typedef struct {
    Label label;
    const char *printed; /* the label's own words */
    const char *value;
} Stat;

typedef struct {
    const char *heading; /* what stands before its first label */
    bool is_row;         /* of a table, where the heading is a name and nothing more */
    bool is_stacked;     /* its labels begin their lines, so there may be columns beside them */
    VEC(Stat) stats;
    Words strays; /* what stands among the stats, under no label */
    Words prose;  /* what follows them */
    int line, last_line;
} Draft;

typedef VEC(Draft) Drafts;

/* A Draft on its way to being a monster. */
typedef struct {
    Arena *arena;
    const char *values[LABELS]; /* NULL where there is none */
    StatBlock block;
    Words unread, notes;
    Words special, defence;
    const char *levels_in_notes; /* that a drain takes; or NULL */
    bool drain_is_untold;        /* it drains levels, and doesn't say how many */
    bool is_basic;               /* it shows signs of the editions that check morale on 2d6 */
} Reader;

static inline bool is_figure(char byte)
{
    return isdigit((unsigned char)byte);
}

static inline bool is_alpha(char byte)
{
    return isalpha((unsigned char)byte);
}

static inline bool is_capital(char byte)
{
    return isupper((unsigned char)byte);
}

/* How much a byte deepens brackets: 1, 0 or -1. */
static inline int bracket_step(char byte)
{
    return (byte == '(' || byte == '[') - (byte == ')' || byte == ']');
}

/* snippets.c. A list of words is one text with bars between: "nil|none". */

/* Unlike strchr, false for the NUL. */
bool is_any(char byte, const char *bytes);
/* The last byte before `at` that isn't among `skipped`; a line's end if there is none. */
char byte_before(const char *text, const char *at, const char *skipped);
/* Without Markdown's emphasis, HTML's tags, or spaces and separators at its ends. */
const char *snippet(Arena *arena, const char *start, const char *end);
const char *tidied(Arena *arena, const char *text);
/* In any letter case. */
bool is_word(const char *text, const char *words);
/* Where the first word of `text` that begins with one of `stems` is; or NULL. */
const char *find_stem(const char *text, const char *stems);
/* Whether a value only says that there is none. */
bool says_nothing(const char *value);
/* The tidied parts between `separators`, where those stand outside brackets. */
Words cut_at(Arena *arena, const char *text, const char *separators);
/* Reads digits and moves past them. More than LIMIT_NUMBER gives one more than that. */
int take_figure(const char **at);
/* "three" is 3, and so is "3"; 0 if the word at `at` is no number. */
int number_word(const char *at);
/* The length of the dice or the range at `at`, without any bonus; or 0. */
size_t dice_span(const char *at);

/* mending.c */

/* A value without the marks that a spreadsheet, a scan or a line's end has left in its figures. */
const char *mended(Arena *arena, Label label, const char *printed);

/* labels.c */

typedef struct {
    Label label;
    int spelling; /* tells one LABEL_OTHER from another */
    const char *start, *end;
    const char *value; /* past any colon */
    bool begins_line;
} Tag;

typedef VEC(Tag) Tags;

/* Whether the whole of a table's cell is a label. */
bool label_of_heading(const char *cell, Label *label);
/* The labels of running text, without words that only look like them. */
Tags tags_in(Arena *arena, const char *text);

/* Layouts. Each adds to `drafts`. */

void draft_running_text(Arena *arena, const char *text, int first_line, Drafts *drafts);
/* One for each of the monsters that stand side by side in `draft`. */
void draft_columns(Arena *arena, const Draft *draft, Drafts *drafts);
/* Finds the tables in `text`, and takes the rest as running text. */
void draft_document(Arena *arena, const char *text, Drafts *drafts);

/* Values. */

void leave_unread(Reader *reader, const char *label, const char *text);
void read_heading(Reader *reader, const char *heading, bool is_only_a_name);
void read_figures(Reader *reader, bool ascending);
void read_attacks(Reader *reader);
/* `hit` is how its phrase begins: "hit", "last hit" or "bite hit". False if `text` has none. */
bool read_rider(Reader *reader, const char *text, const char *hit);
/* Its phrase, such as "drains 2 levels"; or NULL if it tells of none. */
const char *rider_of_clause(Reader *reader, const char *clause);
/* Before any rider is read. */
void find_levels_drained(Reader *reader);
void read_specials(Reader *reader);
void read_description(Reader *reader, const char *text);

#endif
