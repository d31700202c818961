/* Finding a command by its name. */
#include <ctype.h>
#include <string.h>

#include "luckbook/command/command.h"
#include "seats.h"
#include "table.h"

const CommandGroup *const COMMAND_GROUPS[] = {
    &CAMPAIGN_COMMANDS,
    &CHARACTER_COMMANDS,
    &LIFE_COMMANDS,
    &LUCK_COMMANDS,
    &SHEET_COMMANDS,
    &THING_COMMANDS,
    &TREASURE_COMMANDS,
    &SKILL_COMMANDS,
    &SPELL_LIBRARY_COMMANDS,
    &DAILY_SPELL_COMMANDS,
    &CASTING_COMMANDS,
    &TIME_COMMANDS,
    &DUNGEON_COMMANDS,
    &RANDOM_TABLE_COMMANDS,
    &BESTIARY_COMMANDS,
    &ENCOUNTER_COMMANDS,
    &FIGHT_COMMANDS,
    &ROLL_COMMANDS,
    &EFFECT_COMMANDS,
    &SHIELD_COMMANDS,
    &ADEPT_COMMANDS,
    &SKIRMISH_COMMANDS,
    &PLAYER_COMMANDS,
    &SERVER_COMMANDS,
    &LEDGER_COMMANDS,
    &HISTORY_COMMANDS,
    &REPORT_COMMANDS,
    &TRANSFER_COMMANDS,
    &RULES_COMMANDS,
    &GLANCE_COMMANDS,
    NULL,
};

/* What follows `word` in a name, or NULL if the name doesn't start with it. */
static const char *after_word(const char *name, const char *word)
{
    size_t length = 0;
    for (; name[length] && name[length] != ' '; length++)
        if (name[length] != tolower((unsigned char)word[length]))
            return NULL;
    if (word[length])
        return NULL;
    return name[length] ? name + length + 1 : "";
}

static int words_naming(const Command *command, Words words)
{
    const char *rest = command->name;
    int length = 0;
    while (rest && *rest && length < words.count)
        rest = after_word(rest, words.items[length++]);
    return rest && !*rest ? length : 0;
}

const Command *command_find(Words words, int *length)
{
    const Command *found = NULL;
    *length = 0;
    for (const CommandGroup *const *group = COMMAND_GROUPS; *group; group++) {
        for (int i = 0; i < (*group)->commands.count; i++) {
            int naming = words_naming(&(*group)->commands.items[i], words);
            if (naming > *length) {
                *length = naming;
                found = &(*group)->commands.items[i];
            }
        }
    }
    return found;
}

Words command_next_words(Arena *arena, SeatKind seat, const char *first)
{
    Words next = {0};
    for (const CommandGroup *const *group = COMMAND_GROUPS; *group; group++) {
        for (int i = 0; i < (*group)->commands.count; i++) {
            const char *name = (*group)->commands.items[i].name;
            const char *rest = first ? after_word(name, first) : name;
            const char *word = rest ? arena_slice(arena, rest, strcspn(rest, " ")) : "";
            if (*word && words_index(next, word) < 0 &&
                seat_may_give(&(*group)->commands.items[i], seat))
                VEC_PUSH(arena, &next, word);
        }
    }
    return next;
}

bool command_unknown(Arena *arena, SeatKind seat, Words words, Error *error)
{
    const char *first = words.count > 0 ? words.items[0] : "";
    Words second = command_next_words(arena, seat, first);
    if (second.count == 0)
        return bad_input(error, "There is no command \"%s\".%s `help` lists them.",
                         text_excerpt(arena, first),
                         words_suggest(arena, command_next_words(arena, seat, NULL), first));
    return bad_input(error, "%s must be followed by one of: %s.%s", first,
                     words_join(arena, second, ", "),
                     words.count > 1 ? words_suggest(arena, second, words.items[1]) : "");
}
