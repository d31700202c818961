/* The forms that are opened with something already known. */
#include "luckbook/action/casting.h"
#include "making.h"

static Action to_correct(Arena *arena, const SheetRow *row)
{
    if (!row->field)
        return to_refuse("That row follows from play, and can't be set.");
    Action action = to_fill(row->edit == EDIT_TEXT ? "write" : "set", "Value");
    preset(arena, &action, (Preset){"What", .value = row->field});
    preset(arena, &action, (Preset){"Value", .value = row->field_value ? row->field_value : ""});
    return action;
}

static const struct {
    const char *deed; /* in one word */
    const char *form;
    const char *subject, *focus; /* the fields for what the row names, and for the cursor */
} EDITS[] = {
    [EDIT_ADD_ITEM] = {"add", .form = "item-add"},
    [EDIT_DROP_ITEM] = {"drop", "item-drop", "Item", "How many"},
    [EDIT_COINS] = {"edit", "gold", .focus = "Gold"},
    [EDIT_TAKE_FROM_STASH] = {"take", "item-give", "Item", "To"},
    [EDIT_EQUIP] = {"equip", "equip", "Item", "Item"},
    [EDIT_UNEQUIP] = {"unequip", "unequip", "Item", "Item"},
    [EDIT_USE_ITEM] = {"use", "item-use", "Item", "How many"},
    [EDIT_ADD_FEAT] = {"add", .form = "feat-add"},
    [EDIT_DROP_FEAT] = {"drop", "feat-drop", "Feat", "Feat"},
    [EDIT_DAMAGE_ABILITY] = {"damage", "ability-damage", "Ability", "Points"},
    [EDIT_RESTORE_ABILITY] = {"restore", "ability-restore", "Ability", "Ability"},
    [EDIT_SPEND_MANA] = {"spend", .form = "mana-cast"},
    [EDIT_BUY] = {"buy", .form = "buy"},
    [EDIT_SENSE] = {"roll", .form = "field-sense"},
    [EDIT_STEALTH] = {"roll", .form = "field-stealth"},
    [EDIT_READ] = {"read", .form = "field-read"},
    [EDIT_CHOOSE] = {"choose", .form = "adept-choose"},
    [EDIT_WORK_EFFECT] = {"work", "adept-effect", "Effect level", "Spell"},
    [EDIT_BORROW] = {"borrow", .form = "adept-effect"},
    [EDIT_SINK] = {"sink", .form = "adept-sink"},
    [EDIT_STEAL] = {"steal", .form = "adept-steal"},
    [EDIT_LEND] = {"lend", .form = "adept-lend"},
    [EDIT_HEAL_OR_DISRUPT] = {"heal", .form = "adept-heal"},
    [EDIT_POWER] = {"use", "adept-power", "Power", "Cost"},
    [EDIT_MAKE_CHARM] = {"make", .form = "charm-make"},
    [EDIT_ATTACK] = {"attack", "attack", "Weapon", "Target"},
    [EDIT_USE_CHARM] = {"work", "charm-use", "Charm", "On"},
    [EDIT_ROLL_SKILL] = {"roll", "check", "What", "Table rolled"},
    [EDIT_RAISE_SKILL] = {"raise", .form = "skill-raise"},
    [EDIT_ADD_SKILL] = {"add", .form = "skill-add"},
    [EDIT_LEARN_SKILL] = {"learn", .form = "skill-learn"},
    [EDIT_DROP_SKILL] = {"drop", "skill-drop", "Proficiency", "Proficiency"},
    [EDIT_CAST] = {"cast", .form = "cast-spell"},
    [EDIT_PREPARE] = {"prepare", .form = "spell-prepare"},
    [EDIT_MEMORIZE] = {"memorize", .form = "spell-memorize"},
    [EDIT_LEARN_SPELL] = {"learn", .form = "spell-learn"},
    [EDIT_TURN_UNDEAD] = {"turn", .form = "turn"},
};

static bool has_form(const SheetRow *row)
{
    return (int)row->edit < COUNT_OF(EDITS) && EDITS[row->edit].form;
}

const char *deed_of_row(const SheetRow *row)
{
    return has_form(row) ? EDITS[row->edit].deed : "edit";
}

/* It has no spell unless the row casts one. A seat that can't cast still uses its things. */
static SpellChoice spell_of_row(const Actor *actor, Arena *arena, const Character *owner,
                                const SheetRow *row)
{
    if (row->edit == EDIT_CAST)
        return (SpellChoice){.spell = row->field_value};
    if (row->edit != EDIT_USE_ITEM || !command_is_open_to("cast", actor->console->seat))
        return (SpellChoice){0};
    const Item *item = view_spell_item(arena, owner, row->field_value);
    return (SpellChoice){.spell = item ? item->spell : NULL, .item = row->field_value};
}

Action action_to_edit(const Actor *actor, Arena *arena, const SheetRow *row)
{
    const Character *owner = state_character(actor->state, actor->selected->id);
    SpellChoice casting = spell_of_row(actor, arena, owner, row);
    if (casting.spell)
        return action_to_cast(actor, arena, owner, &casting);
    if (!has_form(row))
        return to_correct(arena, row);
    Action action = to_fill(EDITS[row->edit].form, EDITS[row->edit].focus);
    if (row->edit == EDIT_COINS || row->edit == EDIT_TAKE_FROM_STASH)
        preset(arena, &action, (Preset){"Who", .value = "stash"});
    if (EDITS[row->edit].subject)
        preset(arena, &action, (Preset){EDITS[row->edit].subject, .value = row->field_value});
    return action;
}

Action action_to_change(Arena *arena, const SettingRow *setting)
{
    Action action = to_fill("setting", "Value");
    preset(arena, &action, (Preset){"Key", .value = setting->key});
    preset(arena, &action,
           (Preset){"Value", setting->value, .hint = ink_strip(arena, setting->hint)});
    return action;
}

Action action_to_start_or_end_session(const Actor *actor)
{
    return to_fill(actor->party->session ? "end-session" : "start-session", NULL);
}

Action action_to_record_blow(const Actor *actor, Arena *arena)
{
    const Character *dealer =
        actor->selected ? state_character(actor->state, actor->selected->id) : NULL;
    if (dealer && specials_of(arena, &dealer->traits).riders.count > 0)
        return to_fill("special-blow", NULL);
    Action action = to_fill("blow", NULL);
    int drains = dealer ? dealer->drains : 0;
    if (drains > 0)
        preset(arena, &action, (Preset){"Drains", .value = arena_printf(arena, "%d", drains)});
    return action;
}

Action action_to_blast(const Actor *actor)
{
    return to_fill("blast", actor->marked.count > 0 ? "Damage" : NULL);
}

Action action_to_add_monsters(const Actor *actor, Arena *arena)
{
    Action action = to_fill("monster", NULL);
    if (actor->party->round > 0)
        preset(arena, &action, (Preset){"Joins fight", .value = "yes"});
    return action;
}

Action action_to_set_initiative(Arena *arena, Words names, const char *roll)
{
    return to_run(WORDS(arena, "initiative", "--", words_join(arena, names, ","), roll));
}
