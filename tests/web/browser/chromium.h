/* Chromium, driven through its debugging pipe. It can reach no host but 127.0.0.1. */
#ifndef LUCKBOOK_TESTS_WEB_BROWSER_CHROMIUM_H
#define LUCKBOOK_TESTS_WEB_BROWSER_CHROMIUM_H

#include "support/campaign.h"

/* "" where the tests that need it are to be left out. */
const char *chromium_program(void);
#define BROWSER_TEST(name) TEST_TIMES(name, *chromium_program() ? 1 : 0)

typedef struct {
    int width, height;
    bool touch;
} Screen;

void browser_open(const char *url, Screen screen);
/* Fails if a script threw, or the page broke its own Content-Security-Policy. */
void browser_close(void);

/* Waits until a JavaScript expression is true. In it, `find(selector, text)` is the first shown
 * element that fits the selector and holds the text, whatever the letter case. */
#define until(...) until_at(HERE, FORMAT(__VA_ARGS__))
/* `text` goes between backticks. */
#define see(selector, text) until("find(`%s`, `%s`)", selector, text)
/* Scrolls to it once it is enabled, and touches the screen there so many times, quickly. */
#define tap_times(times, selector, text) tap_at(HERE, times, selector, text)
#define tap(selector, text) tap_times(1, selector, text)
/* Into the field that was last tapped. */
void type_text(const char *text);
/* How many there have been since this was last asked. */
int taps_taken(void);

void until_at(const char *file, int line, const char *condition);
void tap_at(const char *file, int line, int times, const char *selector, const char *text);

#endif
