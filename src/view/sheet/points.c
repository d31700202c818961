/* The sheet: hit points, Life and Luck. */
#include "luckbook/rules/life.h"
#include "luckbook/rules/luck.h"
#include "luckbook/rules/sheet.h"
#include "sheet.h"

static const char *why_status(Sheet *sheet)
{
    const Character *character = sheet->character;
    switch (status_of(character)) {
    case STATUS_ASLEEP:
        return "asleep until healed";
    case STATUS_BLEEDING:
        return FORMAT("bleeding; dead at %d", sheet->state->tables.hp.dead_at);
    case STATUS_STABLE:
        return "unconscious, but stable";
    case STATUS_DEAD:
        return character->final ? "dead, beyond raising" : "dead, but can be raised";
    default: {
        int lost = hp_max(character) - character->hp.current;
        return lost > 0 ? FORMAT("%d below the maximum", lost) : "unhurt";
    }
    }
}

void section_hit_points(Sheet *sheet)
{
    const Character *character = sheet->character;
    PartyRow head = view_party_row(sheet->arena, sheet->state, character);
    sheet_add_number(sheet,
                     (SheetRow){"Now", .why = why_status(sheet),
                                .rule = character->final ? "L10" : "H2", .field = "hp",
                                .notable = status_of(character) != STATUS_UP},
                     ink_mark(head.hp_ink), head.hp);
    int undrained = hp_max_undrained(character);
    sheet_add_number(
        sheet,
        (SheetRow){"Maximum",
                   .why = undrained != head.hp_max ? FORMAT("%d with all levels back", undrained)
                          : character->classes.count > 0 ? "the sum of what each level brought"
                                                         : NULL,
                   .rule = "H5", .field = "max-hp"},
        "", head.hp_max);
    if (head.hp_temp > 0)
        sheet_add_number(sheet,
                         (SheetRow){"Temporary", .why = "damage takes these first", .rule = "H1",
                                    .field = "temp-hp"},
                         GOOD, head.hp_temp);
    if (character->hp.owed > 0)
        sheet_add(sheet, (SheetRow){"Cut by drain", FORMAT("%2d", character->hp.owed),
                                    "return with the levels", .rule = "L4"});
    if (rest_heals_at(sheet->state, character)) {
        Minute needed = rest_still_needed(sheet->state, character, character->rest.kind);
        sheet_add(sheet, (SheetRow){"Resting", REST_WORDS[character->rest.kind],
                                    FORMAT("heals after %s more",
                                           span_text(sheet->arena, &sheet->state->tables, needed)),
                                    .rule = "H4"});
    }
}

void section_life(Sheet *sheet)
{
    const Character *character = sheet->character;
    if (!character->life.has)
        return;
    bool young = character->age.category == AGE_YOUNG && character->life.doubled > 0;
    sheet_add(sheet, (SheetRow){"Earned", FORMAT("%2d", character->life.earned),
                                young ? FORMAT("%d of it only while young", character->life.doubled)
                                      : "before any loss",
                                .rule = young ? "A1" : "L1"});
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        const CauseInfo *info = &CAUSES[cause];
        int lost = character->life.lost[cause];
        if (lost > 0)
            sheet_add(sheet,
                      (SheetRow){info->title, FORMAT("%s-%d" PLAIN, info->cure ? WARN : DIM, lost),
                                 info->cure ? FORMAT("back by %s", info->cure) : "gone for good",
                                 .rule = info->rule, .notable = true});
    }
    bool fading = character->life.fades != 0;
    sheet_add_number(sheet,
                     (SheetRow){"Now",
                                .why = fading ? "fading: dies unless it rises above 0"
                                              : "what was earned, less every loss",
                                .rule = "L9", .field = "life", .notable = fading},
                     fading ? BAD : LIFE, life_current(character));
    int bonus = effects_bonus(character, BONUS_LIFE);
    if (bonus > 0)
        sheet_add(sheet, (SheetRow){"For a time", FORMAT(GOOD "%+d" PLAIN, bonus),
                                    "holds off fading, and can't be spent", .rule = "L13"});
}

void section_luck(Sheet *sheet)
{
    const Character *character = sheet->character;
    bool capped = luck_has_cap(sheet->tables, character);
    bool buying = is_in_creation(sheet->tables, character);
    SheetRow now = {"Now", .why = "only levels and awards bring more", .rule = "K2",
                    .field = "luck"};
    if (capped || buying) {
        now.why = "sessions, natural 20s and awards bring more";
        now.rule = "B5";
    } else if (character->npc) {
        now.why = "an NPC has what the DM gives";
        now.rule = "K10";
    }
    if (character->npc && character->luck.current == 0)
        return;
    sheet_add_number(sheet, now, LUCK, character->luck.current);
    if (capped)
        sheet_add_number(sheet,
                         (SheetRow){"Cap", .why = "what was left when creation ended", .rule = "B3",
                                    .field = "luck-cap"},
                         "", character->luck.cap);
    if (buying)
        sheet_add(sheet,
                  (SheetRow){"Cap", "not yet", "Luck still buys scores, feats and a background",
                             "B2", .edit = EDIT_BUY});
}
