#include "support/job.h"

#include <err.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include "support/suite.h"

static _Noreturn void become_program(Words command, Words environment, const char *folder)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setpgid(0, 0);
    tcsetpgrp(STDIN_FILENO, getpid());
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});

    clearenv();
    for (int i = 0; i < environment.count; i++)
        putenv(arena_text(&test_arena, environment.items[i]));
    char **arguments = arena_alloc(&test_arena, sizeof *arguments * ((size_t)command.count + 1));
    for (int i = 0; i < command.count; i++)
        arguments[i] = arena_text(&test_arena, command.items[i]);
    if (chdir(folder) == 0)
        execv(arguments[0], arguments);
    warn("can't run %s in %s", arguments[0], folder);
    _exit(127);
}

/* Reports the program's pid and then each status. It outlives the program, since the end of a
 * session's leader would hang the terminal up. */
static _Noreturn void become_shell(int slave, int report, Words command, Words environment,
                                   const char *folder)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGHUP, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);
    login_tty(slave);
    pid_t program = fork();
    if (program == 0)
        become_program(command, environment, folder);

    bool heard = write(report, &program, sizeof program) > 0;
    int status = 0;
    while (heard && waitpid(program, &status, WUNTRACED) == program)
        heard = write(report, &status, sizeof status) > 0;
    for (;;)
        pause();
}

static struct winsize window(int columns, int rows)
{
    return (struct winsize){.ws_col = (unsigned short)columns, .ws_row = (unsigned short)rows};
}

Job job_start(Words command, Words environment, const char *folder, int columns, int rows)
{
    Job job = {0};
    struct winsize size = window(columns, rows);
    int report[2];
    ck_assert_int_eq(openpty(&job.master, &job.slave, NULL, NULL, &size), 0);
    ck_assert_int_eq(pipe2(report, O_CLOEXEC), 0);

    job.shell = fork();
    ck_assert_int_ge(job.shell, 0);
    if (job.shell == 0) {
        close(job.master);
        become_shell(job.slave, report[1], command, environment, folder);
    }
    close(report[1]);
    job.statuses = report[0];
    ck_assert_int_eq(read(job.statuses, &job.program, sizeof job.program), sizeof job.program);
    ck_assert_int_gt(job.program, 0);
    return job;
}

void job_resize(const Job *job, int columns, int rows)
{
    struct winsize size = window(columns, rows);
    ck_assert_int_eq(ioctl(job->master, TIOCSWINSZ, &size), 0);
}

static bool program_fact_has(const Job *job, const char *fact, const char *part)
{
    char path[64];
    char text[8192] = "";
    snprintf(path, sizeof path, "/proc/%d/%s", job->program, fact);
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    size_t length = fread(text, 1, sizeof text - 1, file);
    fclose(file);
    return length > 0 && strstr(text, part);
}

bool job_is_asleep(const Job *job)
{
    return poll(&(struct pollfd){.fd = job->slave, .events = POLLIN}, 1, 0) == 0 &&
           program_fact_has(job, "status", "ShdPnd:\t0000000000000000") &&
           program_fact_has(job, "status", "State:\tS");
}

bool job_is_idle(const Job *job)
{
    return !program_fact_has(job, "wchan", "nanosleep") && job_is_asleep(job) &&
           !program_fact_has(job, "wchan", "nanosleep");
}

void job_hang_up(Job *job)
{
    close(job->master);
    job->master = -1;
}

void job_end(Job *job)
{
    kill(job->shell, SIGKILL); /* the program goes with its parent */
    waitpid(job->shell, NULL, 0);
    if (job->master >= 0)
        job_hang_up(job);
    close(job->slave);
    close(job->statuses);
}
