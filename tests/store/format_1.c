/* Every release opens what format 1 left, whole. The samples never change: see docs/testing.md. */
#include <stdlib.h>
#include <string.h>

#include "support/files.h"

#define SAMPLES "tests/store/formats/1/"

enum { ENTRIES = 144, KINDS = 64 };

FIXTURE(campaign_start, campaign_finish)

static void open_campaign(void)
{
    campaign_restore(read_bytes(SAMPLES "campaign.luckbook"));
}

static void import_export(void)
{
    run("import " SAMPLES "export.jsonl");
}

static void (*const OPENINGS[])(void) = {open_campaign, import_export};

TEST_EACH(the_table_is_as_it_was_left, OPENINGS)
{
    OPENINGS[_i]();
    campaign("name='Kurhan Popiołów' clock.minute=529934 session=2 characters.length=8 "
             "fight.round=2 fight.order.length=6");
    sheet("Brom", "life.current=13 life.lost.drain=2 life.lost.necrotic=1 classes.0.effective=4 "
                  "hp.temp=1 luck.current=11 gold=200 scores.str=17 timer.level=1438 "
                  "effects.0.name=Haste effects.0.due_in=3 shield.kind=large-metal");
    sheet("Míra", "life.current=20 life.lost.burned=1 timer.enervation=4318 charms.length=1");
    sheet("Sana", "classes.0.former=true adept.kind=arcane shield.state=shattered splinters=2");
    sheet("Ssk", "race=lizardfolk classes.0.class=barbarian status=bleeding life.lost.revival=2");
    sheet("Pip", "retired=true final=true lineage=hill-dwarf");
    run("skirmish show");
    answer("holder=Blue figures.1.status=captive figures.2.counters.disruption=2");
    run("show Brom --at session:1");
    answer("life.current=15 age.years=62");
}

TEST_EACH(play_goes_on_from_there, OPENINGS)
{
    OPENINGS[_i]();
    run("redo");
    sheet("Brom", "gold=300");
    run("approve 5");
    sheet("Míra", "luck.current=8");
    run("land Ghoul1 --roll 5");
    ck_assert_int_lt(number_in("show Ghoul1", "hp.current"), 12);
    run("fight end");
    run("session end");
}

TEST_EACH(its_secrets_are_kept, OPENINGS)
{
    const char *const secrets[] = {"the lich", "cursed ring", "mine guard", "Wight", "Held"};
    OPENINGS[_i]();
    const char *dms = FORMAT("%s%s", run("show"), run("log"));
    sit("Brom");
    const char *players = FORMAT("%s%s", run("show"), run("log"));
    for (int i = 0; i < COUNT_OF(secrets); i++) {
        assert_contains(dms, secrets[i]);
        ck_assert_msg(!strstr(players, secrets[i]), "a player reads of %s", secrets[i]);
    }
}

TEST_EACH(every_entry_still_says_what_it_said, OPENINGS)
{
    OPENINGS[_i]();
    json_t *ledger = json_loads(run("log"), 0, NULL);
    json_t *kinds = json_object();
    Words lines = words_cut(&test_arena, read_bytes(SAMPLES "export.jsonl").bytes, '\n');
    size_t found = 0;
    for (int i = 0; i < lines.count; i++) {
        json_t *row = json_loads(lines.items[i], 0, NULL);
        if (text_equal(json_string_value(json_object_get(row, "type")), "entry")) {
            const json_t *entry = json_array_get(ledger, found++);
            const char *kind = json_string_value(json_object_get(row, "kind"));
            ck_assert_str_eq(json_string_value(json_object_get(entry, "kind")), kind);
            assert_contains(json_string_value(json_object_get(entry, "text")),
                            json_string_value(json_object_get(row, "text")));
            json_object_set_new(kinds, kind, json_true());
        }
        json_decref(row);
    }
    ck_assert_uint_eq(found, ENTRIES);
    ck_assert_uint_eq(json_object_size(kinds), KINDS);
    json_decref(kinds);
    json_decref(ledger);
}

/* That reads every value which any field ever had. */
TEST(every_past_state_can_be_read_and_every_command_undone)
{
    open_campaign();
    for (int entry = 1; entry <= ENTRIES; entry++)
        run("show --at %d", entry);
    while (attempt("undo") == ERROR_NONE)
        ;
    refused(NULL, "undo");
    campaign("characters.length=0 clock.minute=0");
}

static const char *export_but_for_the_upgrades_time(void)
{
    sql("DROP TRIGGER command_update");
    sql("UPDATE command SET at = 0 WHERE words = 'upgrade'");
    return printed("export");
}

TEST(the_file_and_its_export_hold_the_same)
{
    import_export();
    const char *imported = export_but_for_the_upgrades_time();
    open_campaign();
    run("verify");
    ck_assert(text_equal(export_but_for_the_upgrades_time(), imported));
}

/* Format 1 didn't count a round's attacks, which running them again does. */
static const char *table_but_for_attacks_made(void)
{
    json_t *table = json_loads(run("show"), 0, NULL);
    json_t *characters = json_object_get(table, "characters");
    for (size_t i = 0; i < json_array_size(characters); i++) {
        json_object_del(json_array_get(characters, i), "attacks_left");
        json_object_del(json_array_get(characters, i), "target");
    }
    char *dumped = json_dumps(table, 0);
    const char *text = arena_text(&test_arena, dumped);
    free(dumped);
    json_decref(table);
    return text;
}

/* `undo ENTRY` reads the stored words again, so their syntax is part of the format. */
TEST_EACH(every_stored_command_runs_again_to_the_same_end, OPENINGS)
{
    OPENINGS[_i]();
    const char *before = table_but_for_attacks_made();
    run("undo %s --yes", sql("SELECT min(id) FROM entry WHERE text LIKE '%Cleave%'"));
    ck_assert_int_gt(number_in(NULL, "entries.length"), ENTRIES / 2);
    run("feat add Brom Cleave");
    ck_assert(text_equal(table_but_for_attacks_made(), before));
}

TEST(the_house_rules_give_the_campaigns_own)
{
    run("rules import " SAMPLES "house-rules.ini");
    const char *imported = printed("rules export");
    assert_contains(imported, "[race.lizardfolk]");
    open_campaign();
    ck_assert(text_equal(printed("rules export"), imported));
}
