/* Matching what was typed against what was meant. */
#include <string.h>

#include "luckbook/base/text.h"
#include "luckbook/base/typing.h"
#include "unicode.h"

/* Only this much of a word is compared, so a huge one costs no more than a long name. */
enum { COMPARED = 64, MOST_SLIPS = 3 };

typedef struct {
    int32_t codes[COMPARED];
    int length;
} Spelling;

static Spelling spell(Arena *arena, const char *word)
{
    Spelling spelling = {0};
    const char *slug = text_slug(arena, text_excerpt(arena, word));
    while (*slug && spelling.length < COMPARED)
        spelling.codes[spelling.length++] = unicode_next(&slug);
    return spelling;
}

/* How many letters must be added, dropped, changed or swapped with a neighbour. */
static int slips_between(const Spelling *a, const Spelling *b)
{
    int slips[COMPARED + 1][COMPARED + 1] = {{0}};
    for (int i = 0; i <= a->length; i++) {
        for (int j = 0; j <= b->length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            int best = slips[i - 1][j - 1] + (a->codes[i - 1] != b->codes[j - 1]);
            best = min_int(best, min_int(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a->codes[i - 1] == b->codes[j - 2] &&
                a->codes[i - 2] == b->codes[j - 1])
                best = min_int(best, slips[i - 2][j - 2] + 1);
            slips[i][j] = best;
        }
    }
    return slips[a->length][b->length];
}

static bool begins_with(const Spelling *word, const Spelling *start)
{
    return start->length > 1 && start->length <= word->length &&
           memcmp(word->codes, start->codes, (size_t)start->length * sizeof *start->codes) == 0;
}

const char *words_suggest(Arena *arena, Words candidates, const char *typed)
{
    Spelling wanted = spell(arena, typed);
    int allowed = clamp_int((wanted.length + 1) / 3, 1, MOST_SLIPS);
    int fewest = allowed + 1;
    const char *nearest = NULL;
    for (int i = 0; i < candidates.count; i++) {
        Spelling candidate = spell(arena, candidates.items[i]);
        int slips = slips_between(&wanted, &candidate);
        if (begins_with(&candidate, &wanted))
            slips = min_int(slips, allowed);
        if (slips < fewest && slips < wanted.length) {
            fewest = slips;
            nearest = candidates.items[i];
        }
    }
    return nearest ? arena_printf(arena, " Did you mean %s?", nearest) : "";
}

bool words_choose(Arena *arena, Words choices, const char *what, const char *typed, int *index,
                  Error *error)
{
    const char *slug = text_plain(arena, text_slug(arena, typed));
    for (int i = 0; i < choices.count; i++) {
        if (text_equal(slug, text_plain(arena, text_slug(arena, choices.items[i])))) {
            *index = i;
            return true;
        }
    }
    return bad_input(error, "Unknown %s \"%s\".%s Choose from: %s.", what,
                     text_excerpt(arena, typed), words_suggest(arena, choices, typed),
                     words_join(arena, choices, ", "));
}
