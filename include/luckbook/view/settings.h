/* The campaign's settings, to browse. */
#ifndef LUCKBOOK_VIEW_SETTINGS_H
#define LUCKBOOK_VIEW_SETTINGS_H

#include "luckbook/model/state.h"

typedef struct {
    const char *key, *value; /* as `rules set` takes them; not inked */
    const char *shown;       /* the value, starred if it is a house rule */
    const char *about;       /* "Luck that it costs (K5); a house rule" */
    const char *hint;        /* "Luck that it costs (K5); usually 3" */
} SettingRow;

typedef VEC(SettingRow) SettingRows;

SettingRows view_settings(Arena *arena, const Tables *tables);

#endif
