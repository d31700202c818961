#include <strings.h>

#include "fields.h"
#include "luckbook/model/dungeon.h"

#define RECORD Light
static const Field LIGHT_FIELDS[] = {
    {COUNT("whose", bearer)}, {NAME("source", source)}, {MINUTE("ends", ends)},
    {MINUTE("left", left)},   {BOOL("secret", secret)},
};
const Shape LIGHT_SHAPE = SHAPE("light", LIGHT_FIELDS);
#undef RECORD

#define RECORD TableRow
static const Field ROW_FIELDS[] = {
    {COUNT("from", least)}, {COUNT("to", most)}, {NAME("text", text)}};
static const Shape ROW_SHAPE = SHAPE("row", ROW_FIELDS);
#undef RECORD

#define RECORD RandomTable
static const Field TABLE_FIELDS[] = {
    {NAME("name", name)},
    {NAME("key", key)},
    {DICE("dice", dice)},
    {LIST_FIELD("rows", rows, ROW_SHAPE)},
};
const Shape RANDOM_TABLE_SHAPE = SHAPE("random_table", TABLE_FIELDS);

bool gives_light(const char *name)
{
    return strcasecmp(name, "light") == 0 || strcasecmp(name, "continual light") == 0;
}
