/* Lists as the file holds them, which must be JSON to SQLite and to Jansson too. */
#include <jansson.h>

#include "store/database.h"
#include "support/suite.h"

static Arena arena;

static void do_nothing(void)
{
}

static void free_arena(void)
{
    arena_free(&arena);
}

FIXTURE(do_nothing, free_arena)

static const char *const TEXTS[] = {
    "", "plain", "a \"b\" c", "back\\slash\\", "line\nand\ttab", "Éowyn → 龍 🎲", "\x7f", "],[",
};

TEST_EACH(any_text_is_written_as_json_and_read_back, TEXTS)
{
    Rolls rolls = {0};
    VEC_PUSH(&arena, &rolls, (Roll){.dice = "1d6", .total = -3, .purpose = TEXTS[_i], .owner = 12});
    Value stored = rolls_encode(&arena, rolls);
    json_t *seen = json_loads(stored.text, 0, NULL);
    json_t *wanted = json_pack("[[sisii]]", "1d6", -3, TEXTS[_i], 0, 12);
    ck_assert_msg(json_equal(seen, wanted), "%s", stored.text);
    json_decref(seen);
    json_decref(wanted);

    Rolls read = {0};
    ck_assert(rolls_decode(&arena, stored, &read));
    ck_assert_int_eq(read.count, 1);
    ck_assert_int_eq(read.items[0].total, -3);
    ck_assert_str_eq(read.items[0].purpose, TEXTS[_i]);
    ck_assert_int_eq(read.items[0].owner, 12);
}

TEST(spaces_and_escapes_from_another_program_are_read)
{
    Rolls read = {0};
    ck_assert(rolls_decode(
        &arena, text_value(" [ [\"1d6\" ,\t0 , \"\\u00e9\\/\" ] ,\r\n[\"1d4\",2,\"b\"] ] "),
        &read));
    ck_assert_int_eq(read.count, 2);
    ck_assert_str_eq(read.items[0].purpose, "é/");
    ck_assert_int_eq(read.items[1].total, 2);
}

#define ROLL(total, rest) "[[\"1d6\"," total ",\"a\"" rest "]]"

static const char *const BROKEN_ROLLS[] = {
    "",
    "[",
    "{}",
    "[1]",
    "[,]",
    "[[\"1d6",
    "[[\"1d6\\",
    "[[\"\\u0000\",1,\"a\"]]",
    "[[\"\xff\",1,\"a\"]]",
    "[[\"\n\",1,\"a\"]]",
    ROLL("1", "") "]",
    ROLL("1", ","),
    ROLL("1", "][\"1d6\",1,\"a\""),
    ROLL("1", ",0,0,0,0"),
    ROLL("1", " 1"),
    ROLL("01", ""),
    ROLL("+1", ""),
    ROLL("-", ""),
    ROLL("- 1", ""),
    ROLL("1.5", ""),
    ROLL("1e3", ""),
    ROLL("null", ""),
    ROLL("\"1\"", ""),
    ROLL("4294967297", ""),
    ROLL("99999999999999999999", ""),
};

TEST_EACH(a_broken_list_of_arrays_is_refused, BROKEN_ROLLS)
{
    ck_assert(rolls_decode(&arena, text_value(ROLL("1", "")), &(Rolls){0}));
    ck_assert(!rolls_decode(&arena, text_value(BROKEN_ROLLS[_i]), &(Rolls){0}));
}

static bool is_gear(const char *json)
{
    return field_decode(&arena, shape_field(&CHARACTER_SHAPE, "gear"), &(Character){0},
                        text_value(json));
}

static const char *const BROKEN_GEAR[] = {
    "[{",
    "[[]]",
    "[{\"count\"}]",
    "[{\"count\" 1}]",
    "[{\"count\":}]",
    "[{\"count\":1,}]",
    "[{1:1}]",
    "[{\"colour\":1}]",
    "[{\"count\":1 \"name\":\"torch\"}]",
    "[{\"name\":1}]",
};

TEST_EACH(a_broken_list_of_objects_is_refused, BROKEN_GEAR)
{
    ck_assert(is_gear("[{\"count\":1,\"name\":\"torch\"}]"));
    ck_assert(!is_gear(BROKEN_GEAR[_i]));
}

static const Field *character_field(const char *name)
{
    return shape_field(&CHARACTER_SHAPE, name);
}

TEST(a_long_run_of_blanks_is_counted_and_read_back)
{
    Character hurt = {0};
    const Field *wounds = character_field("wounds");
    const char *spelt_out = "[[9,8,4,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4]]";
    ck_assert(field_decode(&arena, wounds, &hurt, text_value(spelt_out)));
    Value stored = field_encode(&arena, wounds, &hurt, false);
    ck_assert_str_eq(stored.text, "[[9,8,4,0,0,4,0e22,4]]");
    json_t *seen = json_loads(stored.text, 0, NULL);
    ck_assert_ptr_nonnull(seen);
    json_decref(seen);

    Character read = {0};
    ck_assert(field_decode(&arena, wounds, &read, stored));
    ck_assert(field_equal(wounds, &hurt, &read));
}

static const char *const BROKEN_RUNS[] = {
    "[0e]", "[0e0]", "[0e-1]", "[0e7]", "[1,0e6]", "[0e6,1]", "[0e99999999999999999999]", "[0e2e2]",
};

TEST_EACH(a_broken_run_of_blanks_is_refused, BROKEN_RUNS)
{
    const Field *slot = character_field("fight.slot");
    ck_assert(field_decode(&arena, slot, &(Character){0}, text_value("[0e5,1]")));
    ck_assert(!field_decode(&arena, slot, &(Character){0}, text_value(BROKEN_RUNS[_i])));
}

TEST(a_place_in_the_order_is_read_as_format_1_spelt_it)
{
    Character fighter = {0};
    const Field *slot = character_field("fight.slot");
    ck_assert(field_decode(&arena, slot, &fighter, text_value("{\"roll\":7,\"seniority\":3}")));
    ck_assert_str_eq(field_encode(&arena, slot, &fighter, false).text, "[7,3]");
}

TEST(a_list_of_the_rules_is_read_only_where_it_differs_from_the_default)
{
    const Field *list = shape_field(&TABLES_SHAPE, "class");
    AnyList defaults = field_list(list, &DEFAULT_TABLES);
    Tables house = DEFAULT_TABLES;
    Tables read = {0};
    ck_assert(field_decode(&arena, list, &read, field_encode(&arena, list, &house, true)));
    ck_assert_ptr_eq(field_list(list, &read).items, defaults.items);

    field_set_list(list, &house, (AnyList){defaults.items, defaults.count - 1});
    ck_assert(field_decode(&arena, list, &read, field_encode(&arena, list, &house, true)));
    ck_assert_ptr_ne(field_list(list, &read).items, defaults.items);
    ck_assert(field_equal(list, &house, &read));
}
