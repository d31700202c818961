#include "support/preparation.h"

#include <string.h>

void plant_preparations(void)
{
    run("session start");
    run("monster add Zzgrue --ac 5 --hd 4 --hp 7771 --move 777 --attacks 'zzfang 1d4' --morale 12 "
        "--xp 7772 --special 'zzgaze, paralysis' --notes zznotes --unread zzunread "
        "--defence 'zzhide, regenerates 1 hp per round, +1 or better weapon to hit'");
    run("encounter add zzlair '2 zzgrue' --treasure '7773 gp, a zzcrown' --notes zznotes");
    run("table add zzhalls %s",
        campaign_file("table.txt", "1-2 1d2 zzgrue\n3-4 zzlair\n5-6 zzdraught\n"));
    run("wander zzhalls --chance 6/6 --every 1");
    run("remind 1h zzbell");
}

const char *planted_secret_in(const char *text)
{
    enum { BEFORE = 150 };
    static const char *const SECRETS[] = {"zzgrue", "zzfang",    "zzgaze",  "zzhide",  "zzunread",
                                          "zzlair", "zzcrown",   "zznotes", "zzhalls", "zzdraught",
                                          "zzbell", "zzchanged", "777"};
    const char *folded = text_fold(&test_arena, text);
    for (int i = 0; i < COUNT_OF(SECRETS); i++) {
        const char *found = strstr(folded, SECRETS[i]);
        if (found)
            return found - folded > BEFORE ? found - BEFORE : folded;
    }
    return NULL;
}
