/* `monster read`. */
#include "bestiary.h"
#include "command/files/files.h"
#include "command/parse/arguments.h"
#include "luckbook/view/bestiary.h"

static bool show_understood(Call *call, const char *text)
{
    StatBlocks blocks = stat_blocks_read(call->arena, text, arg(call, "--ascending") != NULL);
    if (!stat_blocks_check(call->arena, blocks, call->error))
        return false;
    print_stat_blocks(call->output, call->arena, NULL, blocks);
    return true;
}

static bool read_from(Call *call, FILE *file)
{
    const char *text = whole_text(call, file);
    return text && show_understood(call, text);
}

bool run_monster_read(Call *call)
{
    const char *text = arg(call, "TEXT");
    return text_equal(text, "-") ? read_standard_input(call, read_from)
                                 : show_understood(call, text);
}
