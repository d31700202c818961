/* How much of the server one link may use. Times are in steady milliseconds. */
#ifndef LUCKBOOK_WEB_ALLOWANCE_H
#define LUCKBOOK_WEB_ALLOWANCE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { USE_REQUESTS, USE_CHANGES, USE_MILLISECONDS, USE_KINDS } Use;

/* A zeroed one is whole. */
typedef struct {
    int64_t whole_at[USE_KINDS]; /* when what was used will have grown back */
} Allowance;

void allowance_charge(Allowance *allowance, Use use, int64_t amount, int64_t now);
/* How long until there is some of every kind; 0 if there is now. */
int64_t allowance_wait(const Allowance *allowance, int64_t now);

#endif
