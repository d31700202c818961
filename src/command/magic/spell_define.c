/* `spell define`: from its options, or a spreadsheet's cells, to a spell. */
#include <string.h>

#include "command/parse/arguments.h"
#include "command/spreadsheet/parts.h"
#include "library.h"
#include "luckbook/base/typing.h"
#include "luckbook/book/spells.h"
#include "luckbook/rules/spells.h"

bool arg_spell_list(Call *call, SpellList *list)
{
    static const char *const CASTERS[] = {
        [SPELLS_WIZARD] = "wizard wizards w wiz mage magicuser mu illusionist bard arcane",
        [SPELLS_PRIEST] = "priest priests p cleric clerical druid paladin ranger divine",
    };
    const char *typed = arg(call, "--class");
    if (!typed)
        return true;
    for (*list = SPELLS_WIZARD; *list < SPELL_LIST_COUNT; ++*list)
        if (is_among(CASTERS[*list], bare_heading(call->arena, typed)))
            return true;
    int index = 0;
    bool chosen = words_choose(call->arena, words_from(call->arena, SPELL_LIST_WORDS), "class",
                               typed, &index, call->error);
    *list = (SpellList)index;
    return chosen;
}

/* Of "negates or half", which is the table's to judge, the first is the usual case. */
static bool arg_spell_save(Call *call, SpellSave *save)
{
    static const char *const PRINTED[] = {
        [SPELL_SAVE_NONE] = "none no nil na",
        [SPELL_SAVE_HALF] = "half 12 ½ halves halfdamage noneorhalf noneor12",
        [SPELL_SAVE_NEGATES] = "negates neg negate yes negatesorhalf negor12",
        [SPELL_SAVE_SPECIAL] = "special spec noneorspecial",
    };
    const char *typed = arg(call, "--save");
    if (!typed)
        return true;
    const char *bare = bare_heading(call->arena, typed);
    int index = 0;
    while (*bare && index < COUNT_OF(PRINTED) && !is_among(PRINTED[index], bare))
        index++;
    if (index == COUNT_OF(PRINTED) &&
        !words_choose(call->arena, words_from(call->arena, SPELL_SAVE_WORDS), "save", typed, &index,
                      call->error))
        return false;
    *save = (SpellSave)index;
    return true;
}

static const char *lower_case(Call *call, const char *text)
{
    return text ? text_trim(call->arena, text_plain(call->arena, text_fold(call->arena, text)))
                : NULL;
}

static void arg_texts(Call *call, Spell *spell)
{
    const struct {
        const char *option, **member;
        bool is_name;
    } texts[] = {
        {"--school", &spell->school, true},
        {"--sphere", &spell->sphere, true},
        {"--casting-time", &spell->casting_time, false},
        {"--duration", &spell->duration, false},
        {"--damage", &spell->damage, false},
        {"--healing", &spell->healing, false},
        {"--reverses", &spell->reverses, true},
        {"--aliases", &spell->aliases, true},
        {"--notes", &spell->notes, false},
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const char *text = arg_text(call, texts[i].option);
        if (arg(call, texts[i].option))
            *texts[i].member = texts[i].is_name ? lower_case(call, text) : text;
    }
}

static bool define_from(Call *call, Spell spell)
{
    arg_texts(call, &spell);
    return arg_int(call, "--level", 1, HIGHEST_SPELL_LEVEL, &spell.level) &&
           arg_spell_save(call, &spell.save) && define_spell(call->play, spell);
}

static bool gives_only_notes(const Call *call)
{
    for (int i = 0; i < call->arguments.count; i++) {
        const Argument *option = &call->arguments.items[i];
        if (option->is_option && option->value && !option->shared &&
            !text_equal(option->key, "--notes"))
            return false;
    }
    return true;
}

/* With a level or a model it may be new, and then only its very name is another spell's. */
static bool read_name(Call *call, SpellList list, const char **name)
{
    *name = lower_case(call, arg(call, "SPELL"));
    if (!arg(call, "--level") && !arg(call, "--like")) {
        if (!book_load_spell(call->book, call->state, *name, call->error))
            return false;
        const Spell *known = spell_find(call->state, *name, list);
        *name = known ? known->name : *name;
    }
    for (SpellList each = SPELLS_WIZARD; each < SPELL_LIST_COUNT; each++)
        if (!book_load_library(call->book, call->state, &SPELL_SHAPE,
                               spell_key(call->arena, each, *name), call->error))
            return false;
    return true;
}

static bool define_like(Call *call, const char *name, SpellList list)
{
    const Spell *model =
        book_spell(call->book, call->state, arg(call, "--like"), list, call->error);
    if (!model)
        return false;
    Spell spell = *model;
    spell.list = arg(call, "--class") ? list : model->list;
    const Spell *known = spell_named(call->state, spell.list, name);
    spell.name = known ? known->name : name;
    spell.reverses = known ? known->reverses : NULL;
    spell.aliases = known ? known->aliases : NULL;
    spell.notes = known ? known->notes : NULL;
    return define_from(call, spell);
}

static bool define_new(Call *call, const char *name, SpellList list)
{
    if (arg(call, "--class") && arg(call, "--level"))
        return define_from(call, (Spell){.name = name, .list = list});
    return bad_input(
        call->error,
        "\"%s\" would be a new spell, so give its class (wizard or priest) and its "
        "level.%s",
        text_excerpt(call->arena, name),
        spell_find(call->state, name, list) ? "" : spell_suggestion(call->state, name, list));
}

static bool define(Call *call)
{
    SpellList list = SPELLS_WIZARD;
    const char *name = NULL;
    if (!arg_spell_list(call, &list) || !read_name(call, list, &name))
        return false;
    if (arg(call, "--like"))
        return define_like(call, name, list);
    const Spell *known = spell_named(call->state, list, name);
    const Spell *priests =
        arg(call, "--class") ? NULL : spell_named(call->state, SPELLS_PRIEST, name);
    if (!known && !priests)
        return define_new(call, name, list);
    if (known && priests && !gives_only_notes(call))
        return bad_input(call->error, "Both wizards and priests have %s. Give its class.",
                         known->name);
    return (!known || define_from(call, *known)) && (!priests || define_from(call, *priests));
}

bool run_spell_define(Call *call)
{
    if (!define(call))
        return false;
    if (call->play->entries.count == 0)
        remark(call->play, "The spell is like that already.");
    return true;
}
