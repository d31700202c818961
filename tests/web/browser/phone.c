/* The page in Chromium, against the real server. */
#include "chromium.h"
#include "support/server.h"

#define MARKUP "<img src=x onerror=alert(1)><b id=planted>&amp;"

static const Screen PHONE = {390, 844, .touch = true};
static const Screen TELEVISION = {1920, 1080, .touch = false};

static void start(void)
{
    server_start_with_party();
    run("rules game falgorna");
    run("add Ann" HUMAN "--class wizard:5 --hp 17 --life 20 --luck 9 --int 16");
    run("item add Ann dagger");
    run("spell learn Ann 'magic missile'");
    run("spell prepare Ann 'magic missile'");
    run("add Orc --npc --hd 1 --hp 60 --ac 6");
    run("fight start Ann,Orc --roll 1,9");
}

static void finish(void)
{
    browser_close();
    server_finish();
}

FIXTURE(start, finish)

static void visit(const char *name, Screen screen)
{
    browser_open(FORMAT("http://127.0.0.1:%d%s", server_port(), link_of(name)), screen);
    see("#page", "Ann");
}

static void answer_request(const char *verb)
{
    see(".request.waiting", "");
    ck_assert_int_eq(number_in("requests", "length"), 1);
    run("%s %d", verb, number_in("requests", "0.id"));
    until("!find('.request.waiting', '')");
}

BROWSER_TEST(offered_luck_is_one_tap_and_any_other_deed_at_most_three)
{
    visit("Ann", PHONE);
    run("save Ann spell --roll 2");
    tap(".offer .deed", "");
    answer_request("deny");
    see(".request.denied", "");
    ck_assert_int_eq(taps_taken(), 1);
    sheet("Ann", "luck.current=9");

    tap("#page .deed", "magic missile");
    see("dialog .outcome", "Orc");
    tap("#send", "");
    answer_request("approve");
    see(".request.allowed", "");
    ck_assert_int_le(taps_taken(), 3);
    ck_assert_int_lt(number_in("show Orc", "hp.current"), 60);

    tap("nav button", "Luck");
    tap("#page .deed", "critical");
    see("dialog .outcome", "Luck");
    tap("#send", "");
    answer_request("approve");
    ck_assert_int_le(taps_taken(), 3);
    ck_assert_int_lt(number_in("show Ann", "luck.current"), 9);
}

BROWSER_TEST(a_long_list_of_spells_is_folded_by_level_and_still_three_taps)
{
    run("add Osk" HUMAN "--class cleric:9 --hp 40 --life 20 --luck 9");
    visit("Osk", PHONE);
    until("!document.querySelector('#page details[open]')");
    tap("#page summary", "evel 1");
    tap("#page .deed", "bless");
    tap("#send", "");
    answer_request("approve");
    ck_assert_int_le(taps_taken(), 3);
}

BROWSER_TEST(the_first_tap_on_a_target_takes_the_place_of_the_guess)
{
    run("add Rat --npc --hp 60 --join");
    visit("Ann", PHONE);
    tap("#page .deed", "magic missile");
    see("dialog [aria-pressed=true]", "Orc");
    tap("dialog .choices button", "Rat");
    until("!find('dialog [aria-pressed=true]', 'Orc')");
    tap("dialog .choices button", "Orc");
    see("dialog [aria-pressed=true]", "Orc");
    see("dialog [aria-pressed=true]", "Rat");
}

BROWSER_TEST(an_attack_takes_real_dice_in_three_taps)
{
    visit("Ann", PHONE);
    tap("#page .deed", "dagger");
    tap("input[name='Table rolled']", "");
    type_text("19,3");
    see("dialog .outcome", "19");
    tap("#send", "");
    answer_request("approve");
    ck_assert_int_le(taps_taken(), 3);
    sheet("Orc", "hp.current=57");
}

BROWSER_TEST(a_double_tap_spends_once)
{
    run("rules set luck.approval off");
    visit("Ann", PHONE);
    tap("nav button", "Luck");
    tap("#page .deed", "critical");
    tap_times(2, "#send", "");
    see(".request.done", "");
    ck_assert_int_eq(number_in("log --kind luck-spend", "length"), 1);
}

BROWSER_TEST(it_follows_the_table_and_catches_up_after_a_restart)
{
    visit("Ann", PHONE);
    run("damage Ann 3 --by '" MARKUP "'");
    see("#page", "17 → 14");
    see("#page", MARKUP);
    until("!document.querySelector('#planted, img')");
    until("document.documentElement.scrollWidth <= %d", PHONE.width);

    server_kill();
    see("body[data-stale] #connection", "stale");
    run("damage Ann 5");
    server_start("");
    see("body:not([data-stale]) #page", "14 → 9");

    link_withdraw("Ann");
    see("#page", "no longer works");
}

BROWSER_TEST(the_television_shows_the_fight_and_no_secret)
{
    run("add Lurker --npc --hd 1 --hp 5 --hidden");
    visit(NULL, TELEVISION);
    see("#page [aria-current]", "Ann");
    run("note '" MARKUP "'");
    run("damage Lurker 1");
    run("next");
    see("#page [aria-current]", "Orc");
    see("#page", MARKUP);
    run("kill Ann");
    see(".members .figures", "dead");
    until("!find('button', '') && !find('body', 'Lurker') && !document.querySelector('#planted')");
}

BROWSER_TEST(statements_and_recaps_fit_the_narrowest_phone)
{
    run("session start 'The barrow'");
    run("damage Ann 3 --by '" MARKUP "'");
    visit("Ann", (Screen){320, 568, .touch = true});
    tap("nav button", "Story");
    tap("summary", "Hit points");
    see(".reading li", "-3 → 14");
    tap("summary", "Session 1");
    see(".reading li", "Hit points 14");
    until("[...document.querySelectorAll('#page, #page *')].every(each =>"
          " each.scrollWidth <= each.clientWidth) && !document.querySelector('#planted')");
}

BROWSER_TEST(an_offer_is_whole_in_large_type_on_the_narrowest_phone)
{
    visit("Ann", (Screen){320, 568, .touch = true});
    until("document.documentElement.style.fontSize = '24px'");
    run("save Ann spell --roll 2");
    until("find('.offer', '')?.getBoundingClientRect().bottom <="
          " find('nav', '').getBoundingClientRect().top");
}

BROWSER_TEST(the_television_has_room_for_a_big_party_and_a_long_fight)
{
    for (int i = 0; i < 16; i++)
        run("add Hireling%d" HUMAN "--class fighter:1 --hp 8 --life 8 --luck 2", i);
    run("fight end");
    run("fight start");
    run("round");
    visit(NULL, TELEVISION);
    see(".members", "Hireling15");
    see(".roster:not(.members)", "Hireling15");
    until("[...document.querySelectorAll('.rows')].every(rows =>"
          " rows.scrollHeight <= rows.clientHeight)");
}

BROWSER_TEST(darkness_shows_beside_the_order_of_a_fight)
{
    run("fight end");
    run("explore 1");
    run("fight start Ann,Mira --roll 1,9");
    visit("Ann", PHONE);
    see(".light.dark", "in the dark");
    tap("nav button", "Party");
    see("#page .roster", "Mira");
    see(".light.dark", "in the dark");
}
