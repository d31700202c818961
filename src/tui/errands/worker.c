#include "worker.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "luckbook/io/progress.h"

enum { READ_END, WRITE_END };
enum { ANSWER_PIPE = STDERR_FILENO + 1, MOST_FILES = 256, POLITENESS = 10, QUIET_MS = 300 };

static void send_bytes(const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t sent = write(ANSWER_PIPE, (const char *)bytes + done, size - done);
        if (sent < 0) /* the screen was killed, but a backup is still worth finishing */
            return;
        done += (size_t)sent;
    }
}

static void send_progress(const char *line)
{
    send_bytes(line, strlen(line));
    send_bytes("\n", 1);
}

/* From here on it has no terminal, none of the screen's files, and no signal but worker_stop's. */
static void leave_the_screen(int answers)
{
    dup2(answers, ANSWER_PIPE);
    int nowhere = open("/dev/null", O_RDWR);
    for (int file = 0; file < ANSWER_PIPE; file++)
        dup2(nowhere, file);
    for (int file = ANSWER_PIPE + 1; file < MOST_FILES; file++)
        close(file);
    setsid();
    setpriority(PRIO_PROCESS, 0, POLITENESS);
    (void)signal(SIGTERM, SIG_DFL);
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTERM);
    sigprocmask(SIG_UNBLOCK, &stop, NULL);
}

/* SQLite forbids the use of a connection after a fork, so it opens its own. */
static _Noreturn void do_work(Console console, Work *work, const void *order)
{
    Arena arena = {0};
    Text answer = {.arena = &arena};
    Error error = {0};
    progress_watch_with(send_progress, QUIET_MS);
    if (console_reopen(&console, &error))
        work(&console, order, &answer, &error);
    send_bytes("", 1);
    send_bytes(&error, sizeof error);
    send_bytes(text_string(&answer), answer.length);
    _exit(EXIT_SUCCESS);
}

bool worker_start(Worker *worker, Arena *arena, const Console *console, Work *work,
                  const void *order)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    /* The screen's handlers must never run in the worker. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    pid_t process = fork();
    if (process == 0) {
        leave_the_screen(ends[WRITE_END]);
        do_work(*console, work, order);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    close(ends[WRITE_END]);
    if (process < 0) {
        close(ends[READ_END]);
        return false;
    }
    fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
    *worker = (Worker){process, ends[READ_END], .heard.arena = arena};
    return true;
}

static void bury(Worker *worker)
{
    int status = 0;
    close(worker->pipe);
    while (waitpid(worker->process, &status, 0) < 0 && errno == EINTR)
        continue;
    worker->process = 0;
    worker->finished = WIFEXITED(status) && WEXITSTATUS(status) == EXIT_SUCCESS &&
                       strlen(text_string(&worker->heard)) + sizeof(Error) < worker->heard.length;
}

bool worker_listen(Worker *worker, int milliseconds)
{
    char bytes[1 << 14];
    while (worker->process &&
           poll(&(struct pollfd){worker->pipe, .events = POLLIN}, 1, milliseconds) != 0) {
        ssize_t count = read(worker->pipe, bytes, sizeof bytes);
        if (count > 0)
            pack_bytes(&worker->heard, bytes, (size_t)count);
        else if (count == 0 || errno != EINTR)
            bury(worker);
    }
    return !worker->process;
}

void worker_stop(const Worker *worker)
{
    if (worker->process)
        kill(worker->process, SIGTERM);
}

const char *worker_progress(const Worker *worker, Arena *arena)
{
    const char *lines = text_string(&worker->heard);
    const char *end = strrchr(lines, '\n');
    const char *start = end;
    while (start && start > lines && start[-1] != '\n')
        start--;
    return end ? arena_slice(arena, start, (size_t)(end - start)) : "";
}

Parcel worker_answer(const Worker *worker, Error *error)
{
    if (!worker->finished) {
        error_set(error, ERROR_FILE, NULL,
                  "The work was cut short, perhaps for want of memory. Try it again.");
        return (Parcel){0};
    }
    const char *heard = text_string(&worker->heard);
    Parcel answer = {heard + strlen(heard) + 1, heard + worker->heard.length};
    UNPACK(&answer, *error);
    return answer;
}
