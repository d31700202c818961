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

const char *capture_command(Console *console, Arena *arena, Words words, int width)
{
    Output shell = console->output;
    Capture capture;
    console->output = *capture_start(&capture, width);
    console->output.ascii = shell.ascii;
    Error error = {0};
    if (!command_run(console, arena, words, NULL, &error))
        output_line(&console->output, error.message);
    console->output = shell;
    return capture_end(&capture, arena);
}
