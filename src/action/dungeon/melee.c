#include "luckbook/action/melee.h"

#include "action/making.h"
#include "luckbook/command/in_play.h"

/* Several who are marked, or else the folded group, if there is one. */
static Characters monsters_meant(const Actor *actor, Arena *arena, const MonsterGroup *folded)
{
    Characters marked = {0};
    Characters group = {0};
    for (int i = 0; i < actor->state->characters.count; i++) {
        Character *character = actor->state->characters.items[i];
        if (character->npc && actor_has_marked(actor, character->id))
            VEC_PUSH(arena, &marked, character);
        if (folded && group_includes(folded, character->id))
            VEC_PUSH(arena, &group, character);
    }
    return marked.count > 1 ? marked : group;
}

static const char *targets_of(const Actor *actor, Arena *arena, Characters attackers)
{
    Characters marked = {0};
    for (int i = 0; i < actor->state->characters.count; i++) {
        Character *character = actor->state->characters.items[i];
        if (!character->npc && actor_has_marked(actor, character->id))
            VEC_PUSH(arena, &marked, character);
    }
    return view_names(arena,
                      marked.count > 0 ? marked : view_likely_foes(arena, actor->state, attackers));
}

Action action_to_attack(const Actor *actor, Arena *arena, const MonsterGroup *folded)
{
    bool by_monster = actor->selected && actor->selected->foe;
    Characters attackers = view_ready_to_attack(
        arena, actor->state, by_monster ? monsters_meant(actor, arena, folded) : (Characters){0});
    if (attackers.count == 0)
        return to_fill("attack", NULL);
    Action action = to_fill("attack-many", NULL);
    preset(arena, &action, (Preset){"Who", .value = view_names(arena, attackers)});
    preset(arena, &action, (Preset){"Targets", .value = targets_of(actor, arena, attackers)});
    return action;
}

Action action_to_pass_turn(const Actor *actor, Arena *arena, const FightView *fight,
                           const Roster *roster)
{
    Characters passed = view_passed_with_turn(arena, actor->state, fight, roster);
    return to_run(passed.count > 0 ? WORDS(arena, "next", "--past", view_names(arena, passed))
                                   : WORDS(arena, "next"));
}

Action action_to_land_hits(const Actor *actor, Arena *arena)
{
    Characters struck = {0};
    for (int i = 0; i < actor->state->characters.count; i++)
        if (view_hits_waiting(actor->state, actor->state->characters.items[i]) > 0)
            VEC_PUSH(arena, &struck, actor->state->characters.items[i]);
    if (struck.count == 0)
        return to_refuse("No hit is waiting for its damage.");
    return to_run(WORDS(arena, "land", "--all", "--", view_names(arena, struck)));
}

Action action_to_check_morale(const Actor *actor, Arena *arena, const MonsterGroup *folded)
{
    Characters due = view_morale_due(arena, actor->state);
    if (due.count > 0)
        return to_run(WORDS(arena, "morale", "--", view_names(arena, due)));
    Characters checking = view_able(arena, monsters_meant(actor, arena, folded));
    Action action = to_fill("morale", NULL);
    if (checking.count > 0)
        preset(arena, &action, (Preset){"Who", .value = view_names(arena, checking)});
    return action;
}

/* A party that runs away leaves the treasure behind. */
static Preset treasure_offer(Arena *arena, SpoilsView spoils)
{
    if (spoils.standing == 0)
        return (Preset){"Treasure", "yes", .hint = spoils.treasure};
    return (Preset){"Treasure",
                    .hint = arena_printf(arena, "%d foe%s unbeaten: %s", spoils.standing,
                                         plural(spoils.standing), spoils.treasure)};
}

Action action_to_end_fight(const Actor *actor, Arena *arena)
{
    Action action = to_fill("fight-end", NULL);
    SpoilsView spoils = view_spoils(arena, actor->state);
    if (spoils.xp > 0 && option_in_play(&actor->state->tables, "--award"))
        preset(arena, &action,
               (Preset){"Experience", "yes", .hint = arena_printf(arena, "%d XP", spoils.xp)});
    if (spoils.treasure && option_in_play(&actor->state->tables, "--loot"))
        preset(arena, &action, treasure_offer(arena, spoils));
    preset(arena, &action,
           (Preset){"Retire beaten", "yes",
                    .hint = arena_printf(arena, "%d turned, helpless or down", spoils.spared),
                    .left_out = spoils.spared == 0});
    return action;
}

Cue cue_to(const Actor *actor, Arena *arena)
{
    return actor->console->seat == SEAT_DM ? view_cue(arena, actor->state)
                                           : (Cue){.kind = CUE_NONE};
}
