#include "input.h"

#include <curses.h>
#include <string.h>

#include "luckbook/base/limits.h"

#define PASTE_END "\033[201~"

/* How long the rest of something that has begun may take to arrive, in milliseconds. */
enum { SEQUENCE_PATIENCE = 250, PASTE_PATIENCE = 2000 };
enum { KEY_PASTE = KEY_MAX + 1000 };

static const struct {
    int code, curses;
    const char *name;
    const char *forms[5]; /* what terminals send, whatever TERM claims */
} NAMED_KEYS[] = {
    {PRESS_UP, KEY_UP, "Up", {"\033[A", "\033OA"}},
    {PRESS_DOWN, KEY_DOWN, "Down", {"\033[B", "\033OB"}},
    {PRESS_RIGHT, KEY_RIGHT, "Right", {"\033[C", "\033OC"}},
    {PRESS_LEFT, KEY_LEFT, "Left", {"\033[D", "\033OD"}},
    {PRESS_HOME, KEY_HOME, "Home", {"\033[H", "\033OH", "\033[1~", "\033[7~"}},
    {PRESS_END, KEY_END, "End", {"\033[F", "\033OF", "\033[4~", "\033[8~"}},
    {PRESS_PAGE_UP, KEY_PPAGE, "PgUp", {"\033[5~"}},
    {PRESS_PAGE_DOWN, KEY_NPAGE, "PgDn", {"\033[6~"}},
    {PRESS_DELETE, KEY_DC, "Del", {"\033[3~"}},
    {PRESS_BACK_TAB, KEY_BTAB, "Shift-Tab", {"\033[Z"}},
    {PRESS_BACKSPACE, KEY_BACKSPACE, "Backspace", {"\177", "\b"}},
    {PRESS_ENTER, KEY_ENTER, "Enter", {"\033OM", "\n"}},
    {PRESS_TAB, '\t', "Tab", {NULL}},
    {PRESS_ESCAPE, PRESS_ESCAPE, "Esc", {NULL}},
};

static void teach(const char *form, int curses)
{
    define_key(form, 0); /* forgets whatever TERM said that it meant */
    define_key(form, curses);
}

void input_start(void)
{
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        for (const char *const *form = NAMED_KEYS[i].forms; *form; form++)
            teach(*form, NAMED_KEYS[i].curses);
    teach("\033[200~", KEY_PASTE);
}

const char *input_key_name(Arena *arena, int code)
{
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (NAMED_KEYS[i].code == code)
            return NAMED_KEYS[i].name;
    if (code < ' ')
        return arena_printf(arena, "Ctrl-%c", code + 'A' - 1);
    return code == ' ' ? "Space" : arena_slice(arena, &(char){(char)code}, 1);
}

static int next_within(int milliseconds)
{
    timeout(milliseconds);
    return getch();
}

static Key typed_text(Arena *arena, const char *bytes, size_t length)
{
    char *text = arena_slice(arena, bytes, length);
    text_scrub(text);
    return (Key){.code = PRESS_TEXT, .text = text};
}

/* Terminals end a pasted line with CR, LF or both, and ncurses gives LF as KEY_ENTER. */
static void add_pasted(Text *pasted, int code, int previous)
{
    char byte = (char)code;
    if (code == KEY_ENTER && previous == '\r')
        return;
    if (code == KEY_ENTER || code == '\r' || code == '\f')
        byte = '\n';
    else if ((code < ' ' && code != '\t') || code == PRESS_BACKSPACE || code >= KEY_MIN)
        byte = ' ';
    text_add_bytes(pasted, &byte, 1);
}

/* For a field: one space stands for each run of breaks and tabs within it. */
static const char *on_one_line(Arena *arena, const char *pasted)
{
    Text line = {.arena = arena};
    pasted += strspn(pasted, "\n\t");
    while (*pasted && line.length <= LIMIT_LINE) {
        size_t length = strcspn(pasted, "\n\t");
        text_join(&line, " ", "%.*s", (int)length, pasted);
        pasted += length + strspn(pasted + length, "\n\t");
    }
    return text_string(&line);
}

