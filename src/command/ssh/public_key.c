#include "public_key.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define SSH2_HEADING "---- BEGIN SSH2 PUBLIC KEY"
#define BLANKS " \t"
#define ASK_FOR_ONE "Ask the player for a file such as ~/.ssh/id_ed25519.pub."

enum { LARGEST_KEY_FILE = 64 * 1024, LENGTH_BYTES = 4 };

/* A key's data is a row of fields, each after its length. The first repeats the type. */
typedef struct {
    const char *name;
    int fields;
} KeyType;

static const KeyType KEY_TYPES[] = {
    {"ssh-ed25519", 2},
    {"ssh-rsa", 3},
    {"ecdsa-sha2-nistp256", 3},
    {"ecdsa-sha2-nistp384", 3},
    {"ecdsa-sha2-nistp521", 3},
    {"sk-ssh-ed25519@openssh.com", 3},
    {"sk-ecdsa-sha2-nistp256@openssh.com", 4},
};

static bool read_stream(Arena *arena, FILE *file, const char *source, const char **text,
                        Error *error)
{
    char *bytes = arena_alloc(arena, LARGEST_KEY_FILE + 1);
    size_t length = fread(bytes, 1, LARGEST_KEY_FILE, file);
    if (length == LARGEST_KEY_FILE)
        return bad_input(error, "%s is too big to be a public key. " ASK_FOR_ONE, source);
    if (strlen(bytes) != length)
        return bad_input(error, "%s is not plain text. If it is UTF-16, save it as UTF-8.", source);
    *text = bytes;
    return true;
}

static bool read_file(Arena *arena, const char *path, const char **text, Error *error)
{
    struct stat status;
    FILE *file = NULL;
    if (stat(path, &status) != 0 || (S_ISREG(status.st_mode) && !(file = fopen(path, "re"))))
        return bad_input(error, "%s can't be opened: %s. Check the path.", path, strerror(errno));
    if (!file)
        return bad_input(error, "%s is not a plain file. " ASK_FOR_ONE, path);
    bool whole = read_stream(arena, file, path, text, error);
    fclose(file);
    return whole;
}

static Words key_lines(Arena *arena, const char *text)
{
    Words all = words_cut(arena, text, '\n');
    Words lines = {0};
    for (int i = 0; i < all.count; i++)
        if (*all.items[i] && *all.items[i] != '#')
            VEC_PUSH(arena, &lines, all.items[i]);
    return lines;
}

static const char *take_word(Arena *arena, const char **line)
{
    size_t length = strcspn(*line, BLANKS);
    const char *word = arena_slice(arena, *line, length);
    *line += length + strspn(*line + length, BLANKS);
    return word;
}

static bool decode_base64(const char *text, Text *decoded)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t digits = strspn(text, DIGITS);
    size_t padding = strspn(text + digits, "=");
    uint32_t bits = 0;
    int held = 0;
    for (size_t i = 0; i < digits; i++) {
        bits = bits << 6 | (uint32_t)(strchr(DIGITS, text[i]) - DIGITS);
        held += 6;
        if (held >= 8) {
            held -= 8;
            text_add_bytes(decoded, &(char){(char)(bits >> held)}, 1);
        }
    }
    return !text[digits + padding] && padding <= 2 && (digits + padding) % 4 == 0;
}

/* sshd passes over a damaged key without a word, so it is caught here. */
static bool is_whole(Arena *arena, const KeyType *type, const char *base64)
{
    Text data = {.arena = arena};
    if (!decode_base64(base64, &data))
        return false;
    size_t at = 0;
    for (int field = 0; field < type->fields; field++) {
        if (data.length - at < LENGTH_BYTES)
            return false;
        size_t length = 0;
        for (int i = 0; i < LENGTH_BYTES; i++)
            length = length << 8 | (unsigned char)data.bytes[at++];
        if (length > data.length - at ||
            (field == 0 && !text_equal(arena_slice(arena, data.bytes + at, length), type->name)))
            return false;
        at += length;
    }
    return at == data.length;
}

static const KeyType *type_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(KEY_TYPES); i++)
        if (text_equal(KEY_TYPES[i].name, name))
            return &KEY_TYPES[i];
    return NULL;
}

static int keys_in(const char *text)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(KEY_TYPES); i++) {
        const char *name = KEY_TYPES[i].name;
        for (const char *found = strstr(text, name); found; found = strstr(found + 1, name)) {
            const char *after = found + strlen(name);
            count += text_starts_with(after + strspn(after, BLANKS), "AAAA");
        }
    }
    return count;
}

static bool read_line(Arena *arena, const char *source, const char *line, const char **key,
                      Error *error)
{
    const char *rest = line;
    const KeyType *type = type_named(take_word(arena, &rest));
    if (!type && keys_in(line) > 0)
        return bad_input(error,
                         "%s has options or a host's name in front of its key. Take them out: the "
                         "seat's line has options of its own.",
                         source);
    if (!type)
        return bad_input(error, "%s holds no Ed25519, ECDSA or RSA public key. " ASK_FOR_ONE,
                         source);
    const char *data = take_word(arena, &rest);
    if (!is_whole(arena, type, data))
        return bad_input(error,
                         "%s has a key that is damaged, cut short or broken across lines. Ask the "
                         "player to send it again.",
                         source);
    bool has_comment = *rest && text_is_utf8(rest) && !text_has_controls(rest);
    *key = arena_printf(arena, "%s %s%s%s", type->name, data, has_comment ? " " : "",
                        has_comment ? rest : "");
    return true;
}

static bool is_private(const char *text)
{
    return strstr(text, "PRIVATE KEY-----") || text_starts_with(text, "PuTTY-User-Key-File");
}

/* Errors name the `source`, and never quote the text, which may be a private key. */
static bool parse(Arena *arena, const char *source, const char *text, const char **key,
                  Error *error)
{
    if (text_starts_with(text, BYTE_ORDER_MARK))
        text += strlen(BYTE_ORDER_MARK);
    if (is_private(text))
        return bad_input(error,
                         "%s is a private key, which its owner should show to nobody. Give the "
                         "public one, whose name ends in .pub.",
                         source);
    if (text_starts_with(text, SSH2_HEADING))
        return bad_input(error, "%s is in SSH2's format. Convert it with: ssh-keygen -i -f FILE",
                         source);
    Words lines = key_lines(arena, text);
    int keys = keys_in(words_join(arena, lines, "\n"));
    if (keys > 1)
        return bad_input(error, "%s holds %d keys. Invite once for each.", source, keys);
    return read_line(arena, source, lines.count > 0 ? lines.items[0] : "", key, error) &&
           (lines.count == 1 ||
            bad_input(error, "%s has other text after its key. Leave only the key's line.",
                      source));
}

static bool is_pasted(const char *given)
{
    return access(given, F_OK) != 0 &&
           (keys_in(given) > 0 || is_private(given) || text_starts_with(given, SSH2_HEADING));
}

bool public_key_read(Arena *arena, const char *given, const char **key, Error *error)
{
    if (is_pasted(given))
        return parse(arena, "What was pasted", given, key, error);
    const char *text = NULL;
    return read_file(arena, given, &text, error) && parse(arena, given, text, key, error);
}

bool public_key_receive(Arena *arena, FILE *input, const char **key, Error *error)
{
    const char *source = "Standard input";
    const char *text = NULL;
    return read_stream(arena, input, source, &text, error) &&
           parse(arena, source, text, key, error);
}
