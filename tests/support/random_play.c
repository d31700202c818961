#include "random_play.h"

#include "campaign.h"

const char *pick(Random *random, const char *choices)
{
    Words words = words_cut(&test_arena, choices, '|');
    return words.items[random_die(random, words.count) - 1];
}

/* In a template, @ is somebody's name and # is a small number. */
static const char *const AT_LARGE =
    "damage @ #|damage @ #d6 --necrotic|damage @ # --drain 1|heal @ #d4|stabilize @|drain @ #|"
    "drain @ 2 --for #d|drain @ 1 --for #h|drain @ 1 --permanent|age @ #|cast @ wish --yes|"
    "restore @ heal|restore @ restoration|restore @ youth|raise @|raise @ --resurrect|"
    "level @ thief|luck spend @ round-ac --burn|luck convert @ #|luck award party #|"
    "ability drain @ con #|ability damage @ wil #|ability damage @ spd 1|ability restore @|"
    "mana cast @ #|mana resist @ #|xp @ #000|xp party #00|gold @ +#d6|gold @ -#|set @ ac #|"
    "item add @ torch --count #|item drop @ torch|feat add @ Cleave|set @ thac0 1#|"
    "luck buy @ score con 1|luck nat20 @|luck spend @ reroll --burn|"
    "advance # rounds --yes|rest #h --yes|travel #d --yes|session start|session end";
static const char *const IN_A_FIGHT =
    "fight start|fight start|fight join @|fight leave @|fight swap @ @|initiative @ #|next|"
    "fight end|attack @ @ --damage #d6|attack @ @ --damage d8 --luck hit|attack @ @ --hold|"
    "attack @ @ --damage d8 --shield|land @ --damage d6|set @ drains 1|shield roll @|"
    "shield equip @ medium-wood|shield splinter @ @|damage @ #d6 --save spell --from @|"
    "save @ spell --luck impossible-save|check @ con|luck spend @ deflect|luck spend @ negate|"
    "luck spend @ negate --against @|luck spend @ reroll-save|luck spend @ reroll-attack|"
    "luck spend @ reroll-damage|luck spend @ max-spell|luck spend @ act-first|luck spend @ bonus|"
    "luck spend @ force-reroll|luck award party 3|effect add @ Vigour --life # --for #m|"
    "cast @ fireball --on @ --level #|cast @ web --on @|cast @ enervation --on @ --level 8|"
    "cast @ vampiric-touch --on @ --level 6|cast @ magic-missile --on @,@ --level 5|"
    "cast @ aid --on @|cast @ chill-touch --on @ --luck critical-spell|"
    "effect add @ Held --helpless|effect end @ Held|add Rat --npc --count 2 --hp d4 --join";

const char *random_command(Random *random)
{
    const char *template = pick(random, random->seed % 2 ? IN_A_FIGHT : AT_LARGE);
    Text command = {.arena = &test_arena};
    for (; *template; template ++) {
        if (*template == '@')
            text_add(&command, "%s", pick(random, "Brom|Mira|Pip|Elder"));
        else if (*template == '#')
            text_add(&command, "%d", random_die(random, 9));
        else
            text_add_bytes(&command, template, 1);
    }
    return text_string(&command);
}

void add_random_players(Random *random)
{
    run("add Pip --race goblin --class thief:2 --age 11 --hp 12 --life 14 --luck 6 "
        "--pool 4,4,4,4,4,4,4");
    run("add Elder --race orc --class cleric:6 --age 34 --death-age 37 --hp 33 --life 16 "
        "--luck 4 --caster divine --con 12 --wis 17 --dex 9 --int 10");
    if (random_die(random, 2) == 1)
        run("rules set luck.system labyrinth");
    run("advance 350 days");
}
