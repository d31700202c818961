#include "editor.h"

#include <string.h>

#include "luckbook/base/limits.h"
#include "tui/keys/bindings.h"

const char *editor_text(const Editor *editor)
{
    return text_string(&editor->text);
}

void editor_replace(Editor *editor, size_t start, size_t end, const char *text)
{
    Text *line = &editor->text;
    size_t added = strlen(text);
    size_t tail = line->length - end;
    text_add_bytes(line, text, added); /* makes the room */
    memmove(line->bytes + start + added, line->bytes + end, tail);
    memmove(line->bytes + start, text, added);
    line->length = start + added + tail;
    line->bytes[line->length] = '\0';
    editor->cursor = start + added;
}

void editor_set(Editor *editor, const char *text)
{
    editor_replace(editor, 0, editor->text.length, text);
}

void editor_follow(Editor *editor, const char *text)
{
    if (!text_equal(editor_text(editor), text))
        editor_set(editor, text);
}

/* Whether a byte continues a character, or starts a mark that combines with the one before. */
static bool is_inside(const char *at)
{
    Glyph glyph = {0};
    return (*at & 0xC0) == 0x80 || (ink_next(&at, &glyph) && glyph.cells == 0);
}

static size_t before(const char *text, size_t at)
{
    while (at > 0 && is_inside(text + --at))
        continue;
    return at;
}

static size_t after(const char *text, size_t at)
{
    while (text[at] && is_inside(text + ++at))
        continue;
    return at;
}

static size_t word_before(const char *text, size_t at)
{
    while (at > 0 && text[at - 1] == ' ')
        at--;
    while (at > 0 && text[at - 1] != ' ')
        at--;
    return at;
}

/* Where a verb moves the cursor to, or erases up to. */
static size_t reach(const Editor *editor, Verb verb)
{
    switch (verb) {
    case DO_LEFT:
    case DO_ERASE_BACK:
        return before(editor_text(editor), editor->cursor);
    case DO_RIGHT:
    case DO_ERASE:
        return after(editor_text(editor), editor->cursor);
    case DO_ERASE_WORD:
        return word_before(editor_text(editor), editor->cursor);
    case DO_FIRST:
    case DO_ERASE_TO_START:
        return 0;
    default:
        return editor->text.length;
    }
}

bool editor_press(Editor *editor, Key key)
{
    size_t cursor = editor->cursor;
    if (key.text) {
        /* It may pass the limit once, so that the command refuses it and nothing is cut unseen. */
        if (editor->text.length > LIMIT_LINE)
            return false;
        editor_replace(editor, cursor, cursor, key.text);
        return true;
    }
    const Binding *binding = binding_in(&EDITING_KEYS, key.code);
    if (!binding)
        return false;
    Verb verb = binding->verb;
    size_t target = reach(editor, verb);
    if (verb == DO_LEFT || verb == DO_RIGHT || verb == DO_FIRST || verb == DO_LAST) {
        editor->cursor = target;
        return false;
    }
    if (target < cursor)
        editor_replace(editor, target, cursor, "");
    else
        editor_replace(editor, cursor, target, "");
    return target != cursor;
}

void editor_draw(const Editor *editor, Arena *arena, Rect area)
{
    const char *text = editor_text(editor);
    size_t start = editor->cursor;
    int column = 0;
    while (start > 0) {
        size_t earlier = before(text, start);
        int cells = shown_width(arena_slice(arena, text + earlier, start - earlier));
        if (column + cells >= area.width - 1)
            break;
        column += cells;
        start = earlier;
    }
    draw_text(area, text + start);
    cut_left(&area, column);
    draw_cursor(area);
}
