#include "receipts.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "bounds.h"

/* In a folder of their own, where writing them doesn't wake whoever watches the links. */
Receipts receipts_open(Arena *arena, const char *folder, const Link *link)
{
    const char *own = arena_printf(arena, "%s/receipts", folder);
    mkdir(own, S_IRWXU);
    const char *path =
        arena_printf(arena, "%s/%" PRId64 "-%" PRId64, own, (int64_t)link->character, link->born);
    json_t *kept = json_load_file(path, 0, NULL);
    if (json_is_object(kept))
        return (Receipts){arena, path, kept};
    json_decref(kept);
    return (Receipts){arena, path, json_object()};
}

void receipts_close(Receipts *receipts)
{
    json_decref(receipts->by_key);
}

bool receipts_find(const Receipts *receipts, const char *key, Words words, Reply *reply)
{
    Arena *arena = receipts->arena;
    const json_t *receipt = json_object_get(receipts->by_key, key);
    if (!receipt)
        return false;
    const char *answer = json_string_value(json_object_get(receipt, "answer"));
    if (!text_equal(json_string_value(json_object_get(receipt, "words")),
                    words_quote(arena, words)))
        *reply = reply_refusal(arena, MHD_HTTP_BAD_REQUEST,
                               "That Idempotency-Key came with other words. Send a new one.");
    else if (!answer)
        *reply = reply_refusal(arena, MHD_HTTP_CONFLICT,
                               "The server stopped in the middle of this, and it may have been "
                               "recorded. See what last happened before you ask again.");
    else
        *reply = (Reply){
            .status = (unsigned)json_integer_value(json_object_get(receipt, "status")),
            .body = arena_text(arena, answer),
            .size = strlen(answer),
        };
    return true;
}

static bool save(const Receipts *receipts)
{
    const char *unfinished = arena_printf(receipts->arena, "%s.new", receipts->path);
    return json_dump_file(receipts->by_key, unfinished, JSON_COMPACT) == 0 &&
           rename(unfinished, receipts->path) == 0;
}

bool receipts_begin(Receipts *receipts, const char *key, Words words, Error *error)
{
    json_object_set_new(receipts->by_key, key,
                        json_pack("{ss}", "words", words_quote(receipts->arena, words)));
    return save(receipts) ||
           bad_file(error, "Can't write %s: %s.", receipts->path, strerror(errno));
}

void receipts_finish(Receipts *receipts, const char *key, const Reply *reply)
{
    json_t *by_key = receipts->by_key;
    if (reply)
        json_object_update_new(json_object_get(by_key, key),
                               json_pack("{si ss%}", "status", (int)reply->status, "answer",
                                         reply->body, reply->size));
    else
        json_object_del(by_key, key);
    while (json_object_size(by_key) > MOST_RECEIPTS)
        json_object_del(by_key, json_object_iter_key(json_object_iter(by_key)));
    save(receipts); /* if it fails, the key stays taken, which is the safe side */
}
