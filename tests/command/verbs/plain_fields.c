/* Every plain field, through all that its row stands for. A new one needs no edit here. */
#include <string.h>

#include "luckbook/model/paper.h"
#include "luckbook/view/view.h"
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

#define NPC " --npc --hp 5 "
#define PC HUMAN " --class fighter --hp 9 "

static void for_each_field(void (*check)(const PlainField *plain, const char *name))
{
    PlainFields fields = plain_fields(&test_arena);
    ck_assert_int_gt(fields.count, 0);
    for (int i = 0; i < fields.count; i++) {
        sit(NULL);
        check(&fields.items[i], FORMAT("Sample%c%c", 'a' + i / 26, 'a' + i % 26));
    }
}

/* As it is typed. It isn't blank. */
static const char *sample(const PlainField *plain)
{
    if (plain->kind == FIELD_INT)
        return FORMAT("%d", min_int(plain->most, 23));
    return plain->choices ? plain->choices[1] : "xyzzy";
}

static const char *json_key(const PlainField *plain)
{
    return words_join(&test_arena, words_cut(&test_arena, plain->word, '-'), "_");
}

static const char *json_sample(const PlainField *plain)
{
    return FORMAT("%s=%s", json_key(plain), plain->kind == FIELD_BOOL ? "true" : sample(plain));
}

static const char *json_blank(const PlainField *plain)
{
    if (plain->kind == FIELD_BOOL)
        return FORMAT("%s=false", json_key(plain));
    bool zero = plain->kind == FIELD_INT && !plain->paper->zero_is_unknown;
    return FORMAT("%s=%s", json_key(plain), zero ? "0" : "null");
}

static const char *option(const PlainField *plain)
{
    return FORMAT("--%s %s", plain->word, plain->kind == FIELD_BOOL ? "" : sample(plain));
}

static const Character *named(const State *state, const char *name)
{
    for (int i = 0; i < state->characters.count; i++)
        if (text_equal(state->characters.items[i]->name, name))
            return state->characters.items[i];
    fail_at(HERE, "%s is not in play", name);
}

static void add_with_sample(const PlainField *plain, const char *name, const char *options)
{
    run("add %s %s %s", name, options, plain->in_add ? option(plain) : "");
    if (!plain->in_add)
        run("set %s %s %s", name, plain->word, sample(plain));
}

static void check_add(const PlainField *plain, const char *name)
{
    if (!plain->in_add) {
        assert_contains(rejected("add %s" NPC "%s", name, option(plain)), "has no option");
        return;
    }
    assert_contains(run("help add"), FORMAT("[--%s", plain->word));
    run("add %s" NPC "%s", name, option(plain));
    sheet(name, "%s", json_sample(plain));
    if (plain->kind == FIELD_INT || plain->kind == FIELD_WORD)
        rejected("add Wrong" NPC "--%s plugh", plain->word);
}

TEST(add_takes_each_plain_field)
{
    for_each_field(check_add);
}

static void check_set(const PlainField *plain, const char *name)
{
    run("add %s" PC, name);
    if (!plain->in_set) {
        assert_contains(rejected("set %s %s yes", name, plain->word), "Unknown field");
        return;
    }
    sheet(name, "%s", json_blank(plain));
    const char *said = printed("set %s %s %s", name, plain->word, sample(plain));
    bool compared =
        plain->kind != FIELD_TEXT && !plain->paper->quiet && plain->field->audience != SEEN_BY_DM;
    assert_contains(said, compared ? FORMAT("%s %s → %s", plain->label,
                                            plain->choices ? plain->choices[0] : "0", sample(plain))
                                   : sample(plain));
    sheet(name, "%s", json_sample(plain));
    run("undo");
    sheet(name, "%s", json_blank(plain));
    run("redo");
    sheet(name, "%s", json_sample(plain));
    if (plain->kind == FIELD_INT) {
        rejected("set %s %s %d", name, plain->word, plain->least - 1);
        rejected("set %s %s %d", name, plain->word, plain->most + 1);
    } else if (plain->choices) {
        rejected("set %s %s plugh", name, plain->word);
    }
}

