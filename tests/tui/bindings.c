/* Every key leads to something that exists. */
#include "tui/keys/bindings.h"
#include "command/table.h"
#include "luckbook/action/form.h"
#include "support/suite.h"

static const SeatKind SEATS[] = {SEAT_DM, SEAT_PLAYER, SEAT_SPECTATOR};

TEST_EACH(no_key_names_a_form_or_a_command_that_does_not_exist, SEATS)
{
    KeyGroups groups = key_groups(&test_arena, SEATS[_i], NULL);
    ck_assert_int_gt(groups.count, 0);
    for (int i = 0; i < groups.count; i++) {
        for (int j = 0; j < groups.items[i].bindings.count; j++) {
            const Binding *key = &groups.items[i].bindings.items[j];
            if (key->verb == DO_COMMAND)
                ck_assert_msg(command_find(words_cut(&test_arena, key->argument, ' '), &(int){0}),
                              "there is no command %s", key->argument);
            else if (key->argument)
                ck_assert_msg(form_named(key->argument), "there is no form %s", key->argument);
        }
    }
}
