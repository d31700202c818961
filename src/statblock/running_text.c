/* Blocks in running text: on one line or many, alone or inside prose. Labels that follow one
 * another make a run, and a run with enough of a monster in it is a block. */
#include <string.h>

#include "parts.h"

enum { FEWEST_LOOSE_LABELS = 3, LONGEST_RUN = 60, LINES_ABOVE_FOR_A_NAME = 12, LONGEST_TITLE = 80 };

typedef struct {
    int first, count; /* of the tags */
    bool has[LABELS];
} Run;

typedef struct {
    Arena *arena;
    const char *text, *end;
    Tags tags;
    const char *counted; /* how far `line` has been counted */
    int line;
} Page;

static int line_of(Page *page, const char *at)
{
    for (; page->counted < at; page->counted++)
        page->line += *page->counted == '\n';
    return page->line;
}

static const char *line_start(const char *floor, const char *at)
{
    while (at > floor && at[-1] != '\n')
        at--;
    return at;
}

static const char *past_spaces(const char *at, const char *limit)
{
    while (at < limit && is_any(*at, " \t\n"))
        at++;
    return at;
}

/* Whether the line after `newline` goes on with the value above it. */
static bool wraps(const Page *page, const char *newline, int depth)
{
    const char *next = newline + 1 + strspn(newline + 1, " \t");
    if (*next == '\n' || *next == '#')
        return false;
    return depth > 0 || is_any(byte_before(page->text, newline, " "), ",/+") ||
           (is_alpha(*next) && !is_capital(*next)) || is_figure(*next) || *next == '(';
}

static bool ends_sentence(const char *at)
{
    return at[0] == '.' && at[1] == ' ' && (is_capital(at[2]) || is_any(at[2], "* "));
}

/* The last value of a block stops at its line's end, since a name may come next. */
static const char *value_end(const Page *page, const Tag *tag, const char *limit, bool is_last)
{
    bool is_prose = tag->label >= LABEL_SPECIAL;
    int depth = 0;
    const char *at = past_spaces(tag->value, limit);
    if (is_last && *tag->value == '\n' && !is_figure(*at) &&
        (tag->value[1] == '\n' || (tag->label == LABEL_XP && at[strcspn(at, DIGITS "\n")] == '\n')))
        return tag->value;
    for (; at < limit; at++) {
        depth += bracket_step(*at);
        if (depth < 0 || *at == '|')
            break;
        if (*at == '\n' && (!wraps(page, at, depth) || (is_last && depth == 0)))
            break;
        if (depth == 0 && *at == ';' && !is_prose && !tag->begins_line)
            break;
        if (depth == 0 && ends_sentence(at) && (is_last || !is_prose))
            break;
    }
    return at;
}

static bool has_armor(const Run *run)
{
    return run->has[LABEL_AC] || run->has[LABEL_ASCENDING_AC];
}

static bool repeats(const Page *page, const Run *run, const Tag *tag)
{
    for (int i = run->first; i < run->first + run->count; i++)
        if (page->tags.items[i].spelling == tag->spelling)
            return true;
    return tag->label != LABEL_OTHER && run->has[tag->label];
}

/* Where the first paragraph that begins between `at` and `end` does; or `end`. */
static const char *next_paragraph(const char *at, const char *end)
{
    for (; at < end; at++)
        if (*at == '\n' && at[1 + strspn(at + 1, " \t")] == '\n')
            return past_spaces(at, end);
    return end;
}

/* Whether a name or a paragraph stands between two labels. */
static bool is_parted(const Page *page, const Run *run, const Tag *tag)
{
    const Tag *last = tag - 1;
    const char *rest = value_end(page, last, tag->start, false);
    const char *words = past_spaces(rest, tag->start);
    bool is_core = tag->label == LABEL_AC || tag->label == LABEL_HIT_DICE;
    bool is_empty = !has_armor(run) && !run->has[LABEL_HIT_DICE];
    bool is_whole = has_armor(run) && run->has[LABEL_HIT_DICE];
    char before = byte_before(last->value, tag->start, " *_");
    if (bracket_step(before) > 0 || (bracket_step(*rest) < 0 && (is_whole || is_empty)))
        return true;
    if (before == ':' && (is_core ? is_whole || is_empty : rest < line_start(rest, tag->start)))
        return true;
    if (words == tag->start || !memchr(rest, '\n', (size_t)(tag->start - rest)))
        return false;
    bool follows_stat_line = is_whole && !last->begins_line && tag->begins_line;
    return next_paragraph(rest, tag->start) < tag->start || *words == '#' ||
           (follows_stat_line && *rest == '\n') ||
           (is_empty && run->count == 1 && (is_core || !last->begins_line));
}

static bool starts_anew(const Page *page, const Run *run, const Tag *tag)
{
    if (run->count >= LONGEST_RUN || is_parted(page, run, tag))
        return true;
    if (tag->label == LABEL_NAME && has_armor(run))
        return true;
    if (!repeats(page, run, tag))
        return false;
    bool is_whole = has_armor(run) && run->has[LABEL_HIT_DICE];
    bool opens_alike = page->tags.items[run->first].spelling == tag->spelling;
    return opens_alike || (is_whole && (tag->label == LABEL_AC || tag->label == LABEL_HIT_DICE));
}

