/* Under a fight's order: the selected fighter's weapon, and all that a monster brings besides. */
#include "tui/overlays/overlays.h"
#include "tui/screens/fight.h"

static const char *arms_text(Arena *arena, const FightRow *row)
{
    if (row->who.condition || row->who.dead)
        return "";
    if (*row->spells)
        return arena_printf(arena, STRONG "%s" PLAIN "  %s%s%s", row->who.name, row->attacks,
                            *row->attacks ? DIM " · " PLAIN : "", row->spells);
    Text text = {.arena = arena};
    text_add(&text, STRONG "%s" PLAIN "  %s" DIM " · " PLAIN "THAC0 %d", row->who.name,
             *row->attacks ? row->attacks : DIM "no weapon in hand", row->thac0);
    if (row->attacks_left == 0)
        text_add(&text, DIM " · no attack left");
    else if (row->attacks_left > 0)
        text_add(&text, DIM " · " GOOD "%d attack%s left", row->attacks_left,
                 row->attacks_left == 1 ? "" : "s");
    return text_string(&text);
}

static Briefing briefing_of(App *app, const FightRow *fighter)
{
    return view_briefing(&app->scratch, app->state, state_character(app->state, fighter->who.id));
}

Words briefing_lines(App *app, const FightRow *fighter, int width)
{
    Arena *arena = &app->scratch;
    Briefing briefing = briefing_of(app, fighter);
    const char *arms = arms_text(arena, fighter);
    Words lines = {0};
    if (!*briefing.figures) {
        VEC_PUSH(arena, &lines, arms);
        return lines;
    }
    const char *head = arena_printf(arena, "%s" DIM " · " PLAIN "%s", arms, briefing.figures);
    bool roomy = shown_width(head) <= width;
    add_wrapped(arena, &lines, roomy ? head : arms, width);
    Text rest = {.arena = arena};
    text_add(&rest, "%s", roomy ? "" : briefing.figures);
    if (*briefing.specials)
        text_join(&rest, DIM " · " PLAIN, "%s", briefing.specials);
    if (rest.length > 0)
        add_wrapped(arena, &lines, text_string(&rest), width);
    if (*briefing.notes)
        add_wrapped(arena, &lines, briefing.notes, width);
    return lines;
}

static void draw_arms_key(App *app, Rect row, const FightRow *fighter, const char *arms)
{
    bool casts = *fighter->spells && app->console->seat == SEAT_DM;
    const char *key = casts ? STRONG " z" DIM " cast" : STRONG " W" DIM " weapon";
    bool his = app->console->seat == SEAT_DM || fighter->who.id == app_seat(app).character;
    if (his && (casts || !fighter->who.npc) && *arms &&
        binding_of(app_keyholder(app), &FIGHT_SCREEN, 'W') &&
        shown_width(arms) + shown_width(key) < row.width)
        draw_right(row, key);
}

void draw_briefing(App *app, Rect area, const FightRow *fighter, Words lines)
{
    static const char MORE[] = STRONG " =" DIM " more";
    for (int i = 0; i < lines.count && area.height > 0; i++) {
        Rect row = cut_top(&area, 1);
        if (area.height == 0 && i + 1 < lines.count) {
            Rect corner = cut_right(&row, shown_width(MORE));
            draw_text(corner, MORE);
            app_hotspot(app, (Hotspot){corner, .key = '='});
        } else if (i == 0) {
            draw_arms_key(app, row, fighter, lines.items[0]);
        }
        draw_text(row, lines.items[i]);
    }
}

void briefing_open(App *app, const FightRow *fighter)
{
    Words lines = briefing_lines(app, fighter, pager_text_width(app));
    pager_open(app, fighter->who.name,
               arena_printf(&app->scratch, "%s\n", words_join(&app->scratch, lines, "\n")));
}
