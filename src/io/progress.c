#include "luckbook/io/progress.h"

#include <sys/stat.h>

#include "luckbook/io/real_time.h"

enum { REDRAW_MS = 200, LONGEST_LINE = 80 };

typedef struct {
    void (*show)(const char *line); /* NULL while nobody watches */
    FILE *terminal;
    FILE *harmless; /* the last stream that was found to lead elsewhere */
    const char *doing;
    int64_t done, total;
    int64_t began, due;
    int width; /* of what is on the line now */
} Progress;

static Progress progress;

/* With spaces, which every terminal understands. */
static void wipe(void)
{
    if (progress.width > 0)
        fprintf(progress.terminal, "\r%*s\r", progress.width, "");
}

static void show_on_terminal(const char *line)
{
    wipe();
    progress.width = fprintf(progress.terminal, "%s", line);
    fflush(progress.terminal);
}

void progress_watch_with(void (*show)(const char *line), int delay_ms)
{
    int64_t now = steady_milliseconds();
    progress = (Progress){show, .doing = "Working", .began = now, .due = now + delay_ms};
}

void progress_watch(FILE *terminal, int delay_ms)
{
    progress_watch_with(show_on_terminal, delay_ms);
    progress.terminal = terminal;
}

void progress_report(const char *doing, int64_t done, int64_t total)
{
    progress.doing = doing;
    progress.done = done < total ? done : total;
    progress.total = total;
    progress_tick();
}

void progress_tick(void)
{
    int64_t now = progress.show ? steady_milliseconds() : 0;
    if (!progress.show || now < progress.due)
        return;
    progress.due = now + REDRAW_MS;
    char line[LONGEST_LINE];
    if (progress.total > 0)
        snprintf(line, sizeof line, "%s... %d%%", progress.doing,
                 (int)(100 * progress.done / progress.total));
    else
        snprintf(line, sizeof line, "%s... %d s", progress.doing,
                 (int)((now - progress.began) / 1000));
    progress.show(line);
}

/* A pipe may lead to a pager, so only memory and plain files are known to be elsewhere. */
void progress_give_way(FILE *answer)
{
    struct stat status;
    if (!progress.terminal || !answer || answer == progress.harmless)
        return;
    if (fstat(fileno(answer), &status) != 0 || S_ISREG(status.st_mode))
        progress.harmless = answer;
    else
        progress_stop();
}

void progress_stop(void)
{
    wipe();
    if (progress.terminal)
        fflush(progress.terminal);
    progress = (Progress){0};
}
