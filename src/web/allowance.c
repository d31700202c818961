#include "allowance.h"

static const struct {
    int64_t at_once;
    int64_t regrowth; /* of one, in milliseconds */
} RATES[USE_KINDS] = {
    [USE_REQUESTS] = {1000, 5},
    /* Each takes the campaign's lock, which the DM must always find free soon. */
    [USE_CHANGES] = {100, 200},
    [USE_MILLISECONDS] = {10000, 4},
};

void allowance_charge(Allowance *allowance, Use use, int64_t amount, int64_t now)
{
    int64_t *whole_at = &allowance->whole_at[use];
    *whole_at = (*whole_at > now ? *whole_at : now) + amount * RATES[use].regrowth;
}

int64_t allowance_wait(const Allowance *allowance, int64_t now)
{
    int64_t longest = 0;
    for (int use = 0; use < USE_KINDS; use++) {
        int64_t wait =
            allowance->whole_at[use] - now - (RATES[use].at_once - 1) * RATES[use].regrowth;
        longest = wait > longest ? wait : longest;
    }
    return longest;
}
