#include "capture.h"

#include <stdlib.h>

Output *capture_start(Capture *capture, int width)
{
    *capture = (Capture){.output = {.style = OUTPUT_INKED, .width = width}};
    capture->output.stream = open_memstream(&capture->printed, &capture->length);
    if (!capture->output.stream)
        out_of_memory();
    return &capture->output;
}

const char *capture_end(Capture *capture, Arena *arena)
{
    if (fclose(capture->output.stream) != 0)
        out_of_memory();
    const char *text = arena_text(arena, capture->printed);
    free(capture->printed);
    return text;
}
