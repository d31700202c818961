/* Many processes on one campaign at once. */
#include <sys/wait.h>
#include <unistd.h>

#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

enum { WRITERS = 8, READERS = 2, TURNS = 10 };

/* Opens the campaign afresh each time, as a command in a shell does. */
static _Noreturn void take_turns(int gate, const char *command)
{
    char nothing = 0;
    bool done = read(gate, &nothing, 1) == 0;
    for (int i = 0; done && i < TURNS; i++) {
        done = attempt(command) == ERROR_NONE;
        campaign_close();
    }
    _exit(!done);
}

TEST(eight_writers_and_their_readers_all_get_their_turns)
{
    run("add Ogre --npc --hp 500");
    campaign_close();
    int gate[2];
    ck_assert_int_eq(pipe(gate), 0);
    pid_t children[WRITERS + READERS];
    for (int i = 0; i < COUNT_OF(children); i++) {
        children[i] = fork();
        ck_assert_int_ge(children[i], 0);
        if (children[i] == 0) {
            close(gate[1]);
            take_turns(gate[0], i < WRITERS ? "damage Ogre 1" : "verify");
        }
    }
    close(gate[0]);
    close(gate[1]);
    for (int i = 0; i < COUNT_OF(children); i++) {
        int status = -1;
        waitpid(children[i], &status, 0);
        ck_assert_int_eq(status, 0);
    }
    sheet("Ogre", "hp.current=%d", 500 - WRITERS * TURNS);
}
