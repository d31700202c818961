#include "group.h"

static const char *normal_form(Arena *arena, const Group *group)
{
    Text text = {.arena = arena};
    text_add(&text, "%dd%d", group->count, group->sides);
    if (group->reroll)
        text_add(&text, "ro%d", group->reroll);
    if (group->explodes)
        text_add(&text, "!");
    if (group->kept < group->count)
        text_add(&text, "%s%d", group->keeps_lowest ? "kl" : "kh", group->kept);
    return text_string(&text);
}

static bool is_same_roll(const Roll *a, const Roll *b)
{
    return text_equal(a->dice, b->dice) &&
           (text_equal(a->purpose, b->purpose) || (a->owner && a->owner == b->owner));
}

/* The nth roll of these dice for this purpose gets the nth such earlier one. */
static const Roll *earlier_roll(const Roller *roller, const Roll *wanted)
{
    int used = 0;
    for (int i = 0; roller->earlier.count && i < roller->made.count; i++)
        used += is_same_roll(&roller->made.items[i], wanted);
    for (int i = 0; i < roller->earlier.count; i++)
        if (is_same_roll(&roller->earlier.items[i], wanted) && used-- == 0)
            return &roller->earlier.items[i];
    return NULL;
}

static int take_typed(Roller *roller)
{
    roller->typed.count--;
    return *roller->typed.items++;
}

static bool check_total(const Group *group, const Roll *roll, Error *error)
{
    int least = group->kept;
    int most = group->kept * group->sides;
    if (!group->explodes && (roll->total < least || roll->total > most))
        return bad_input(error,
                         "%s can't show %d: type the dice alone, from %d to %d, without modifiers.",
                         roll->dice, roll->total, least, most);
    /* An exploding die never stops on its highest face, which leaves gaps among the totals. */
    if (group->explodes &&
        (roll->total < least || (roll->total - least) % group->sides > most - (2 * least)))
        return bad_input(
            error, "%s can't show %d: it gives %d or more, and every %d is rolled again and added.",
            roll->dice, roll->total, least, group->sides);
    return true;
}

static int roll_die(Random *random, const Group *group)
{
    int face = random_die(random, group->sides);
    if (face <= group->reroll)
        face = random_die(random, group->sides);
    int sum = face;
    while (group->explodes && face == group->sides && sum <= LARGEST_RESULT) {
        face = random_die(random, group->sides);
        sum += face;
    }
    return sum;
}

/* How many of the dice would be kept sooner than this one. */
static int rank(const Group *group, const int *faces, int die)
{
    int ahead = 0;
    for (int i = 0; i < group->count; i++)
        ahead += faces[i] == faces[die] ? i < die : (faces[i] < faces[die]) == group->keeps_lowest;
    return ahead;
}

static int64_t roll_dice(Roller *roller, const Group *group)
{
    int *faces = arena_alloc(roller->arena, (size_t)group->count * sizeof *faces);
    for (int i = 0; i < group->count; i++)
        faces[i] = roll_die(roller->random, group);
    int64_t total = 0;
    for (int i = 0; i < group->count; i++) {
        if (group->kept == group->count || rank(group, faces, i) < group->kept) {
            VEC_PUSH(roller->arena, &roller->faces, faces[i]);
            total += faces[i];
        }
    }
    return total;
}

/* Near enough for a preview: sorted dice spread evenly over the faces, and none explodes. */
static int average_of(const Group *group)
{
    int64_t dropped = group->keeps_lowest ? group->kept - group->count : group->count - group->kept;
    int64_t doubled_die = (int64_t)(group->sides + 1) * (group->count + 1) + group->sides * dropped;
    int average = (int)(group->kept * doubled_die / (2 * ((int64_t)group->count + 1)));
    return clamp_int(average, group->kept, group->kept * group->sides);
}

int64_t group_roll(Roller *roller, const Group *group, const char *purpose)
{
    Roll roll = {.dice = normal_form(roller->arena, group),
                 .purpose = arena_text(roller->arena, purpose),
                 .owner = roller->owner};
    const Roll *earlier = earlier_roll(roller, &roll);
    if (earlier) {
        roll.total = earlier->total;
        roll.by = earlier->by;
        /* The replayed words type this total again, and it must not serve a second roll. */
        if (roll.by == ROLLED_BY_TABLE && roller->typed.count && *roller->typed.items == roll.total)
            take_typed(roller);
    } else if (roller->typed.count) {
        roll.total = take_typed(roller);
        roll.by = ROLLED_BY_TABLE;
    } else if (roller->random) {
        int64_t total = roll_dice(roller, group);
        if (total > LARGEST_RESULT)
            return total; /* for the caller to refuse */
        roll.total = (int)total;
        roll.by = ROLLED_BY_PROGRAM;
    } else {
        roll.total = average_of(group);
        roll.by = ROLLED_NOT_YET;
    }
    if (roll.by == ROLLED_BY_TABLE && !check_total(group, &roll, roller->error))
        return 0;
    VEC_PUSH(roller->arena, &roller->made, roll);
    return roll.total;
}
