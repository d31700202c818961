/* A list to choose from. Letters filter it and a digit takes that row at once, so whatever is among
 * the first nine with its initial is two keys away. */
#ifndef LUCKBOOK_TUI_OVERLAYS_PICKER_H
#define LUCKBOOK_TUI_OVERLAYS_PICKER_H

#include "overlays.h"

typedef struct {
    const char *name;    /* not inked */
    const char *heading; /* or NULL; choices under one heading are neighbours */
    const char *badge;   /* a short column after the name; NULL after an id, which needs none */
    const char *about;
    const void *value;
    const char *slug; /* in a list that may be long, all that the filter looks at; or NULL */
} Choice;

typedef VEC(Choice) Choices;

typedef struct {
    const char *title;
    Choices choices;
    /* `by_form` if the user wants the choice's form and not the short way. */
    void (*take)(App *app, Layer *picker, const Choice *choice, bool by_form);
    /* If not NULL, makes the choices anew, in the layer's cache, when the campaign changes. */
    void (*refill)(App *app, Layer *picker);
    bool of_people; /* so the filter finds names as commands do */
    bool is_prose;  /* so a number in a choice's `about` can be searched for */
} Offer;

/* Opens an empty picker. The caller fills in its offer, from the layer's arena. */
Layer *picker_open(App *app);
Offer *picker_offer(Layer *picker);

#endif
