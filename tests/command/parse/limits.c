/* Going past a limit, by a little or without end, is refused in little memory. */
#include "support/program.h"

FIXTURE(campaign_start_with_party, campaign_finish)

/* AddressSanitizer reserves terabytes of addresses, so it can't start under the cap. */
#ifdef __SANITIZE_ADDRESS__
#define CAP ""
#else
#define CAP "ulimit -v 262144 && "
#endif

#define ENDLESS_LINE "tr '\\0' x </dev/zero"
#define LONG_WORD "$(printf %065537d 0)"
/* Sparse, so it takes no room. */
#define TOO_BIG(file) "truncate -s 268435457 " file " && "

static const struct {
    const char *shell, *message;
} EXCESSES[] = {
    {"luckbook damage Brom 1000001", "1,000,000"},
    {"luckbook gold Brom 99999999999999999999999", "100000000"},
    {"luckbook roll '1000000*1000000*1000000*1000000'", "1000000"},
    {"luckbook roll 1001d6", "1,000 dice"},
    {"luckbook roll 1000d6+1d6", "1,000 dice"},
    {"luckbook roll 1000000d1000000", "1,000 dice"},
    {"luckbook advance 10001 years --yes", "10,000 years"},
    {"luckbook rest 1000000 years --yes", "10,000 years"},
    {"luckbook travel 1000d1000 years --yes", "10,000 years"},
    {"luckbook add $(printf %065d 0)x --npc --hp 1", "64 characters"},
    {"luckbook note " LONG_WORD, "64 KiB"},
    {"luckbook damage Brom 1 --note " LONG_WORD, "64 KiB"},
    {"echo note " LONG_WORD " | luckbook run -", "64 KiB"},
    {ENDLESS_LINE " | luckbook import -", "64 KiB"},
    {"echo hp.bleed = " LONG_WORD
     " >rules && truncate -s 256M rules && luckbook rules import rules",
     "64 KiB"},
    {"luckbook add Rat --npc --hp 1 --count 499", "500"},
    {"luckbook add Rat --npc --hp 1 --count 1000000", "500"},
    {"seq -f 'add Rat%g --npc --hp 1' 9999 | luckbook run -", "500"},
    {"{ echo name,npc,hp; yes Rat,yes,1; } | luckbook import -", "500"},
    {TOO_BIG("script") "luckbook run script", "256 MiB"},
    {"yes '# nothing' | luckbook run -", "256 MiB"},
    {"{ echo name,npc,hp; seq 99999; } >party && " TOO_BIG("party") "luckbook import party",
     "256 MiB"},
    {TOO_BIG("rules") "luckbook rules import rules", "256 MiB"},
    {"{ echo name,npc,hp; yes ''; } | luckbook import -", "1,048,576 rows"},
    {"luckbook -f new init && { echo {; " ENDLESS_LINE
     "; } | tr -d '\\n' | luckbook -f new import -",
     "16 MiB"},
    {"luckbook -f new init && { luckbook export; yes ''; } | luckbook -f new import -",
     "blank lines"},
};

TEST_EACH(a_limit_holds_in_256_mib, EXCESSES)
{
    const char *before = printed("export");
    const char *script = FORMAT("luckbook() (" CAP "exec %s \"$@\"); cd %s && %s",
                                luckbook_binary(), scratch_folder(), EXCESSES[_i].shell);
    Finished finished = run_program("", FORMAT("/bin/sh -c %s", word_quote(&test_arena, script)));
    assert_contains(finished.messages, EXCESSES[_i].message);
    ck_assert_int_eq(finished.status, ERROR_INPUT);
    ck_assert(text_equal(printed("export"), before));
}
