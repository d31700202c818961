/* Monsters side by side. A browser parts their columns with tabs; a PDF leaves only spaces, so a
 * row is shared out only if it falls into just as many parts as there are monsters. */
#include <string.h>

#include "parts.h"

typedef bool (*StartsCell)(const char *word);

static bool starts_figure(const char *word)
{
    return is_figure(word[*word == '-']) || text_starts_with(word, "½") ||
           text_starts_with(word, "N/A") || text_starts_with(word, "Nil") ||
           text_starts_with(word, "None");
}

static bool starts_phrase(const char *word)
{
    return is_capital(*word) || starts_figure(word);
}

static bool starts_word(const char *word)
{
    return *word != '(';
}

static Words cells_by(Arena *arena, const char *row, StartsCell starts_cell)
{
    Words cells = {0};
    const char *start = row + strspn(row, " \n");
    const char *word = start;
    int depth = 0;
    for (const char *at = start; *at; at++) {
        depth += bracket_step(*at);
        if (!is_any(*at, " \n") || is_any(at[1], " \n") || !at[1])
            continue;
        bool is_joined = is_any(byte_before(row, at, " \n"), ",;+/&") ||
                         is_word(snippet(arena, word, at), "or|to|and|x|×|-|fl|sw|fly|swim");
        word = at + 1;
        if (depth <= 0 && !is_joined && starts_cell(word)) {
            VEC_PUSH(arena, &cells, snippet(arena, start, at));
            start = word;
        }
    }
    VEC_PUSH(arena, &cells, tidied(arena, start));
    return cells;
}

static Words cells_by_tabs(Arena *arena, const char *row)
{
    Words cells = words_cut(arena, row, '\t');
    while (cells.count > 1 && !*tidied(arena, cells.items[cells.count - 1]))
        cells.count--;
    return cells;
}

/* None if it can't be told which part is whose. */
static Words cells_of(Arena *arena, const char *row, int count)
{
    static const StartsCell WAYS[] = {starts_figure, starts_phrase, starts_word};
    Words cells = cells_by_tabs(arena, row);
    if (cells.count > 1)
        return cells.count <= count ? cells : (Words){0};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        cells = cells_by(arena, row, WAYS[i]);
        if (cells.count == count)
            return cells;
    }
    return (Words){0};
}

/* As many as the Hit Dice have parts, if another row agrees. */
static int column_count(Arena *arena, const Draft *draft)
{
    enum { MOST_COLUMNS = 1000 };
    int counts[LABELS] = {0};
    for (int i = 0; i < draft->stats.count; i++) {
        const Stat *stat = &draft->stats.items[i];
        int count = cells_by_tabs(arena, stat->value).count;
        counts[stat->label] = count > 1 ? count : cells_by(arena, stat->value, starts_figure).count;
    }
    int count = counts[LABEL_HIT_DICE];
    bool agrees =
        counts[LABEL_AC] == count || counts[LABEL_MORALE] == count || counts[LABEL_XP] == count;
    return agrees && count <= MOST_COLUMNS ? count : 1;
}

/* "SMALL EEL LARGE EEL" is two names, since each ends alike. */
static Words names_ending_alike(Arena *arena, const char *heading)
{
    Words words = cells_by(arena, heading, starts_word);
    Words names = {0};
    Text name = {.arena = arena};
    for (int i = 0; i < words.count; i++) {
        text_join(&name, " ", "%s", words.items[i]);
        if (text_equal(words.items[i], words.items[words.count - 1])) {
            VEC_PUSH(arena, &names, text_string(&name));
            name = (Text){.arena = arena};
        }
    }
    return names;
}

static Words column_names(Arena *arena, const char *heading, int count)
{
    Words names = cells_by_tabs(arena, heading);
    if (names.count == count + 1)
        return (Words){names.items + 1, count, count};
    if (names.count != count)
        names = names_ending_alike(arena, heading);
    if (names.count != count)
        names = cells_by(arena, heading, starts_word);
    if (names.count == count)
        return names;
    names = (Words){0};
    const char *shared = text_excerpt(arena, tidied(arena, heading));
    for (int i = 0; i < count; i++)
        VEC_PUSH(arena, &names, *shared ? arena_printf(arena, "%s, column %d", shared, i + 1) : "");
    return names;
}

static void share_out(Arena *arena, const Stat *stat, Draft *columns, int count)
{
    Words cells = cells_of(arena, stat->value, count);
    const char *whole = tidied(arena, stat->value);
    bool is_common = cells.count == 0 && cells_by(arena, whole, starts_phrase).count == 1;
    const char *excerpt = text_excerpt(arena, whole);
    for (int i = 0; i < count; i++) {
        if (i < cells.count || (is_common && text_equal(excerpt, whole)))
            VEC_PUSH(arena, &columns[i].stats,
                     (Stat){stat->label, stat->printed, is_common ? whole : cells.items[i]});
        else if (cells.count == 0)
            VEC_PUSH(arena, &columns[i].strays,
                     arena_printf(arena, "%s %s", stat->printed, i == 0 ? whole : excerpt));
    }
}

void draft_columns(Arena *arena, const Draft *draft, Drafts *drafts)
{
    int count = draft->is_stacked ? column_count(arena, draft) : 1;
    if (count < 2) {
        VEC_PUSH(arena, drafts, *draft);
        return;
    }
    Words names = column_names(arena, draft->heading, count);
    for (int i = 0; i < names.count; i++)
        VEC_PUSH(arena, drafts,
                 (Draft){.heading = names.items[i],
                         .is_row = true,
                         .strays = i == 0 ? draft->strays : (Words){0},
                         .prose = i == 0 ? draft->prose : (Words){0},
                         .line = draft->line,
                         .last_line = draft->last_line});
    for (int i = 0; i < draft->stats.count; i++)
        share_out(arena, &draft->stats.items[i], &drafts->items[drafts->count - count], count);
}
