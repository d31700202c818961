/* N5: several attack in one command. */
#include "steps.h"

static bool require_two_sides(Play *play, Characters attackers, Characters targets)
{
    for (int i = 0; i < targets.count; i++) {
        const Character *target = targets.items[i];
        if (characters_include(attackers, target))
            return bad_input(play->error, "%s needs somebody else to attack. Name another target.",
                             target->name);
        if (!require_alive(play, target, "be hurt"))
            return false;
    }
    return true;
}

/* Somebody who is named alone attacks on the DM's word. */
static bool find_able(Play *play, Characters named, Characters *able)
{
    Words others = {0};
    for (int i = 0; i < named.count; i++) {
        Character *attacker = named.items[i];
        if (named.count == 1 || (can_act(attacker) && attacker->fight.exit != EXIT_ROUTED))
            VEC_PUSH(play->arena, able, attacker);
        else
            VEC_PUSH(play->arena, &others, attacker->name);
    }
    if (others.count > 0)
        remark(play, "Passed over, as unable to attack: %s.",
               words_join(play->arena, others, ", "));
    return able->count > 0 ||
           refuse(play->error, "N5",
                  "None of them is able to attack (N5). To overrule that, name one alone.");
}

/* Each has one of the hits before any has a second. */
static bool share_hits(Play *play, Characters attackers, const Attack *how, int hits, int *shares)
{
    int left = hits;
    for (int nth = 0, before = -1; left > 0 && left != before; nth++) {
        before = left;
        for (int i = 0; i < attackers.count && left > 0; i++) {
            bool has_another = nth < attacks_in_command(play, attackers.items[i], how);
            shares[i] += has_another;
            left -= has_another;
        }
    }
    return left == 0 || bad_input(play->error,
                                  "That makes %d attack%s, so %d can't hit. Give fewer --hits, or "
                                  "name more attackers.",
                                  hits - left, plural(hits - left), hits);
}

const char *attack_tally(Arena *arena, Entries entries, int first)
{
    int made = 0;
    int hits = 0;
    for (int i = first; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        made += entry->kind == ENTRY_ATTACK && entry->verdict != VERDICT_NONE;
        hits += entry->kind == ENTRY_ATTACK && entry->verdict == VERDICT_SUCCESS;
    }
    return made > 1 ? arena_printf(arena, "%d of %d attacks hit.", hits, made) : NULL;
}

bool attack_together(Play *play, Characters named, Characters targets, const Attack *how,
                     Maybe hits)
{
    Characters attackers = {0};
    int first_entry = play->entries.count;
    if (named.count == 1 && targets.count == 1 && !hits.given)
        return attack(play, named.items[0], targets.items[0], how);
    if (!require_two_sides(play, named, targets) || !find_able(play, named, &attackers))
        return false;
    int *shares = arena_alloc(play->arena, (size_t)attackers.count * sizeof *shares);
    if (hits.given && !share_hits(play, attackers, how, hits.value, shares))
        return false;
    for (int i = 0; i < attackers.count; i++) {
        Character *target = living_from(targets, i);
        if (!target) {
            remark(play, "Nobody is left for %s to attack.", attackers.items[i]->name);
            break;
        }
        Sally sally = {.targets = attackers.count == 1 ? targets : (Characters){&target, 1, 1},
                       .massed = true,
                       .hits = {hits.given, shares[i]}};
        if (!make_sally(play, attackers.items[i], sally, how))
            return false;
    }
    const char *tally = attack_tally(play->arena, play->entries, first_entry);
    if (tally)
        remark(play, "%s", tally);
    return true;
}