TEST(set_corrects_each_plain_field_and_undo_takes_it_back)
{
    for_each_field(check_set);
}

static void check_import(const PlainField *plain, const char *name)
{
    Words headings = {0};
    if (plain->paper->headings)
        headings = words_cut(&test_arena, plain->paper->headings, ' ');
    VEC_PUSH(&test_arena, &headings, plain->word);
    bool is_npc = text_equal(plain->word, "npc");
    for (int i = 0; plain->in_add && i < headings.count; i++) {
        const char *csv =
            FORMAT("Name,HP,%s%s\n%s%d,5,%s%s\n", headings.items[i], is_npc ? "" : ",NPC", name, i,
                   sample(plain), is_npc ? "" : ",yes");
        run("import %s", campaign_file("party.csv", csv));
        sheet(FORMAT("%s%d", name, i), "%s", json_sample(plain));
    }
}

TEST(a_spreadsheet_gives_each_plain_field_under_any_of_its_headings)
{
    for_each_field(check_import);
}

static void check_sheet(const PlainField *plain, const char *name)
{
    if (plain->paper->section == SECTION_NONE && (!plain->in_set || plain->kind == FIELD_BOOL))
        return;
    add_with_sample(plain, name, PC);
    const State *state = campaign_state();
    SheetView view = view_sheet(&test_arena, state, named(state, name));
    int rows = 0;
    for (int i = 0; i < view.sections.count; i++) {
        for (int r = 0; r < view.sections.items[i].rows.count; r++) {
            const SheetRow *row = &view.sections.items[i].rows.items[r];
            rows += text_equal(row->field, plain->in_set ? plain->word : NULL) &&
                    text_equal(row->field_value, sample(plain));
        }
    }
    ck_assert_msg(rows == 1, "%s has %d rows on the sheet", plain->word, rows);
}

TEST(the_sheet_shows_each_plain_field_once)
{
    for_each_field(check_sheet);
}

/* For a value that the present seat must not learn. */
static void check_ledger_withholds(const PlainField *plain, const char *name)
{
    const char *ledger = printed("log %s", name);
    ck_assert_msg(!strstr(ledger, FORMAT(": %s", sample(plain))) &&
                      !strstr(ledger, FORMAT("→ %s", sample(plain))),
                  "a seat reads %s in the ledger: %s", plain->word, ledger);
}

static void check_veil(const PlainField *plain, const char *name)
{
    /* These two decide what he is, and so what is seen of him at all. */
    if (text_equal(plain->word, "npc") || text_equal(plain->word, "hidden"))
        return;
    const char *npc = FORMAT("Foe%s", name);
    add_with_sample(plain, name, PC);
    add_with_sample(plain, npc, NPC);
    spectate();
    Audience audience = plain->field->audience;
    sheet(name, "%s",
          audience == SEEN_BY_DM ? FORMAT("%s=null", json_key(plain)) : json_sample(plain));
    if (audience == SEEN_BY_ALL) {
        sheet(npc, "%s", json_sample(plain));
        return;
    }
    ck_assert_ptr_null(strstr(run("show %s", npc), FORMAT("\"%s\"", json_key(plain))));
    ck_assert(field_is_blank(plain->field, named(campaign_state(), npc)));
    check_ledger_withholds(plain, npc);
    if (audience == SEEN_BY_DM)
        check_ledger_withholds(plain, name);
}

TEST(a_seat_sees_each_plain_field_as_its_row_says)
{
    for_each_field(check_veil);
}

static void check_secret(const PlainField *plain, const char *name)
{
    if (plain->kind != FIELD_TEXT || !plain->in_set)
        return;
    run("add %s" PC, name);
    run("set %s %s %s --secret", name, plain->word, sample(plain));
    sheet(name, "%s", json_sample(plain));
    spectate();
    sheet(name, "%s", json_blank(plain));
    check_ledger_withholds(plain, name);
}

TEST(each_plain_text_can_be_written_in_secret)
{
    for_each_field(check_secret);
}
