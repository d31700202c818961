/* The server's limits, which luckbook(1) states. */
#ifndef LUCKBOOK_WEB_BOUNDS_H
#define LUCKBOOK_WEB_BOUNDS_H

enum {
    MOST_BODY_BYTES = 64 * 1024,
    MOST_ANSWER_BYTES = 8 * 1024 * 1024,
    MOST_WORDS = 256,
    MOST_KEY_LENGTH = 64,
    MOST_RECEIPTS = 64, /* for each link */

    MOST_CONNECTIONS = 200, /* within macOS's 256 open files */
    MOST_CONNECTIONS_OF_ADDRESS = 48,
    MOST_STREAMS_OF_LINK = 32,

    SECONDS_TO_ASK = 10,
    SECONDS_TO_READ = 60,
    SECONDS_BETWEEN_PULSES = 25, /* under the time after which proxies drop a silent stream */
};

#endif
