/* What other programs and people read. */
#include <string.h>
#include <time.h>

#include "luckbook/base/ink.h"
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(a_sheet_has_every_promised_key)
{
    run("drain Brom 2");
    sheet("Brom", "name=Brom npc=false race=human status=up fading=false final=false "
                  "classes.0.class=fighter classes.0.level=5 classes.0.effective=3 "
                  "age.years=20 age.unnatural=0 age.category=mature age.death=120 "
                  "hp.current=24 hp.max=24 hp.temp=0 life.current=10 life.earned=12 "
                  "life.lost.drain=2 life.lost.burned=0 luck.current=3 luck.cap=null "
                  "scores.con=15 scores.app=null timers.0.kind=level timers.0.due_in=1440");
    campaign("name=Barrow clock.minute=0 clock.day=1 session=null characters.1.name=Mira");
}

TEST(an_entry_has_every_promised_key)
{
    run("session start");
    run("advance 5m");
    run("drain Brom 1 --note cold --by 'a wight'");
    int id = number_in(NULL, "entries.0.id");
    const char *log = run("log --last 1");
    answer("0.id=%d 0.minute=5 0.session=1 0.character=Brom 0.rule=L3 0.note=cold 0.undone=false",
           id);
    assert_contains(log, "a wight");

    json_t *entries = json_loads(log, 0, NULL);
    const char *at = NULL;
    const char *word = NULL;
    json_t *seat = NULL;
    ck_assert_int_eq(json_unpack(entries, "[{ssssssso}]", "at", &at, "kind", &word, "text", &word,
                                 "seat", &seat),
                     0);
    ck_assert_pstr_eq(strptime(at, "%Y-%m-%dT%H:%M:%SZ", &(struct tm){0}), "");
    json_decref(entries);
}

TEST(timers_are_soonest_first)
{
    run("drain Brom 1");
    run("drain Brom 1 --for 2h");
    run("drain Brom 10 --permanent --roll 2");
    run("damage Brom 3");
    sheet("Brom",
          "timers.0.kind=bleed timers.1.kind=enervation timers.2.kind=level timers.3.kind=fade");
    assert_contains(printed("timers"), "Brom");
}

TEST(a_change_shows_before_and_after)
{
    const char *text = printed("drain Brom 2");
    assert_contains(text, "12 → 10");
    assert_contains(text, "5 → 3");
    assert_contains(text, "L3");
}

TEST(the_sheet_says_what_would_bring_life_back)
{
    run("drain Brom 1");
    run("age Brom 10");
    const char *text = printed("show Brom");
    ck_assert(strcasestr(text, "restoration") && strcasestr(text, "youth"));
}

TEST(a_rest_that_heals_nobody_says_why)
{
    run("damage Brom 5");
    assert_contains(printed("rest 8h"), "24");
}

TEST(a_note_cannot_steer_the_terminal)
{
    attempt("note 'a\x1B[2Jb'");
    attempt("damage Brom 1 --by '\x1B[2J' --note '\x1B[2J'");
    ck_assert_ptr_null(strchr(printed("log"), '\x1B'));
    ck_assert_ptr_null(strchr(printed("show Brom"), '\x1B'));
}

/* The cell at which `part` starts in its line. */
static int column_of(const char *text, const char *part)
{
    assert_contains(text, part);
    const char *end = strstr(text, part);
    const char *start = end;
    while (start > text && start[-1] != '\n')
        start--;
    return ink_width(arena_slice(&test_arena, start, (size_t)(end - start)));
}

TEST(wide_names_keep_the_columns_aligned)
{
    run("add 龍の戦士" HUMAN "--class fighter:5 --hp 41");
    const char *party = printed("show");
    ck_assert_int_eq(column_of(party, "41/41"), column_of(party, "40/40"));
}

TEST(the_party_shows_a_monsters_luck_only_if_it_has_some)
{
    run("add Rat --npc --hp 3");
    run("add Lich --npc --hp 77 --luck 9");
    run("set Brom luck 0");
    const char *party = printed("show");
    assert_contains(party, " 3/3\n");
    ck_assert_int_eq(column_of(party, " 9\n"), column_of(party, " 0\n"));
}

TEST(a_step_of_time_names_the_day_on_which_it_ends)
{
    run("damage Brom 5");
    assert_contains(printed("rest 1 day"), "Day 2\n");
}