/* It may pass the limit, so that whoever takes it refuses it and nothing is cut unseen. */
static Key read_paste(Arena *arena)
{
    Text pasted = {.arena = arena};
    size_t matched = 0;
    int previous = 0;
    while (PASTE_END[matched]) {
        int code = next_within(PASTE_PATIENCE);
        if (code == ERR)
            break;
        matched = code == PASTE_END[matched] ? matched + 1 : (size_t)(code == PRESS_ESCAPE);
        if (matched == 0 && pasted.length <= LIMIT_PASTE)
            add_pasted(&pasted, code, previous);
        previous = code;
    }
    const char *whole = typed_text(arena, text_string(&pasted), pasted.length).text;
    return (Key){.code = PRESS_TEXT, .text = on_one_line(arena, whole), .pasted = whole};
}

static Key read_utf8(Arena *arena, int lead)
{
    char bytes[4] = {(char)lead};
    size_t wanted = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 1;
    size_t length = 1;
    while (length < wanted) {
        int code = next_within(SEQUENCE_PATIENCE);
        if (code < 0x80 || code > 0xBF) {
            if (code != ERR)
                ungetch(code);
            break;
        }
        bytes[length++] = (char)code;
    }
    return typed_text(arena, bytes, length);
}

static void skip_parameters(void)
{
    int code = next_within(SEQUENCE_PATIENCE);
    if (code == '[') /* the Linux console's function keys */
        code = next_within(SEQUENCE_PATIENCE);
    while (code >= ' ' && code < '@' && code != '$')
        code = next_within(SEQUENCE_PATIENCE);
    if (code == '$') /* ends rxvt's shifted keys, and comes next to last in a mode report */
        next_within(0);
}

static void skip_string(void)
{
    int code = 0;
    while (code != ERR && code != '\a' && code != PRESS_ESCAPE)
        code = next_within(SEQUENCE_PATIENCE);
    if (code == PRESS_ESCAPE)
        next_within(SEQUENCE_PATIENCE);
}

/* ncurses has waited already, and found no sequence that it knows. */
static Key read_after_escape(void)
{
    int code = next_within(0);
    switch (code) {
    case ERR:
        return (Key){.code = PRESS_ESCAPE};
    case '[':
    case 'O':
        skip_parameters();
        break;
    case ']':
    case 'P':
    case '_':
    case '^':
        skip_string();
        break;
    case 'b': /* a Mac's Option-Left and Option-Right, which must not throw a form away */
    case 'f':
        break;
    default: /* the next key, which a slow line has delivered along with Esc */
        ungetch(code);
        return (Key){.code = PRESS_ESCAPE};
    }
    return (Key){.code = PRESS_NOTHING};
}

static Key read_mouse(void)
{
    MEVENT event;
    if (getmouse(&event) != OK)
        return (Key){.code = PRESS_NOTHING};
    if (event.bstate & BUTTON1_PRESSED)
        return (Key){.code = PRESS_CLICK, .x = event.x, .y = event.y};
    if (event.bstate & BUTTON4_PRESSED)
        return (Key){.code = PRESS_UP};
    return (Key){.code = event.bstate & BUTTON5_PRESSED ? PRESS_DOWN : PRESS_NOTHING};
}

static Key decode(Arena *arena, int code)
{
    if (code == PRESS_ESCAPE)
        return read_after_escape();
    if (code == KEY_PASTE)
        return read_paste(arena);
    if (code == KEY_MOUSE)
        return read_mouse();
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (NAMED_KEYS[i].curses == code)
            return (Key){.code = NAMED_KEYS[i].code};
    if (code >= KEY_MIN)
        return (Key){.code = PRESS_NOTHING};
    if (code > PRESS_BACKSPACE)
        return read_utf8(arena, code);
    bool printable = code >= ' ' && code < PRESS_BACKSPACE;
    return (Key){.code = code, .text = printable ? arena_printf(arena, "%c", code) : NULL};
}

bool input_read(Arena *arena, Key *key)
{
    int code = next_within(0);
    if (code == ERR)
        return false;
    *key = decode(arena, code);
    return true;
}
