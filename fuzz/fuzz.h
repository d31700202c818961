/* What the fuzz targets share. Each other file here is one target for libFuzzer. */
#ifndef LUCKBOOK_FUZZ_H
#define LUCKBOOK_FUZZ_H

#include <stdint.h>

#include "luckbook/command/invocation.h"

/* Each target defines this. `text` is the input with a NUL after it, and may hold others. */
void fuzz_one(Arena *arena, const char *text, size_t size);

/* A broken promise is a finding, just as a crash is. */
#define promise(condition, detail) ((condition) ? (void)0 : promise_broken(#condition, detail))
_Noreturn void promise_broken(const char *condition, const char *detail);

/* From now on, files can be written, made and removed only there. */
void fence_in_working_folder(void);

typedef enum { SCRATCH_EMPTY, SCRATCH_WITH_PARTY } ScratchKind;

/* A fresh campaign in a folder of its own, under the working one. A target keeps to one kind. */
void scratch_open(ScratchKind kind);
/* Checks that the ledger still adds up. */
void scratch_close(void);
/* Writes a file beside the campaign, and gives its path, quoted. */
const char *scratch_file(Arena *arena, const char *name, const char *bytes, size_t size);
/* Runs a line as the shell would, --json and --seat included, and checks what it prints. */
ErrorKind scratch_run(Arena *arena, const char *line);
/* What the screen does with a line while it is being typed. */
void scratch_type(Arena *arena, const char *line);

#endif
