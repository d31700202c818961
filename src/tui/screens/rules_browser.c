/* The rules and this campaign's settings: to search, to read and to change. */
#include "luckbook/view/rulebook.h"
#include "luckbook/view/settings.h"
#include "tui/overlays/picker.h"

enum { WIDEST_VALUE = 12 };

static void show_rule(App *app, const char *id)
{
    app_send(app, words_from(&app->scratch, (const char *const[]){"rules", "show", id, NULL}),
             NULL);
}

/* The browser stays open underneath, so that Esc goes back to the search. */
static void take_choice(App *app, Layer *picker, const Choice *choice, bool by_form)
{
    (void)picker, (void)by_form;
    const SettingRow *setting = choice->value;
    if (!setting || !command_is_open_to("rules set", app->console->seat)) {
        show_rule(app, choice->name);
        return;
    }
    app_take(app, action_to_change(&app->scratch, setting), NULL);
}

static void offer_choices(App *app, Layer *picker)
{
    Arena *arena = &picker->cache;
    Choices *choices = &picker_offer(picker)->choices;
    Rulebook book = rulebook_in_play(arena, &app->state->tables);
    for (const RuleText *rule = book.items; rule < book.items + book.count; rule++)
        VEC_PUSH(arena, choices,
                 (Choice){rule->id, rule->part, NULL,
                          ink_strip(arena, words_join(arena, rule->paragraphs, " ")),
                          .value = NULL});

    SettingRows settings = view_settings(arena, &app->state->tables);
    for (SettingRow *row = settings.items; row < settings.items + settings.count; row++)
        VEC_PUSH(arena, choices,
                 (Choice){row->key, "SETTINGS", ink_clip(arena, row->shown, WIDEST_VALUE),
                          row->about, .value = row});
}

void rules_browser_open(App *app)
{
    Layer *picker = picker_open(app);
    *picker_offer(picker) = (Offer){.title = "Rules and settings",
                                    .take = take_choice,
                                    .refill = offer_choices,
                                    .is_prose = true};
    offer_choices(app, picker);
}

void app_cite(App *app, const char *rule)
{
    snprintf(app->cited, sizeof app->cited, "%s", rule ? rule : "");
}

const char *with_citation(App *app, const char *refusal)
{
    const char *rule = rule_cited_in(&app->scratch, refusal);
    return rule ? arena_printf(&app->scratch, "%s" DIM " Ctrl-G shows the rule.", refusal)
                : refusal;
}

void cited_rule_open(App *app)
{
    if (!app->state)
        return;
    if (*app->cited)
        show_rule(app, arena_text(&app->scratch, app->cited));
    else
        rules_browser_open(app);
}
