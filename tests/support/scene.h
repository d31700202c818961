/* A row in a table of cases: what has happened, one more command, and what comes of it. */
#ifndef LUCKBOOK_TESTS_SCENE_H
#define LUCKBOOK_TESTS_SCENE_H

#include "support/cases.h"

typedef struct {
    const char *before; /* commands with ; between them, or NULL */
    const char *command;
    const char *told; /* a part of the answer */
} Scene;

static inline void play_scene(Scene scene, ErrorKind fails)
{
    ck_assert_ptr_nonnull(scene.told);
    play_case(&(Case){
        .given = scene.before, .command = scene.command, .says = scene.told, .fails = fails});
}

static inline void assert_told(Scene scene)
{
    play_scene(scene, ERROR_NONE);
}

static inline void assert_refused(Scene scene)
{
    play_scene(scene, ERROR_REFUSED);
}

static inline void assert_rejected(Scene scene)
{
    play_scene(scene, ERROR_INPUT);
}

/* The command has no quotes, and what is told is in its entries. */
static inline void assert_previewed(Scene scene)
{
    if (scene.before)
        run_each(scene.before);
    Outcome outcome = {0};
    ck_assert(command_preview(campaign_console(), &test_arena,
                              words_cut(&test_arena, scene.command, ' '), &outcome, &(Error){0}));
    Text told = {.arena = &test_arena};
    for (int i = 0; i < outcome.entries.count; i++)
        text_add(&told, "%s\n", outcome.entries.items[i].text);
    assert_contains(text_string(&told), scene.told);
}

#endif
