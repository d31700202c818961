/* The stored fields of the skirmish. Their names are part of the file format. */
#include "fields.h"
#include "luckbook/model/figure.h"

const char *const RANK_WORDS[] = {"trooper", "commander", "commoner", NULL};
const char *const PLACE_WORDS[] = {"outside", "nw", "ne", "se", "sw", "centre", NULL};
const char *const COUNTER_WORDS[] = {"disruption", "condition", "colour", "points", NULL};

#define RECORD Figure
static const Field FIGURE_FIELDS[] = {
    {NAME("name", name)},
    {NAME("side", side)},
    {WORD("rank", rank, RANK_WORDS)},
    {WORD("place", place, PLACE_WORDS)},
    {WORD("entering", entering, PLACE_WORDS)},
    {WORD("came_from", came_from, PLACE_WORDS)},
    {COUNT("kills", kills)},
    {BOOL("out", out)},
    {BOOL("captive", captive)},
    {COUNT("fell_in", fell_in)},
    {COUNT("acted_in", acted_in)},
    {COUNT("entered_in", entered_in)},
    {COUNT("disruption", counters[COUNTER_DISRUPTION])},
    {COUNT("condition", counters[COUNTER_CONDITION])},
    {COUNT("colour", counters[COUNTER_COLOUR])},
    {COUNT("points", counters[COUNTER_POINTS])},
};
static const Shape FIGURE_SHAPE = SHAPE("figure", FIGURE_FIELDS);
#undef RECORD

#define RECORD Skirmish
static const Field SKIRMISH_FIELDS[] = {
    {COUNT("round", round)},
    {TEXT("title", title)},
    {BOOL("one_kill", one_kill)},
    {LIST_FIELD("figures", figures, FIGURE_SHAPE)},
};
const Shape SKIRMISH_SHAPE = SHAPE("skirmish", SKIRMISH_FIELDS);
