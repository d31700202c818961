#include "luckbook/io/streams.h"

#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The pipe is asked, since errno has long been overwritten if the failure came early. */
bool stream_delivered(FILE *stream)
{
    if (fflush(stream) == 0 && !ferror(stream))
        return true;
    struct pollfd reader = {.fd = fileno(stream), .events = POLLOUT};
    return poll(&reader, 1, 0) == 1 && (reader.revents & (POLLERR | POLLHUP));
}

/* It is opened anew, since the shell's >> opens a file only for writing. Linux alone allows
 * that. */
bool stream_ends_mid_line(FILE *stream)
{
    struct stat status;
    if (fstat(fileno(stream), &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return false;
    char path[sizeof "/dev/fd/2147483647"];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(stream));
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return true; /* a blank line does less harm than a joined one */
    char last = '\0';
    bool ended = pread(file, &last, 1, status.st_size - 1) == 1 && last == '\n';
    close(file);
    return !ended;
}

static bool asks_for_utf8(void)
{
    static const char *const BY_PRECEDENCE[] = {"LC_ALL", "LC_CTYPE", "LANG", NULL};
    for (const char *const *name = BY_PRECEDENCE; *name; name++) {
        const char *locale = getenv(*name);
        if (locale && *locale)
            return strcasestr(locale, "UTF-8") || strcasestr(locale, "UTF8");
    }
    return false;
}

/* SSH brings the name of a locale that this machine may lack, such as a Mac's plain "UTF-8". */
bool use_terminal_locale(void)
{
    if (!setlocale(LC_CTYPE, "") && asks_for_utf8())
        (void)setlocale(LC_CTYPE, "C.UTF-8");
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}