static Run run_from(const Page *page, int first)
{
    Run run = {.first = first};
    for (int i = first; i < page->tags.count; i++, run.count++) {
        if (i > first && starts_anew(page, &run, &page->tags.items[i]))
            break;
        run.has[page->tags.items[i].label] = true;
    }
    return run;
}

/* "Their chief has AC 4 and HD 3" is a remark on the block before it. */
static bool is_block(const Page *page, const Run *run, bool is_first)
{
    bool has_life = run->has[LABEL_HIT_DICE] || run->has[LABEL_HP];
    bool in_sentence = is_alpha(byte_before(page->text, page->tags.items[run->first].start, " "));
    if (run->count < FEWEST_LOOSE_LABELS)
        return has_armor(run) && has_life && (is_first || !in_sentence);
    bool fights = run->has[LABEL_DAMAGE] || run->has[LABEL_ATTACKS];
    return (has_armor(run) && has_life) || ((has_armor(run) || run->has[LABEL_HIT_DICE]) && fights);
}

static bool has_letters(const char *at, const char *end)
{
    for (; at < end; at++)
        if (is_alpha(*at) || (unsigned char)*at > 0x7F)
            return true;
    return false;
}

/* Where the name is: before the first label on its line, or else on the nearest line above that
 * isn't a sentence of description. */
static void find_heading(const char *floor, const char **start, const char **end)
{
    *start = line_start(floor, *end);
    if (has_letters(*start, *end))
        return;
    const char *below = *start;
    for (int i = 0; i < LINES_ABOVE_FOR_A_NAME && below > floor; i++) {
        const char *above = line_start(floor, below - 1);
        char last = byte_before(above, below - 1, " \t*_");
        bool is_sentence = (below - above > LONGEST_TITLE || last == '.') && !is_any(last, ":(");
        bool is_tail = is_alpha(*above) && !is_capital(*above) && above > floor + 1 &&
                       above[-2] != '\n' && i > 0;
        bool is_subtitle = *above == '*' && is_alpha(above[1]);
        if (has_letters(above, below) && !is_sentence && !is_tail && !is_subtitle) {
            *start = above;
            *end = below - 1;
            return;
        }
        below = above;
    }
}

static void keep(Page *page, Words *words, const char *start, const char *stop)
{
    while (start < stop && is_any(*start, ")]. "))
        start++;
    const char *text = start < stop ? snippet(page->arena, start, stop) : "";
    size_t length = strlen(text);
    if (length > 0 && text[length - 1] == ']' && !strchr(text, '['))
        text = snippet(page->arena, text, text + length - 1);
    if (text[strspn(text, "-=_#)] ")])
        VEC_PUSH(page->arena, words, text);
}

/* Gives the end of its last value. */
static const char *take_stats(Page *page, const Run *run, Draft *draft)
{
    const char *end = page->text;
    int stacked = 0;
    for (int i = run->first; i < run->first + run->count; i++) {
        const Tag *tag = &page->tags.items[i];
        const char *limit = i + 1 < page->tags.count ? tag[1].start : page->end;
        bool is_last = i + 1 == run->first + run->count;
        end = value_end(page, tag, limit, is_last);
        VEC_PUSH(page->arena, &draft->stats,
                 (Stat){tag->label, snippet(page->arena, tag->start, tag->end),
                        arena_slice(page->arena, tag->value, (size_t)(end - tag->value))});
        if (!is_last)
            keep(page, &draft->strays, end, limit);
        stacked += tag->begins_line;
    }
    draft->is_stacked = stacked == run->count;
    return end;
}

/* What follows a block describes it, as far as the next heading. */
static void finish(Page *page, Draft *draft, const char *from, const char *to, Drafts *drafts)
{
    for (const char *at = from; at + 1 < to; at++)
        if (at[0] == '\n' && at[1] == '#')
            to = at;
    keep(page, &draft->prose, from, to);
    draft_columns(page->arena, draft, drafts);
}

void draft_running_text(Arena *arena, const char *text, int first_line, Drafts *drafts)
{
    Page page = {arena, text, text + strlen(text), tags_in(arena, text), text, first_line};
    Draft draft = {0};
    const char *rest = text;
    for (int next = 0; next < page.tags.count;) {
        Run run = run_from(&page, next);
        next += run.count;
        if (!is_block(&page, &run, !draft.heading))
            continue;
        const char *start = NULL;
        const char *end = page.tags.items[run.first].start;
        if (run.has[LABEL_NAME])
            start = end;
        else
            find_heading(rest, &start, &end);
        if (draft.heading)
            finish(&page, &draft, rest, start, drafts);
        draft = (Draft){.heading = arena_slice(arena, start, (size_t)(end - start)),
                        .line = line_of(&page, start)};
        if (byte_before(start, end, " *_") != '(')
            keep(&page, &draft.prose, end, page.tags.items[run.first].start);
        rest = take_stats(&page, &run, &draft);
        draft.last_line = line_of(&page, rest) - (rest > text && rest[-1] == '\n');
    }
    if (draft.heading)
        finish(&page, &draft, rest, page.end, drafts);
}
