/* The JSON of skills and proficiencies. */
#include "json.h"
#include "luckbook/rules/training.h"

static json_t *figures_json(Arena *arena, const Tables *tables, const Character *character)
{
    json_t *skills = json_object();
    Tests tests = tests_open_to(arena, tables, character);
    for (int i = 0; i < tests.count; i++) {
        Test test = tests.items[i];
        if (test.kind != TEST_SKILL && test.kind != TEST_PROFICIENCY)
            continue;
        int figure = test_sum(TOTAL_ONLY, tables, character, test).total;
        json_object_set_new(skills, text_fold(arena, test_word(character, test)),
                            number_or_null(figure != UNKNOWN_SCORE, figure));
    }
    return skills;
}

static json_t *proficiency_json(const Proficiency *learned)
{
    return json_pack("{ss sb sb ss? si}", "name", learned->name, "weapon", learned->weapon,
                     "specialist", learned->specialist, "ability",
                     learned->weapon ? NULL : ABILITY_WORDS[learned->ability], "modifier",
                     learned->modifier);
}

static json_t *slots_json(const Tables *tables, const Character *character, SlotKind kind)
{
    int used = slots_used(tables, character, kind);
    return json_pack("{si si}", "used", used, "free",
                     slots_sum(TOTAL_ONLY, tables, character, kind).total - used);
}

json_t *skills_json(Arena *arena, const Tables *tables, const Character *character)
{
    json_t *proficiencies = json_array();
    for (int i = 0; i < character->proficiencies.count; i++)
        json_array_append_new(proficiencies, proficiency_json(&character->proficiencies.items[i]));
    return json_pack("{so si so s{so so}}", "skills", figures_json(arena, tables, character),
                     "skill_points", skill_points_waiting(tables, character), "proficiencies",
                     proficiencies, "proficiency_slots", "weapon",
                     slots_json(tables, character, SLOTS_WEAPON), "other",
                     slots_json(tables, character, SLOTS_OTHER));
}
