/* What is stored of the Vanguard skirmish (part V). Its figures are not characters. */
#ifndef LUCKBOOK_MODEL_FIGURE_H
#define LUCKBOOK_MODEL_FIGURE_H

#include "luckbook/model/shape.h"

typedef enum { RANK_TROOPER, RANK_COMMANDER, RANK_COMMONER } Rank;

/* The holds go clockwise. */
typedef enum { PLACE_OUTSIDE, PLACE_NW, PLACE_NE, PLACE_SE, PLACE_SW, PLACE_CENTRE } BunkerPlace;

typedef enum {
    COUNTER_DISRUPTION,
    COUNTER_CONDITION,
    COUNTER_COLOUR,
    COUNTER_POINTS,
    COUNTER_COUNT
} Counter;

extern const char *const RANK_WORDS[], *const PLACE_WORDS[], *const COUNTER_WORDS[];

/* The same words, as a usage or a form offers them. */
#define RANK_CHOICES "trooper|commander|commoner"
#define HOLD_CHOICES "nw|ne|se|sw"
#define PLACE_CHOICES "outside|" HOLD_CHOICES "|centre"
#define COUNTER_CHOICES "disruption|condition|colour|points"

typedef struct {
    const char *name, *side;
    Rank rank;
    BunkerPlace place;
    BunkerPlace entering;  /* the hold that it reaches when the round ends, if any */
    BunkerPlace came_from; /* the hold that it left, while it is in the centre */
    int kills;
    bool out, captive;
    int fell_in;    /* the round in which it was put out or taken */
    int acted_in;   /* the last round in which it did something */
    int entered_in; /* and the last that it gave to entering */
    int counters[COUNTER_COUNT];
} Figure;

typedef struct {
    int round; /* 0 if there is no skirmish */
    const char *title;
    bool one_kill;        /* one Kill ends any figure */
    LIST(Figure) figures; /* those of a side are neighbours */
} Skirmish;

extern const Shape SKIRMISH_SHAPE;

#endif
