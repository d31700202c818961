#include "luckbook/view/skills.h"

#include "luckbook/rules/training.h"

Words view_checks(Arena *arena, const Tables *tables, const Character *character)
{
    static const Character ANYBODY;
    const Character *whose = character ? character : &ANYBODY;
    Tests tests = tests_open_to(arena, tables, whose);
    Words words = {0};
    for (int i = 0; i < tests.count; i++)
        words_add_once(arena, &words, test_word(whose, tests.items[i]));
    for (int i = 0; !character && i < SKILL_COUNT; i++)
        words_add_once(arena, &words, SKILL_WORDS[i]);
    for (int i = 0; !character && tables->parts.abilities && i < FEAT_COUNT; i++)
        words_add_once(arena, &words, FEAT_WORDS[i]);
    return words;
}

Occasion view_occasion_of_check(const char *word)
{
    for (int i = 0; i < FEAT_COUNT; i++)
        if (text_equal(FEAT_WORDS[i], word))
            return OCCASION_FEAT;
    return OCCASION_CHECK;
}

Words view_proficiencies(Arena *arena, const Character *character)
{
    Words names = {0};
    for (int i = 0; character && i < character->proficiencies.count; i++)
        words_add_once(arena, &names, character->proficiencies.items[i].name);
    return names;
}

Words view_weapon_kinds(Arena *arena, const Character *character)
{
    Words names = {0};
    for (int i = 0; character && i < gear_of(character).count; i++) {
        const Item *item = &gear_of(character).items[i];
        if (item_is_weapon(item))
            words_add_once(arena, &names, item->figures.kind ? item->figures.kind : item->name);
    }
    for (int i = 0; i < BUILT_IN_ITEMS.count; i++)
        if (item_is_weapon(&(Item){.figures = BUILT_IN_ITEMS.items[i].figures}))
            words_add_once(arena, &names, BUILT_IN_ITEMS.items[i].name);
    return names;
}
