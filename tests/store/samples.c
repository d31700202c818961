#include "samples.h"

#include <stdlib.h>
#include <string.h>

static const char *sample(int format, const char *name)
{
    return FORMAT("tests/store/formats/%d/%s", format, name);
}

void samples_open(int format, Opening opening)
{
    if (opening == FROM_FILE)
        campaign_restore(read_bytes(sample(format, "campaign.luckbook")));
    else
        run("import %s", sample(format, "export.jsonl"));
}

static int count_entries(void)
{
    return (int)strtol(sql("SELECT count(*) FROM entry"), NULL, 10);
}

void assert_secrets_are_kept(Words secrets)
{
    const char *dms = FORMAT("%s%s", run("show"), run("log"));
    sit("Brom");
    const char *players = FORMAT("%s%s", run("show"), run("log"));
    for (int i = 0; i < secrets.count; i++) {
        assert_contains(dms, secrets.items[i]);
        ck_assert_msg(!strstr(players, secrets.items[i]), "a player reads of %s", secrets.items[i]);
    }
}

Census assert_entries_say_what_they_said(int format)
{
    json_t *ledger = json_loads(run("log"), 0, NULL);
    json_t *kinds = json_object();
    Words lines = words_cut(&test_arena, read_bytes(sample(format, "export.jsonl")).bytes, '\n');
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
    Census census = {.entries = (int)found, .kinds = (int)json_object_size(kinds)};
    json_decref(kinds);
    json_decref(ledger);
    return census;
}

void assert_the_past_can_be_read_and_undone(void)
{
    for (int entry = count_entries(); entry > 0; entry--)
        run("show --at %d", entry);
    while (attempt("undo --yes") == ERROR_NONE)
        ;
    refused(NULL, "undo");
    campaign("characters.length=0 clock.minute=0");
}

void assert_stored_commands_run_again(const char *(*table)(void))
{
    const char *before = table();
    int entries = count_entries();
    run("undo %s --yes", sql("SELECT min(id) FROM entry WHERE text LIKE '%Cleave%'"));
    ck_assert_int_gt(number_in(NULL, "entries.length"), entries / 2);
    run("feat add Brom Cleave");
    ck_assert(text_equal(table(), before));
}

static const char *export_but_for_the_upgrades_time(void)
{
    sql("DROP TRIGGER command_update");
    sql("UPDATE command SET at = 0 WHERE words = 'upgrade'");
    return printed("export");
}

void assert_file_and_export_agree(int format)
{
    samples_open(format, FROM_EXPORT);
    const char *imported = export_but_for_the_upgrades_time();
    samples_open(format, FROM_FILE);
    run("verify");
    ck_assert(text_equal(export_but_for_the_upgrades_time(), imported));
}

void assert_house_rules_are_the_campaigns(int format)
{
    run("rules import %s", sample(format, "house-rules.ini"));
    const char *imported = printed("rules export");
    assert_contains(imported, "[race.lizardfolk]");
    samples_open(format, FROM_FILE);
    ck_assert(text_equal(printed("rules export"), imported));
}
