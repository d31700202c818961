/* A number with the parts that make it up, and its words. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/sheet.h"

Sum sum_from(Arena *words, int value, const char *format, ...)
{
    Sum sum = {.words = words, .total = value};
    if (words) {
        va_list arguments;
        va_start(arguments, format);
        sum.start = arena_vprintf(words, format, arguments);
        va_end(arguments);
    }
    return sum;
}

void sum_add_part(Sum *sum, Part part)
{
    if (part.amount == 0)
        return;
    sum->total = clamp_int(sum->total + part.amount, -LIMIT_TOTAL, LIMIT_TOTAL);
    if (sum->words)
        LIST_APPEND(sum->words, &sum->parts, &part);
}

void sum_add(Sum *sum, const char *label, int amount)
{
    sum_add_part(sum, (Part){label, amount, PART_SIGNED});
}

void sum_subtract(Sum *sum, Sum bonus, PartStyle style)
{
    sum->total = clamp_int(sum->total - bonus.total, -LIMIT_TOTAL, LIMIT_TOTAL);
    for (int i = 0; i < bonus.parts.count; i++) {
        Part part = {bonus.parts.items[i].label, -bonus.parts.items[i].amount, style};
        LIST_APPEND(bonus.words, &sum->parts, &part);
    }
}

static void add_words(Text *text, Part part, bool after_its_like)
{
    switch (part.style) {
    case PART_SIGNED:
        text_join(text, ", ", "%s %+d", part.label, part.amount);
        break;
    case PART_BONUS:
        text_join(text, after_its_like ? ", " : ", with ", "%s %+d", part.label, part.amount);
        break;
    case PART_AS:
        text_join(text, ", ", "%+d as %s", part.amount, part.label);
        break;
    case PART_LOSS:
        text_join(text, "; ", "%d %s", -part.amount, part.label);
        break;
    }
}

const char *sum_text(Sum sum)
{
    Text text = {.arena = sum.words};
    if (sum.start)
        text_add(&text, "%s", sum.start);
    const Part *parts = sum.parts.items;
    const Part *last = NULL;
    for (int i = 0; i < sum.parts.count; i++) {
        /* A secret effect, on a seat's sheet: the other parts would give it away by not adding up.
         */
        if (!*parts[i].label)
            return "";
        Part written = parts[i];
        if (sum.mirrored)
            written.amount = -written.amount;
        add_words(&text, written, last && last->style == written.style);
        last = &parts[i];
    }
    return text_string(&text);
}
