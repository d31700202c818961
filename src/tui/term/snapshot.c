#include "snapshot.h"

#include <curses.h>
#include <string.h>

void snapshot_drop(Snapshot *snapshot)
{
    if (snapshot->pad)
        delwin(snapshot->pad);
    *snapshot = (Snapshot){0};
}

void snapshot_take(Snapshot *snapshot, Rect area)
{
    snapshot_drop(snapshot);
    *snapshot = (Snapshot){area, newpad(area.height, area.width)};
    if (snapshot->pad)
        copywin(stdscr, snapshot->pad, area.y, area.x, 0, 0, area.height - 1, area.width - 1,
                FALSE);
}

bool snapshot_draw(const Snapshot *snapshot, Rect area)
{
    return snapshot->pad && memcmp(&snapshot->area, &area, sizeof area) == 0 &&
           copywin(snapshot->pad, stdscr, 0, 0, area.y, area.x, area.y + area.height - 1,
                   area.x + area.width - 1, FALSE) == OK;
}
