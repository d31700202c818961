#include "luckbook/rules/house.h"

#include "luckbook/base/ink.h"
#include "luckbook/view/settings.h"

static SettingRow setting_row(Arena *arena, const Setting *setting)
{
    bool changed = setting_is_changed(setting);
    bool has_usual = setting->usual && *setting->usual;
    const char *about = arena_printf(arena, "%s (%s)", setting->field->about, setting->field->rule);
    return (SettingRow){
        .key = setting->key,
        .value = arena_text(arena, setting->value),
        .shown = arena_printf(arena, "%s%s", changed ? WARN "*" : STRONG, setting->value),
        .about = changed ? arena_printf(arena, "%s; a house rule", about) : about,
        .hint = has_usual ? arena_printf(arena, "%s; usually %s", about, setting->usual) : about,
    };
}

SettingRows view_settings(Arena *arena, const Tables *tables)
{
    Settings settings = settings_in_play(arena, tables);
    SettingRows rows = {0};
    for (int i = 0; i < settings.count; i++)
        VEC_PUSH(arena, &rows, setting_row(arena, &settings.items[i]));
    return rows;
}
