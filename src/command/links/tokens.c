/* The file of a campaign's links: making them, finding them and revoking them. */
#include <errno.h>
#include <fcntl.h>
#include <jansson.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "luckbook/command/links.h"
#include "luckbook/io/system.h"
#include "luckbook/io/unfinished.h"

static const char ALPHABET[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static const char *file_in(Arena *arena, const char *folder)
{
    return arena_printf(arena, "%s/links.json", folder);
}

/* An id alone isn't enough: a new campaign at the same path, or an older backup put in its place,
 * gives the same ids to other people. 0 if there is nobody of that id. */
static int64_t birth_of(Arena *arena, Book *book, EntityId character, Error *error)
{
    Entries first = {0};
    book_entries(book, arena, &(EntryFilter){.subject = character}, OLDEST, 1, &first, error);
    return first.count ? first.items[0].at : 0;
}

static bool link_from_json(json_t *row, Link *link)
{
    json_int_t born = 0;
    const char *token = NULL;
    if (json_unpack(row, "{si sI ss}", "character", &link->character, "born", &born, "token",
                    &token) != 0 ||
        strlen(token) != LINK_TOKEN_LENGTH || strspn(token, ALPHABET) != LINK_TOKEN_LENGTH)
        return false;
    link->born = born;
    memcpy(link->token, token, sizeof link->token);
    return true;
}

static bool read_links(Arena *arena, const char *path, Links *links, Error *error)
{
    FILE *file = fopen(path, "r");
    if (!file)
        return errno == ENOENT || bad_file(error, "%s can't be read: %s.", path, strerror(errno));
    json_t *rows = json_loadf(file, 0, NULL);
    (void)fclose(file);
    bool sound = json_is_array(rows);
    for (size_t i = 0; sound && i < json_array_size(rows); i++) {
        Link link = {0};
        sound = link_from_json(json_array_get(rows, i), &link);
        VEC_PUSH(arena, links, link);
    }
    json_decref(rows);
    return sound ||
           bad_file(error, "%s is damaged. Delete it, and give the players new links.", path);
}

static bool write_links(const char *path, Links links, Error *error)
{
    int file = unfinished_start(path, S_IRUSR | S_IWUSR);
    if (file < 0)
        return bad_file(error, "%s can't be written: %s.", path, strerror(errno));
    json_t *rows = json_array();
    for (int i = 0; i < links.count; i++) {
        const Link *link = &links.items[i];
        json_array_append_new(rows, json_pack("{si sI ss}", "character", link->character, "born",
                                              (json_int_t)link->born, "token", link->token));
    }
    if (json_dumpfd(rows, file, JSON_INDENT(1)) != 0 || !system_sync(file) ||
        !unfinished_publish(path, CLAIM_REPLACING))
        error_set(error, ERROR_FILE, NULL, "%s can't be written: %s.", path, strerror(errno));
    json_decref(rows);
    close(file);
    unfinished_end();
    return !failed(error);
}

bool links_load(Arena *arena, Book *book, Links *links, Error *error)
{
    *links = (Links){0};
    Links kept = {0};
    const char *folder = links_folder(arena, book, error);
    if (!folder || !read_links(arena, file_in(arena, folder), &kept, error))
        return false;
    for (int i = 0; i < kept.count; i++)
        if (kept.items[i].born == birth_of(arena, book, kept.items[i].character, error))
            VEC_PUSH(arena, links, kept.items[i]);
    return !failed(error);
}

const Link *links_find(Links links, const char *token)
{
    if (strlen(token) != LINK_TOKEN_LENGTH)
        return NULL;
    const Link *found = NULL;
    for (int i = 0; i < links.count; i++) {
        volatile int difference = 0; /* so that no compiler stops at the first */
        for (int at = 0; at < LINK_TOKEN_LENGTH; at++)
            difference |= links.items[i].token[at] ^ token[at];
        if (!difference)
            found = &links.items[i];
    }
    return found;
}

/* The links, held so that making one can't write back another that is being revoked. */
typedef struct {
    const char *path;
    int lock;
    Links links;
} Editing;

static bool begin_editing(Arena *arena, Book *book, Editing *editing, Error *error)
{
    const char *folder = links_folder(arena, book, error);
    if (!folder)
        return false;
    editing->path = file_in(arena, folder);
    editing->lock = open(arena_printf(arena, "%s/lock", folder), O_WRONLY | O_CREAT | O_CLOEXEC,
                         S_IRUSR | S_IWUSR);
    if (editing->lock < 0 || lockf(editing->lock, F_LOCK, 0) != 0)
        error_set(error, ERROR_FILE, NULL, "The links in %s can't be changed: %s.", folder,
                  strerror(errno));
    else if (links_load(arena, book, &editing->links, error))
        return true;
    if (editing->lock >= 0)
        close(editing->lock);
    return false;
}

static Link *link_of(Links links, EntityId character)
{
    for (int i = 0; i < links.count; i++)
        if (links.items[i].character == character)
            return &links.items[i];
    return NULL;
}

static bool make_token(Link *link, Error *error)
{
    unsigned char bytes[LINK_TOKEN_LENGTH];
    if (!system_entropy(bytes, sizeof bytes))
        return bad_file(error, "The system gave no random numbers: %s.", strerror(errno));
    for (int i = 0; i < LINK_TOKEN_LENGTH; i++)
        link->token[i] = ALPHABET[bytes[i] % (sizeof ALPHABET - 1)];
    return true;
}

bool link_get(Arena *arena, Book *book, EntityId character, Link *link, Error *error)
{
    Editing editing = {0};
    if (!begin_editing(arena, book, &editing, error))
        return false;
    const Link *known = link_of(editing.links, character);
    *link = known ? *known
                  : (Link){.character = character, .born = birth_of(arena, book, character, error)};
    if (!known && !failed(error) && make_token(link, error)) {
        VEC_PUSH(arena, &editing.links, *link);
        write_links(editing.path, editing.links, error);
    }
    close(editing.lock);
    return !failed(error);
}

bool link_revoke(Arena *arena, Book *book, EntityId character, bool *existed, Error *error)
{
    Editing editing = {0};
    if (!begin_editing(arena, book, &editing, error))
        return false;
    Links others = {0};
    for (int i = 0; i < editing.links.count; i++)
        if (editing.links.items[i].character != character)
            VEC_PUSH(arena, &others, editing.links.items[i]);
    *existed = others.count < editing.links.count;
    if (*existed)
        write_links(editing.path, others, error);
    close(editing.lock);
    return !failed(error);
}

const char *link_path(Arena *arena, const Link *link)
{
    return arena_printf(arena, "/s/%s/", link->token);
}
