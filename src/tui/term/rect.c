#include "draw.h"

Rect cut_top(Rect *area, int height)
{
    Rect strip = *area;
    strip.height = clamp_int(height, 0, area->height);
    area->y += strip.height;
    area->height -= strip.height;
    return strip;
}

Rect cut_bottom(Rect *area, int height)
{
    Rect strip = *area;
    *area = cut_top(&strip, area->height - height);
    return strip;
}

Rect cut_left(Rect *area, int width)
{
    Rect strip = *area;
    strip.width = clamp_int(width, 0, area->width);
    area->x += strip.width;
    area->width -= strip.width;
    return strip;
}

Rect cut_right(Rect *area, int width)
{
    Rect strip = *area;
    *area = cut_left(&strip, area->width - width);
    return strip;
}

Rect rect_inset(Rect area, int columns, int rows)
{
    return (Rect){area.x + columns, area.y + rows, max_int(0, area.width - 2 * columns),
                  max_int(0, area.height - 2 * rows)};
}

Rect rect_centred(Rect area, int width, int height)
{
    width = min_int(width, area.width);
    height = min_int(height, area.height);
    return (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}

int scroll_to(int top, int cursor, int count, int height)
{
    top = clamp_int(top, cursor - height + 1, cursor);
    return clamp_int(top, 0, count - height);
}
