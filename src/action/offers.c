#include "luckbook/action/offers.h"

#include "luckbook/action/preview.h"
#include "luckbook/action/requests.h"
#include "making.h"

static bool is_asked_for(OwnRequests requests, const char *use)
{
    for (int i = 0; i < requests.count; i++)
        if (text_equal(requests.items[i]->use, use))
            return true;
    return false;
}

OffersView offers_to(const Actor *actor, Arena *arena)
{
    const Character *own = actor_own(actor);
    OwnRequests asked = own_requests(actor, arena);
    OffersView view = view_offers(arena, actor->state, own);
    int kept = 0;
    for (int i = 0; i < view.rows.count; i++) {
        OfferRow row = view.rows.items[i];
        if (!own || !is_asked_for(asked, row.answer))
            view.rows.items[kept++] = row;
    }
    view.rows.count = kept;
    return view;
}

const char *first_offer_identity(const Actor *actor, Arena *arena)
{
    OffersView view = offers_to(actor, arena);
    if (view.rows.count == 0)
        return "";
    const OfferRow *row = &view.rows.items[0];
    return arena_printf(arena, "%d %s %s", row->serial, row->answer, row->name);
}

static Action form_for(Arena *arena, const OfferRow *row)
{
    static const char *const FORMS[] = {[OFFER_LUCK] = "answer",
                                        [OFFER_SHIELD] = "shield-roll",
                                        [OFFER_LAND] = "land",
                                        [OFFER_SAVE] = "save"};
    Action action = to_fill(FORMS[row->kind], row->needs_damage ? "Damage" : "Table rolled");
    preset(arena, &action, (Preset){"Who", .value = row->name});
    if (row->kind == OFFER_LUCK)
        preset(arena, &action, (Preset){"Use", .value = row->answer});
    if (row->kind == OFFER_SAVE) {
        preset(arena, &action, (Preset){"Against", .value = "spell"});
        preset(arena, &action, (Preset){"Luck", .value = row->answer});
    }
    if (row->burn > 0)
        preset(arena, &action, (Preset){"Burn Life", .value = "yes"});
    if (row->needs_damage)
        preset(arena, &action, (Preset){"Damage", .needed = true});
    return action;
}

/* Whatever rolls dice or burns Life goes by its form, which then needs only to be sent. */
Action action_to_take_offer(const Actor *actor, Arena *arena, const OfferRow *row, bool by_form)
{
    Words spend = WORDS(arena, "luck", "spend", "--", row->name, row->answer);
    if (by_form || row->kind != OFFER_LUCK || row->burn > 0 || row->needs_damage ||
        preview_command(actor, arena, spend).unrolled.count > 0)
        return form_for(arena, row);
    return to_run(spend);
}

Action action_to_spend(Arena *arena, const char *spender, const LuckChoice *use, bool by_form)
{
    /* The form warns of a waste before it is paid. */
    if (by_form || use->cost == 0 || use->wasted) {
        Action action = to_fill("spend", use->cost == 0 ? "Cost" : "Note");
        preset(arena, &action, (Preset){"Who", .value = spender});
        preset(arena, &action, (Preset){"Use", .value = use->use});
        return action;
    }
    Words words = WORDS(arena, "luck", "spend", spender, use->use);
    if (use->payable && use->burn > 0)
        return to_confirm_burning(arena, use->burn, words_with_option(arena, words, "--burn"));
    return to_run(words);
}
