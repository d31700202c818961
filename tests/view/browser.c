/* Reports and sheets as Chromium lays them out, from local files and with no network. */
#include <stdlib.h>

#include "support/program.h"
#include "web/browser/chromium.h"

#define MARKUP "</title><script>x()</script><img src=x>&lt;\"<b>"
#define UNBROKEN "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"
#define PROSE "They went down the long stair into the dark, and not all of them came up again. "

/* More of everything than a recap has room for. */
static void start_crowded_session(void)
{
    campaign_start_with_party();
    run("session start '" MARKUP "'");
    run("set Brom notes '" MARKUP UNBROKEN UNBROKEN "'");
    run("add " UNBROKEN HUMAN "--class fighter:9 --hp 90");
    run("add '<i>\"Al'" HUMAN "--class fighter:9 --hp 90");
    for (int i = 0; i < 4; i++)
        run("add Hero%d" HUMAN "--class fighter:9 --hp 90 --gold 100000", i);
    for (int i = 0; i < 12; i++) {
        run("note '" MARKUP PROSE PROSE PROSE "'");
        run("drain Hero%d 1 --by '" MARKUP "' --note '" PROSE "'", i % 4);
        run("item add Brom '<u>thing %d'", i);
        run("effect add Hero%d 'curse %d' --for 2h", i % 4, i);
        run("luck spend Mira hit");
    }
    run("add '<u>Horror' --npc --count 3 --hp 9");
    run("add VVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVV --npc --hp 9");
    for (int i = 0; i < 7; i++) {
        run("fight start");
        run("drain Brom,Hero0,Hero1,Hero2,Hero3 1 --for 1m");
        run("round");
        run("fight end");
        run("item add Brom '" UNBROKEN " %d'", i);
    }
    run("kill Mira");
    run("session end '" PROSE PROSE PROSE PROSE PROSE PROSE PROSE PROSE PROSE PROSE "'");
}

FIXTURE(start_crowded_session, campaign_finish)

/* Its sandbox can't start as root or in most containers, and it opens only our own files. */
static const char *browse(const char *path, const char *options)
{
    const char *home = scratch_folder();
    Finished finished = run_program(
        "", FORMAT("/usr/bin/env PATH=/usr/bin:/bin HOME=%s TMPDIR=%s timeout 100 %s --headless "
                   "--no-sandbox --disable-gpu --disable-dev-shm-usage --no-first-run "
                   "--disable-background-networking --disable-component-update --disable-sync "
                   "'--host-resolver-rules=MAP * ~NOTFOUND' --user-data-dir=%s %s file://%s",
                   home, home, chromium_program(), home, options, path));
    ck_assert_msg(finished.status == 0, "Chromium failed; `make deps check` installs it: %.900s",
                  finished.messages);
    return finished.output;
}

static const char *html_of(const char *command)
{
    return printed("%s --format html", command);
}

static int printed_pages(const char *html)
{
    const char *pdf = campaign_file("page.pdf", "");
    browse(campaign_file("page.html", html),
           FORMAT("--no-pdf-header-footer --print-to-pdf=%s", pdf));
    Finished count = run_program("", FORMAT("/usr/bin/env grep -ac '/Type /Page$' %s", pdf));
    return (int)strtol(count.output, NULL, 10);
}

BROWSER_TEST(on_a_phone_nothing_overflows_and_markup_stays_text)
{
    static const char FRAMES[] =
        "<!doctype html><script>function look(frame) {"
        "  const page = frame.contentDocument, root = page.documentElement;"
        "  frame.title = ['overflow', root.scrollWidth - root.clientWidth,"
        "    'planted', page.querySelectorAll('script, img, i, u, [src], [href]').length,"
        "    'text', page.body.innerText.includes('<script>x()<\\/script><img src=x>&lt;'),"
        "    'charts', page.querySelectorAll('figure .line').length, frame.name].join(' ');"
        "}</script>"
        "<iframe width=360 onload=look(this) name=session src=session.html></iframe>"
        "<iframe width=360 onload=look(this) name=campaign src=campaign.html></iframe>"
        "<iframe width=360 onload=look(this) name=sheets src=sheets.html></iframe>";
    campaign_file("session.html", html_of("report --session 1"));
    campaign_file("campaign.html", html_of("report"));
    campaign_file("sheets.html", html_of("sheet --all"));
    const char *seen =
        browse(campaign_file("frames.html", FRAMES), "--allow-file-access-from-files --dump-dom");
    assert_contains(seen, "overflow 0 planted 0 text true charts 24 session");
    assert_contains(seen, "overflow 0 planted 0 text true charts 24 campaign");
    assert_contains(seen, "overflow 0 planted 0 text true charts 0 sheets");
}

BROWSER_TEST(a_crowded_recap_prints_on_one_page)
{
    ck_assert_int_eq(printed_pages(FORMAT("%s<style>.appendix { display: none }</style>",
                                          html_of("report --session 1"))),
                     1);
}

static int pages_on(const char *paper, const char *html)
{
    return printed_pages(FORMAT("%s<style>@page { size: %s }</style>", html, paper));
}

static void load_with_gear(const char *name, int things)
{
    static const char *const ARMS[] = {"long sword +1", "dagger", "spear", "long bow", "sling"};
    for (int i = 0; i < COUNT_OF(ARMS); i++)
        run("item add %s '%s'", name, ARMS[i]);
    run("item add %s 'flight arrow' --count 24", name);
    run("item add %s wand --charges 17", name);
    for (int i = 0; i < things; i++)
        run("item add %s 'odd thing %d'", name, i);
}

BROWSER_TEST(each_sheet_prints_on_one_page_of_either_paper)
{
    run("add Sana --race half-elf --class adept:7/thief:5/cleric:5 --hp 50 --str 15 --dex 17 "
        "--con 15 --int 15 --wis 14 --cha 16 --app 12 --caster arcane");
    run("drain Sana 1");
    load_with_gear("Sana", 12);
    load_with_gear("Hero0", 60);
    const char *html = html_of("sheet --all");
    ck_assert_int_eq(pages_on("A4", html), 9);
    ck_assert_int_eq(pages_on("letter", html), 9);
}

BROWSER_TEST(gear_that_no_page_would_hold_runs_on_to_the_next)
{
    load_with_gear("Hero0", 200);
    ck_assert_int_eq(pages_on("letter", html_of("sheet Hero0")), 2);
}

BROWSER_TEST(a_caster_has_two_pages_however_many_his_spells)
{
    run("add Novice" HUMAN "--class cleric:1 --hp 8 --life 9 --luck 3");
    run("add Abbot" HUMAN "--class cleric:14 --hp 60 --life 30 --luck 3");
    run("spell prepare Novice bless");
    run("spell prepare Abbot bless");
    const char *html = html_of("sheet Novice,Abbot");
    assert_contains(html, "New spells");
    ck_assert_int_eq(pages_on("A4", html), 4);
    ck_assert_int_eq(pages_on("letter", html), 4);
}
