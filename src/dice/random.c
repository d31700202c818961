#include "luckbook/dice/dice.h"

/* SplitMix64, whose state is a plain count: a campaign keeps its place in two numbers. */
static uint64_t next_bits(Random *random)
{
    uint64_t bits = random->seed + (++random->counter * 0x9E3779B97F4A7C15U);
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

int random_die(Random *random, int sides)
{
    /* The last, incomplete run of faces would favour the low ones. */
    uint64_t fair = UINT64_MAX - (UINT64_MAX % (uint64_t)sides);
    uint64_t bits = next_bits(random);
    while (bits >= fair)
        bits = next_bits(random);
    return (int)(bits % (uint64_t)sides) + 1;
}
