/* What many rules demand before they do anything. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/rules/play.h"

bool require_alive(Play *play, const Character *character, const char *deed)
{
    return !character->dead ||
           refuse(play->error, "H6", "%s is dead, and can't %s (H6). %s", character->name, deed,
                  play->by_player    ? "If the death was a mistake, tell the DM."
                  : character->final ? "If the death was a mistake, undo it."
                                     : "Use raise first, or undo the death.");
}

bool require_label(Play *play, const char *name)
{
    return (name && *name && text_code_points(name) <= LIMIT_LABEL) ||
           bad_input(play->error,
                     "Give it a name of 1 to %d characters. Longer text fits in --note.",
                     LIMIT_LABEL);
}

bool require_good_name(Play *play, const char *name)
{
    const char *key = text_fold(play->arena, name);
    if (!*key)
        return bad_input(play->error, "A name can't be empty.");
    if (text_code_points(name) > LIMIT_NAME)
        return bad_input(play->error,
                         "A name can have at most %d characters, and this one has %d. Shorten it.",
                         LIMIT_NAME, text_code_points(name));
    if (strchr(key, ',') || text_has_controls(name))
        return bad_input(play->error, "A name can't hold a comma or a control character, since "
                                      "commas make lists. Leave it out.");
    return true;
}
