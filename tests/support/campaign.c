#include "support/campaign.h"

#include <stdlib.h>
#include <string.h>

static const char *folder;
static Console console;
static const char *last_answer;
static json_t *last_answer_parsed;

static const char *execute(OutputStyle style, const char *command, Error *error)
{
    char *bytes = NULL;
    size_t size = 0;
    console.output = (Output){.stream = open_memstream(&bytes, &size), .style = style};
    ck_assert_ptr_nonnull(console.output.stream);
    Arena arena = {0};
    Words words = {0};
    if (words_split(&arena, command, &words, error))
        ck_assert_msg(command_run(&console, &arena, words, NULL, error) != failed(error),
                      "`%.200s`: its result and its error disagree", command);
    arena_free(&arena);
    fclose(console.output.stream);
    const char *output = arena_text(&test_arena, bytes);
    free(bytes);
    return output;
}

static const char *succeed(const char *file, int line, OutputStyle style, const char *command)
{
    Error error = {0};
    const char *output = execute(style, command, &error);
    if (failed(&error))
        fail_at(file, line, "`%.200s` failed (%s): %s", command, error_kind_word(error.kind),
                error.message);
    return output;
}

static void forget_answer(void)
{
    json_decref(last_answer_parsed);
    last_answer_parsed = NULL;
}

const char *run_at(const char *file, int line, OutputStyle style, const char *command)
{
    forget_answer();
    last_answer = succeed(file, line, style, command);
    return last_answer;
}

Console *campaign_console(void)
{
    return &console;
}

const State *campaign_state(void)
{
    Error error = {0};
    const State *state = book_state(console.book, &test_arena, &error);
    ck_assert_msg(state, "%s", error.message);
    return state;
}

void run_each(const char *script)
{
    Words commands = words_cut(&test_arena, script, ';');
    for (int i = 0; i < commands.count; i++)
        run("%s", commands.items[i]);
}

ErrorKind attempt(const char *command)
{
    Error error = {0};
    execute(OUTPUT_JSON, command, &error);
    return error.kind;
}

const char *heard_from(const char *command)
{
    Error error = {0};
    const char *json = execute(OUTPUT_JSON, command, &error);
    return FORMAT("%s%s", json,
                  failed(&error) ? error.message : succeed(HERE, OUTPUT_PLAIN, command));
}

const char *attempt_for(const char *command, Error *error)
{
    return execute(OUTPUT_JSON, command, error);
}

/* The state and the ledger; nothing if the file can't be read. */
static const char *everything(void)
{
    Error error = {0};
    const char *state = execute(OUTPUT_JSON, "show", &error);
    return failed(&error) ? ""
                          : FORMAT("%s%s", state, execute(OUTPUT_JSON, "log --last 5", &error));
}

const char *fails_at(const char *file, int line, ErrorKind kind, const char *rule,
                     const char *command)
{
    const char *before = everything();
    Error error = {0};
    execute(OUTPUT_JSON, command, &error);
    if (error.kind != kind)
        fail_at(file, line, "`%.200s` gave the error %s, not %s: %s", command,
                error_kind_word(error.kind), error_kind_word(kind), error.message);
    if (rule && !text_equal(rule, error.rule))
        fail_at(file, line, "`%.200s` cited %s, not %s: %s", command,
                error.rule ? error.rule : "no rule", rule, error.message);
    if (!text_equal(before, everything()))
        fail_at(file, line, "`%.200s` failed, yet changed the campaign", command);
    return arena_text(&test_arena, error.message);
}

static json_t *parse_answer(const char *file, int line, const char *command)
{
    if (!command && last_answer_parsed)
        return json_incref(last_answer_parsed);
    const char *text = command ? succeed(file, line, OUTPUT_JSON, command) : last_answer;
    json_t *value = json_loads(text, JSON_DECODE_ANY, NULL);
    if (!value)
        fail_at(file, line, "not exactly one JSON value: %s", text);
    if (!command)
        last_answer_parsed = json_incref(value);
    return value;
}

