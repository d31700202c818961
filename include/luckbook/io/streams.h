/* What is at the other end of the program's output. */
#ifndef LUCKBOOK_IO_STREAMS_H
#define LUCKBOOK_IO_STREAMS_H

#include <stdbool.h>
#include <stdio.h>

/* Flushes it. False if some of what was written is lost, as on a full disk. A reader that has had
 * enough and gone, as `head` does, has lost nothing. */
bool stream_delivered(FILE *stream);
/* Whether it is a file whose last line has no newline. */
bool stream_ends_mid_line(FILE *stream);
/* Takes the user's locale for characters, and says whether his terminal shows UTF-8. */
bool use_terminal_locale(void);

#endif
