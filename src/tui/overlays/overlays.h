/* Ways to open what floats above a screen, and to send commands from it. */
#ifndef LUCKBOOK_TUI_OVERLAYS_OVERLAYS_H
#define LUCKBOOK_TUI_OVERLAYS_OVERLAYS_H

#include "luckbook/action/action.h"
#include "luckbook/action/preview.h"
#include "luckbook/view/shelves.h"
#include "tui/app.h"

/* Runs a command, asking first if it needs --yes. `origin`, if not NULL, is the overlay that it
 * came from: that closes on success, and otherwise stays as it was typed. */
void app_send(App *app, Words words, Layer *origin);
/* The same for any action. A form takes the place of `origin`. */
void app_take(App *app, Action action, Layer *origin);
void question_open(App *app, const char *question, Words words, Layer *origin);
/* These two only complain if the form needs a character and nobody is in play. */
void form_open(App *app, const char *name);
void form_show(App *app, const Opening *opening);

const char *inked_phrase(Arena *arena, Phrase phrase);
/* Wrapped for drawing. */
Words preview_lines(App *app, const Preview *preview, int width);

/* `text` is inked, with a line feed after each line. */
void pager_open(App *app, const char *title, const char *text);
/* How wide a line may be if the pager is not to wrap it. */
int pager_text_width(const App *app);
/* Of that session or, given 0, of the campaign. */
void charts_open(App *app, int session);
/* The selected character's. */
void statement_show(App *app);
void help_open(App *app);
void prompt_open(App *app);
void luck_picker_open(App *app);
void weapon_picker_open(App *app);
void spell_picker_open(App *app);
const char *luck_price(Arena *arena, int cost, int burn);
/* Cuts the rows that it needs, if any, off the bottom of `area`: none where its keys don't work. */
void offers_draw(App *app, Rect *area);
void offer_take_first(App *app);
void offers_open(App *app);
void creation_open(App *app);
void daily_list_open(App *app, const Character *caster);
void preparation_open(App *app);
/* Shows what a paste is understood as. `origin` is the shelf or the form that it fell into. */
void paste_open(App *app, const char *text, Shelf shelf, Layer *origin);
void phones_open(App *app);
void menu_open(App *app);
void finder_open(App *app);
void rules_browser_open(App *app);
/* While a frame is drawn, the last rule that is cited becomes the one for cited_rule_open. */
void app_cite(App *app, const char *rule);
void cited_rule_open(App *app);
/* Adds the key that shows its rule, if it names one. */
const char *with_citation(App *app, const char *refusal);

#endif
