/* A remote seat, through a real sshd and the line that `invite` printed. */
#include <string.h>
#include <unistd.h>

#include "support/sshd.h"
#include "support/terminal.h"

#define quoted(word) word_quote(&test_arena, word)

static void invite(const char *program, const char *campaign, const char *name)
{
    Finished invited = run_program("", FORMAT("%s -f %s invite %s --key %s", program,
                                              quoted(campaign), quoted(name), sshd_client_key()));
    ck_assert_msg(invited.status == 0, "%s", invited.messages);
    sshd_authorize(invited.output);
}

static void start(void)
{
    campaign_start_with_party();
    sshd_start();
    invite(luckbook_binary(), campaign_path(), "br");
}

static void finish(void)
{
    sshd_stop();
    campaign_finish();
}

FIXTURE(start, finish)

static Finished ssh(int status, const char *options, const char *command)
{
    Finished finished =
        run_program("", FORMAT(SSH " %s %s -- %s", options, ssh_arguments(), quoted(command)));
    ck_assert_msg(finished.status == status, "%s: exit %d: %.1000s", command, finished.status,
                  finished.messages);
    return finished;
}

static Terminal *connect_screen(void)
{
    return terminal_start(
        (TerminalSetup){.home = scratch_folder(), .program = SSH, .arguments = ssh_arguments()});
}

TEST(a_remote_player_runs_one_command_from_his_seat)
{
    assert_contains(ssh(0, "", "show Brom").output, "Brom");
    ssh(0, "", "luckbook item add Brom 'silver rope'");
    sheet("Brom", "gear.0.name='silver rope'");
    assert_contains(ssh(0, "", "luckbook --json luck spend Brom critical").output, "\"request\"");
    run("requests");
    answer("length=1 0.character=Brom");
    assert_contains(ssh(1, "", "gold Mira 5").messages, "can't act for Mira");
    assert_contains(ssh(2, "", "note 'unclosed").messages, "never closed");
}

TEST(the_seat_and_the_campaign_are_fixed)
{
    static const char *const CHANGES[] = {"--seat Mira", "--seat=Mira",  "--spectator",
                                          "-f other",    "--file=other", "--remote"};
    for (int i = 0; i < COUNT_OF(CHANGES); i++)
        assert_contains(ssh(1, "", FORMAT("show %s --json", CHANGES[i])).output, "Your key fixes");
}

TEST(no_other_file_is_read_or_written)
{
    const char *script = campaign_file("script", "note read\n");
    const char *target = FORMAT("%s/written", scratch_folder());
    ssh(1, "", FORMAT("run %s", script));
    ssh(1, "", FORMAT("rules import %s", script));
    ssh(1, "", FORMAT("invite Mira --key %s", sshd_client_key()));
    ssh(1, "", "demo");
    ssh(1, "", "init");
    ssh(2, "", FORMAT("rules export -o %s", target));
    ssh(2, "", FORMAT("show > %s", target));
    ck_assert_int_ne(access(target, F_OK), 0);
}

TEST(no_program_is_started)
{
    const char *target = FORMAT("%s/touched", scratch_folder());
    ssh(2, "", FORMAT("touch %s", target));
    ssh(2, "", FORMAT("show; touch %s", target));
    ssh(2, "-s", "sftp");
    assert_contains(ssh(0, "", FORMAT("note \"$(touch %s)\"", target)).output, "$(touch");
    ck_assert_int_ne(access(target, F_OK), 0);
}

TEST(the_seat_never_passes_to_a_longer_name)
{
    run("set Brom name Bromley");
    assert_contains(ssh(2, "", "show").messages, "Nobody in play is called \"Brom\"");
}

static const char *const AWKWARD[] = {"Éowald the Bold", "O'Hara \"Red\"", "$HOME `id` \\\" !;#\\"};

TEST_EACH(any_name_and_path_get_through_sshd_and_the_shell, AWKWARD)
{
    const char *name = AWKWARD[_i];
    const char *campaign = FORMAT("%s/%s", scratch_folder(), name);
    run("add %s" HUMAN "--class thief:1", quoted(name));
    ck_assert_int_eq(
        run_program("", FORMAT("/bin/cp %s %s", campaign_path(), quoted(campaign))).status, 0);
    invite(luckbook_binary(), campaign, name);
    assert_contains(ssh(1, "", "gold Brom 5").messages, FORMAT("This seat is %s's", name));
}

TEST(without_a_terminal_he_is_told_how_to_get_one)
{
    assert_contains(ssh(2, "-T", "").messages, "ssh -t");
}

TEST(with_no_command_he_gets_his_screen_and_ctrl_z_leads_nowhere)
{
    Terminal *player = connect_screen();
    await_text(player, "Brom");
    terminal_type(player, CTRL_Z);
    run("damage Brom 7");
    await_text(player, "33/40");
    terminal_type(player, ":damage Mira 1" ENTER);
    await_text(player, "DM's command");
    terminal_end(player);
}

TEST(a_missing_campaign_is_not_offered_to_be_made)
{
    const char *campaign = FORMAT("%s/gone", scratch_folder());
    ck_assert_int_eq(link(campaign_path(), campaign), 0);
    invite(luckbook_binary(), campaign, "Brom");
    ck_assert_int_eq(unlink(campaign), 0);
    assert_contains(ssh(3, "-tt", "").output, "Tell the DM");
    ck_assert_int_ne(access(campaign, F_OK), 0);
}