static json_t *soonest_timer(const json_t *character, const char *kind)
{
    const json_t *timers = json_object_get(character, "timers");
    for (size_t i = 0; i < json_array_size(timers); i++) {
        const json_t *timer = json_array_get(timers, i);
        if (text_equal(json_string_value(json_object_get(timer, "kind")), kind))
            return json_object_get(timer, "due_in");
    }
    return timers ? json_null() : NULL;
}

/* A new reference, or NULL if nothing is there. */
static json_t *dig(json_t *value, const char *path)
{
    if (text_starts_with(path, "timer."))
        return json_incref(soonest_timer(value, path + strlen("timer.")));
    Words steps = words_cut(&test_arena, path, '.');
    for (int i = 0; i < steps.count; i++) {
        if (!json_is_array(value))
            value = json_object_get(value, steps.items[i]);
        else if (text_equal(steps.items[i], "length"))
            return json_integer((json_int_t)json_array_size(value));
        else
            value = json_array_get(value, strtoul(steps.items[i], NULL, 10));
    }
    return json_incref(value);
}

void expect_at(const char *file, int line, const char *command, const char *pairs)
{
    json_t *value = parse_answer(file, line, command);
    Words words = {0};
    Error error = {0};
    if (!words_split(&test_arena, pairs, &words, &error) || !words.count)
        fail_at(file, line, "no PATH=VALUE pairs in: %s", pairs);
    for (int i = 0; i < words.count; i++) {
        const char *path = words_cut(&test_arena, words.items[i], '=').items[0];
        const char *text = words.items[i] + strlen(path) + 1;
        json_t *wanted = json_loads(text, JSON_DECODE_ANY, NULL);
        wanted = wanted ? wanted : json_string(text);
        json_t *found = dig(value, path);
        if (!json_equal(found, wanted))
            fail_at(file, line, "%s is %s, not %s", path,
                    found ? json_dumps(found, JSON_ENCODE_ANY) : "missing", text);
        json_decref(found);
        json_decref(wanted);
    }
    json_decref(value);
}

int number_at(const char *file, int line, const char *command, const char *path)
{
    json_t *value = parse_answer(file, line, command);
    json_t *found = dig(value, path);
    if (!json_is_integer(found))
        fail_at(file, line, "%s is not a number", path);
    int number = (int)json_integer_value(found);
    json_decref(found);
    json_decref(value);
    return number;
}

const char *campaign_path(void)
{
    return console.path;
}

void campaign_backdate(int64_t at)
{
    run("show"); /* opens it */
    book_backdate(console.book, at);
}

void campaign_close(void)
{
    if (console.book)
        book_close(console.book);
    console.book = NULL;
}

void sit(const char *name)
{
    campaign_close();
    console.seat = name ? SEAT_PLAYER : SEAT_DM;
    console.seat_name = name;
}

void spectate(void)
{
    campaign_close();
    console.seat = SEAT_SPECTATOR;
}

const char *campaign_file(const char *name, const char *content)
{
    const char *path = FORMAT("%s/%s", folder, name);
    FILE *stream = fopen(path, "w");
    ck_assert_ptr_nonnull(stream);
    fputs(content, stream);
    ck_assert_int_eq(fclose(stream), 0);
    return path;
}

void campaign_start(void)
{
    folder = scratch_folder();
    setenv("XDG_STATE_HOME", FORMAT("%s/.local/state", folder), true); /* for links */
    console = (Console){.path = FORMAT("%s/campaign.luck", folder)};
    run("init --name Barrow --seed 1");
}

void campaign_start_with_party(void)
{
    campaign_start();
    run("add Brom" HUMAN "--class fighter:5 --hp 40 --life 12 --luck 3 --con 15");
    run("add Mira --race elf --age 120 --death-age 500 --class wizard:4/thief:5 --hp 19 --life 27 "
        "--luck 13");
}

void campaign_finish(void)
{
    sit(NULL);
    run("verify");
    campaign_close();
}
