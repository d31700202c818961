/* Measures the rows that the other files list. An argument picks those whose titles hold it. */
#include "bench.h"

#include <err.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Topic *topics;

void topic_add(Topic *topic)
{
    Topic **end = &topics;
    while (*end)
        end = &(*end)->next;
    *end = topic;
}

static void report_topic(const Topic *topic, const char *wanted)
{
    for (int i = 0, chosen = 0; i < topic->count; i++) {
        if (!strstr(topic->rows[i].title, wanted))
            continue;
        if (chosen++ == 0 && topic->prepare)
            topic->prepare();
        report_row(&topic->rows[i]);
    }
}

int main(int argc, char **argv)
{
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("HTOPRC", "htoprc", 1); /* so that the user's own is neither read nor written */
    char folder[PATH_MAX];
    if (!getcwd(folder, sizeof folder))
        err(EXIT_FAILURE, "getcwd");
    setenv("XDG_STATE_HOME", folder, 1); /* likewise, for the phones' links */
    files_build();
    report_heading();
    for (const Topic *topic = topics; topic; topic = topic->next)
        report_topic(topic, argc < 2 ? "" : argv[1]);
    return EXIT_SUCCESS;
}
