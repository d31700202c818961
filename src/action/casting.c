#include "luckbook/action/casting.h"

#include "answers.h"
#include "making.h"

static void ask_if(Arena *arena, Action *action, const char *label, bool wanted)
{
    if (!wanted)
        preset(arena, action, (Preset){label, .left_out = true});
}

Action action_to_cast(const Actor *actor, Arena *arena, const Character *caster,
                      const SpellChoice *choice)
{
    const Spell *spell =
        view_spell_named(arena, actor->console->book, actor->state, caster, choice->spell);
    const Item *source = choice->item ? view_spell_item(arena, caster, choice->item) : NULL;
    SpellNeeds needs = {.targets = ""};
    if (spell)
        needs = view_spell_needs(arena, actor->state, caster, spell, source);

    Action action = to_fill("cast-spell", "On");
    preset(arena, &action, (Preset){"Who", .value = caster->name});
    preset(arena, &action, (Preset){"Spell", .value = choice->spell});
    if (actor->marked.count == 0)
        preset(arena, &action, (Preset){"On", .value = needs.targets});
    preset(arena, &action, (Preset){"From", .value = choice->item, .left_out = !choice->item});
    preset(arena, &action, (Preset){"Free", .value = "yes", .left_out = !choice->free});
    ask_if(arena, &action, "Saved", needs.has_save);
    ask_if(arena, &action, "Save bonus", needs.has_save);
    ask_if(arena, &action, "No save", needs.has_save);
    ask_if(arena, &action, "Lasts", needs.asks_duration);
    ask_if(arena, &action, "Luck", needs.luck.count > 0);
    return action;
}

Words luck_for_spell(const Actor *actor, Arena *scratch, const Filling *filling)
{
    const Character *caster =
        command_character(scratch, actor->state, answer_value(scratch, filling->answers.items));
    const char *name =
        answer_value(scratch, &filling->answers.items[filling_place(filling, "Spell")]);
    const Spell *spell =
        caster ? view_spell_named(scratch, actor->console->book, actor->state, caster, name) : NULL;
    if (!spell)
        return (Words){0};
    return words_copy(filling->arena,
                      view_spell_needs(scratch, actor->state, caster, spell, NULL).luck);
}
