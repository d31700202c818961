#include "chromium.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { COMMANDS_FD = 3, ANSWERS_FD = 4, SPARE_FD = 10, POLL_MS = 25, PATIENCE_MS = 20000 };
/* The page takes a quicker tap on the same spot for half of a double one. */
enum { DELIBERATE_MS = 500, SAME_SPOT_PIXELS = 30 };

static const char FIND[] =
    "const find = (selector, text) => [...document.querySelectorAll(selector)].find(each =>"
    " each.checkVisibility() && each.textContent.toLowerCase().includes(text.toLowerCase()));";

static const char KEEP_FAULTS[] =
    "window.faults = [];"
    "addEventListener('error', event => faults.push(event.message));"
    "addEventListener('unhandledrejection', event => faults.push(String(event.reason)));"
    "addEventListener('securitypolicyviolation', event => faults.push(event.violatedDirective));";

static struct {
    pid_t process;
    FILE *commands, *answers;
    const char *session;
    int calls, taps;
    double x, y; /* of the last tap */
} browser;

const char *chromium_program(void)
{
    const char *program = getenv("CHROMIUM");
    return program ? program : "chromium";
}

static _Noreturn void become_chromium(int commands, int answers)
{
    const char *home = scratch_folder();
    setenv("HOME", home, 1);
    commands = fcntl(commands, F_DUPFD_CLOEXEC, SPARE_FD);
    answers = fcntl(answers, F_DUPFD_CLOEXEC, SPARE_FD);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    dup2(commands, COMMANDS_FD);
    dup2(answers, ANSWERS_FD);
    execlp(chromium_program(), chromium_program(), "--headless", "--no-sandbox", "--disable-gpu",
           "--remote-debugging-pipe", "--no-first-run", "--disable-extensions",
           "--disable-background-networking", "--disable-component-update", "--disable-sync",
           "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
           FORMAT("--user-data-dir=%s", home), "about:blank", NULL);
    _exit(EXIT_FAILURE);
}

/* Messages end in a zero byte. Events are passed over. */
static json_t *await_answer(const char *method)
{
    char *message = NULL;
    size_t size = 0;
    json_t *answer = NULL;
    while (json_integer_value(json_object_get(answer, "id")) != browser.calls) {
        json_decref(answer);
        ck_assert_msg(getdelim(&message, &size, '\0', browser.answers) > 0,
                      "Chromium ended before it answered %s", method);
        answer = json_loads(message, 0, NULL);
    }
    free(message);
    return answer;
}

/* It releases `params`, and gives the text at `key` of the result or of the value in that, or
 * NULL. */
static const char *call(const char *method, json_t *params, const char *key)
{
    json_t *request = json_pack("{si ss so* ss*}", "id", ++browser.calls, "method", method,
                                "params", params, "sessionId", browser.session);
    ck_assert(json_dumpf(request, browser.commands, 0) == 0 && fputc('\0', browser.commands) == 0 &&
              fflush(browser.commands) == 0);
    json_decref(request);
    json_t *answer = await_answer(method);
    const json_t *result = json_object_get(answer, "result");
    const json_t *value = json_object_get(result, "result");
    const char *text = key ? json_string_value(json_object_get(value ? value : result, key)) : NULL;
    text = text ? FORMAT("%s", text) : NULL;
    json_decref(answer);
    return text;
}

/* NULL unless it comes to a string. */
static const char *evaluate(const char *expression)
{
    return call("Runtime.evaluate",
                json_pack("{ss}", "expression", FORMAT("{ %s %s }", FIND, expression)), "value");
}

static const char *await_text(const char *file, int line, const char *expression)
{
    for (int waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
        const char *text = evaluate(expression);
        if (text)
            return text;
        usleep(POLL_MS * 1000);
    }
    const char *shown = evaluate("(find('dialog', '') || document.body).innerText.slice(0, 1500)");
    fail_at(file, line, "never true: %s\nThe page shows: %s", expression, shown ? shown : "");
}

void until_at(const char *file, int line, const char *condition)
{
    await_text(file, line, FORMAT("(%s) ? '' : null", condition));
}

void browser_open(const char *url, Screen screen)
{
    int commands[2];
    int answers[2];
    ck_assert(pipe2(commands, O_CLOEXEC) == 0 && pipe2(answers, O_CLOEXEC) == 0);
    pid_t process = fork();
    ck_assert(process >= 0);
    if (process == 0)
        become_chromium(commands[0], answers[1]);
    close(commands[0]);
    close(answers[1]);
    memset(&browser, 0, sizeof browser);
    browser.process = process;
    browser.commands = fdopen(commands[1], "w");
    browser.answers = fdopen(answers[0], "r");

    const char *tab =
        call("Target.createTarget", json_pack("{ss}", "url", "about:blank"), "targetId");
    browser.session = call("Target.attachToTarget",
                           json_pack("{ss sb}", "targetId", tab, "flatten", true), "sessionId");
    ck_assert_ptr_nonnull(browser.session);
    call("Emulation.setDeviceMetricsOverride",
         json_pack("{si si si sb}", "width", screen.width, "height", screen.height,
                   "deviceScaleFactor", 1, "mobile", screen.touch),
         NULL);
    call("Emulation.setTouchEmulationEnabled", json_pack("{sb}", "enabled", screen.touch), NULL);
    call("Page.enable", NULL, NULL);
    call("Page.addScriptToEvaluateOnNewDocument", json_pack("{ss}", "source", KEEP_FAULTS), NULL);
    call("Page.navigate", json_pack("{ss}", "url", url), NULL);
}

void browser_close(void)
{
    const char *faults = evaluate("faults.join('; ')");
    browser.session = NULL;
    call("Browser.close", NULL, NULL);
    waitpid(browser.process, NULL, 0);
    fclose(browser.commands);
    fclose(browser.answers);
    ck_assert_pstr_eq(faults, "");
}

static void touch(double x, double y)
{
    call("Input.dispatchTouchEvent",
         json_pack("{ss s[{sf sf}]}", "type", "touchStart", "touchPoints", "x", x, "y", y), NULL);
    call("Input.dispatchTouchEvent", json_pack("{ss s[]}", "type", "touchEnd", "touchPoints"),
         NULL);
}

/* Its middle, once it stands still and nothing covers it. */
static const char *const AIM[] = {
    "const target = find(`",
    "`); target.scrollIntoView({block: 'nearest'});"
    "const box = target.getBoundingClientRect();"
    "const x = box.x + box.width / 2, y = box.y + box.height / 2;"
    "!target.disabled && !document.getAnimations().some(each => each.playState === 'running' &&"
    " each.effect.target.contains(target)) && target.contains(document.elementFromPoint(x, y))"
    " ? x + ' ' + y : null",
};

void tap_at(const char *file, int line, int times, const char *selector, const char *text)
{
    char *rest = NULL;
    const char *spot =
        await_text(file, line, FORMAT("%s%s`, `%s%s", AIM[0], selector, text, AIM[1]));
    double x = strtod(spot, &rest);
    double y = strtod(rest, NULL);
    if (abs((int)(x - browser.x)) < SAME_SPOT_PIXELS &&
        abs((int)(y - browser.y)) < SAME_SPOT_PIXELS)
        usleep(DELIBERATE_MS * 1000);
    for (int i = 0; i < times; i++)
        touch(x, y);
    browser.x = x;
    browser.y = y;
    browser.taps += times;
}

void type_text(const char *text)
{
    call("Input.insertText", json_pack("{ss}", "text", text), NULL);
}

int taps_taken(void)
{
    int taps = browser.taps;
    browser.taps = 0;
    return taps;
}
