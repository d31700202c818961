/* Shorthands for the rows of CHARACTER_SHAPE, which say more than those of other shapes. */
#ifndef LUCKBOOK_MODEL_CHARACTER_ROWS_H
#define LUCKBOOK_MODEL_CHARACTER_ROWS_H

#include "fields.h"
#include "luckbook/model/paper.h"

#define RECORD Character

/* From here on a field starts with a comma, which only ROW's audience can stand before. That is
 * why a row that doesn't say who may see it doesn't compile. */
#undef FIELD
#define FIELD(key, member, kind) , .name = (key), .offset = offsetof(RECORD, member), .type = (kind)

/* clang-format off */
/* `who` is DM, PARTY or ALL: see Audience. */
#define ROW(who, ...) {.audience = SEEN_BY_##who __VA_ARGS__}

/* Free text, and the flag in Character.secret that `set --secret` raises for it. */
#define PROSE_ROW(who, key, member, ...)                                           \
    ROW(who, TEXT(key, member), .secrecy = offsetof(RECORD, secret.member), __VA_ARGS__), \
    ROW(DM, BOOL("secret." key, secret.member))

/* It needs no other code. The arguments are members of FieldPaper. */
#define PLAIN_FIELD(...) .paper = &(const FieldPaper){.plain = true, __VA_ARGS__}
/* `add` reads it with code of its own, as --`option` or a column under any of those headings. */
#define COLUMN(option, others) .paper = &(const FieldPaper){.word = (option), .headings = (others)}
/* clang-format on */

#endif
