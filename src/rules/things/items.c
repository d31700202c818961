/* Getting, dropping, using, identifying and correcting things (I1, I8, I9). */
#include <string.h>

#include "luckbook/model/catalogue.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/things.h"
#include "steps.h"

/* "a tarnished ring" is "Mira's tarnished ring". */
static const char *as_owned(const char *name)
{
    static const char *const ARTICLES[] = {"a ", "an ", "the ", "some ",
                                           "A ", "An ", "The ", "Some "};
    for (int i = 0; i < COUNT_OF(ARTICLES); i++)
        if (text_starts_with(name, ARTICLES[i]))
            return name + strlen(ARTICLES[i]);
    return name;
}

static const char *counted(Play *play, const char *name, int count)
{
    return count > 1 ? arena_printf(play->arena, "%s (%d)", name, count) : name;
}

void hint_at_kind(Play *play, const Item *item)
{
    const Figures *figures = &item->figures;
    if (figures->kind || figures->ac || figures->saves || item->charged || item->spell ||
        (!figures->plus && (figures->weight || figures->cost)))
        return;
    const ItemKind *near = kind_suggested(play->arena, item->name);
    size_t digits = strspn(item->name, "0123456789");
    if (digits > 0 && built_in_kind(play->arena, item->name + digits)) {
        remark(play, "A number in a name isn't counted, so that is plain gear. Use --count %.*s.",
               (int)digits, item->name);
        return;
    }
    const char *like = near ? word_quote(play->arena, near->name) : "ITEM";
    bool enchanted = figures->plus || item_text(play->arena, item->name).plus;
    remark(play, "The catalogue has no %s, so it is plain gear. %s", item->name,
           play->by_player ? arena_printf(play->arena, "--like %s would give it figures.", like)
           : enchanted && !near
               ? "For its plus to count, give --like, --damage, --ac or --saves, or use item set."
               : arena_printf(play->arena, "For figures, give --like %s%s, or use item set.", like,
                              near ? "" : " or --damage"));
}

bool add_item(Play *play, Character *holder, Item item)
{
    Item line = item;
    line.count = item.charged ? 1 : item.count;
    for (int put = 0; put < item.count; put += line.count)
        if (!put_item(play, holder, line))
            return false;
    const char *seen = counted(play, item_called(&item), item.count);
    const char *stowed = item.stowed ? ", stowed" : "";
    Entry *entry = record(play, ENTRY_ITEM, holder, NULL, "gets %s%s", seen, stowed);
    entry->topic = item_called(&item);
    if (item.false_name) {
        entry->public_text = entry->text;
        entry->text = arena_printf(play->arena, "%s, which is really %s", entry->text, item.name);
    }
    return true;
}

bool drop_item(Play *play, Character *holder, const Item *item, int count)
{
    Item taken;
    if (!take_item(play, holder, item, item->count == 0 ? 0 : count, &taken))
        return false;
    record(play, ENTRY_ITEM, holder, NULL, "drops %s",
           counted(play, item_called(&taken), taken.count))
        ->concealed |= taken.secret;
    return true;
}

bool item_has_some_left(const Item *item)
{
    return item->charged ? item->charges > 0 : item->count > 0;
}

/* A player can't tell an empty wand from a stick, until it is identified. */
static bool use_charges(Play *play, Character *holder, const Item *item, int count)
{
    if (count > item->charges && play->by_player && item->false_name)
        return refuse(play->error, NULL, "Nothing comes of using %s. Ask the DM.",
                      item->false_name);
    if (count > item->charges)
        return refuse(play->error, "I9",
                      "%s's %s has %d charge%s left (I9). item set recharges it.", holder->name,
                      as_owned(item->name), item->charges, plural(item->charges));
    Item *used = item_to_edit(play, holder, item);
    int left = used->charges -= count;
    Entry *entry = record(play, ENTRY_ITEM, holder, NULL, "uses %s", item_called(item));
    entry->concealed |= item->secret;
    if (item->false_name)
        entry->public_text = entry->text;
    entry->text =
        arena_printf(play->arena, "%s%s%s (%d charge%s left)", entry->text, item->spell ? ": " : "",
                     item->spell ? item->spell : "", left, plural(left));
    return true;
}

bool use_item(Play *play, Character *holder, const Item *item, int count)
{
    if (!require_alive(play, holder, "use anything"))
        return false;
    if (item->charged)
        return use_charges(play, holder, item, count);
    int left = item->count - count;
    if (!use_up_item(play, holder, item, count))
        return false;
    const char *used = counted(play, item_called(item), count);
    Entry *entry =
        left > 0 ? record(play, ENTRY_ITEM, holder, NULL, "uses %s, and has %d left", used, left)
                 : record(play, ENTRY_ITEM, holder, NULL, "uses up %s", used);
    entry->concealed |= item->secret;
    return true;
}

bool identify_item(Play *play, Character *holder, const Item *item)
{
    if (!item->false_name)
        return refuse(play->error, "I8",
                      "%s's %s is not unidentified (I8). The DM's sheet marks what is.",
                      holder->name, as_owned(item->name));
    item_to_edit(play, holder, item)->false_name = NULL;
    record(play, ENTRY_ITEM, holder, "I8", "'s %s is identified as %s", as_owned(item->false_name),
           item->name)
        ->concealed |= item->secret;
    return true;
}

/* Stowing what is equipped puts it aside, and so does making it another sort of thing. */
static void settle_equipped(Character *holder, Item *edited, const Item *was)
{
    if (!was->equipped || (!edited->stowed && edited->figures.category == was->figures.category))
        return;
    Category category = edited->figures.category;
    edited->figures.category = was->figures.category;
    put_away(holder, edited);
    edited->figures.category = category;
}

bool correct_item(Play *play, Character *holder, const Item *item, GivenFigure given)
{
    Item *edited = item_to_edit(play, holder, item);
    if (!give_figures(play, edited, (GivenFigures){&given, 1, 1}))
        return false;
    if (edited->charged && edited->count > 1)
        return bad_input(play->error,
                         "Each charged thing has a line of its own. Add them with item "
                         "add and --charges.");
    settle_equipped(holder, edited, item);
    if (edited->equipped && !text_equal(edited->figures.shield, item->figures.shield))
        take_up(play->tables, holder, edited);
    if (item->equipped && !edited->equipped && !edited->stowed)
        remark(play, "It is another sort of thing now, so equip it again.");
    bool in_plain_sight = edited->count != item->count || edited->stowed != item->stowed;
    bool untold = item->secret || ((item->false_name || edited->false_name) && !in_plain_sight);
    record(play, ENTRY_ITEM, holder, NULL, "'s %s is corrected: %s %s",
           as_owned(untold ? item->name : item_called(item)), text_fold(play->arena, given.word),
           given.value)
        ->concealed |= untold;
    return true;
}
