#include "subjects.h"

#include "arguments.h"

/* One item of the list: a name or, failing that, `party` or a range. */
static bool add_item(Call *call, ReadOne *read_one, const char *item, Subjects *subjects)
{
    Argument argument = {.key = "NAMES", .value = item};
    Call alone = *call;
    alone.arguments = (Arguments){&argument, 1, 1};
    alone.error = &(Error){0};
    Character *one = NULL;
    Characters found = {0};
    if (read_one(&alone, "NAMES", &one)) {
        VEC_PUSH(call->arena, &found, one);
    } else {
        alone.error = call->error;
        subjects->is_list = true;
        if (!arg_characters(&alone, "NAMES", &found))
            return false;
    }
    for (int i = 0; i < found.count; i++)
        if (!characters_include(subjects->named, found.items[i]))
            VEC_PUSH(call->arena, &subjects->named, found.items[i]);
    return true;
}

bool arg_subjects(Call *call, ReadOne *read_one, Subjects *subjects)
{
    Words items = arg(call, "NAMES") ? words_cut(call->arena, arg(call, "NAMES"), ',') : (Words){0};
    *subjects = (Subjects){.is_list = items.count > 1};
    for (int i = 0; i < items.count; i++)
        if (!add_item(call, read_one, items.items[i], subjects))
            return false;
    return true;
}
