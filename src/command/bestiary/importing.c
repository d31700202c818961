#include "importing.h"

#include "command/files/files.h"
#include "command/parse/arguments.h"
#include "luckbook/base/limits.h"
#include "luckbook/book/together.h"
#include "luckbook/rules/bestiary.h"

enum { MOST_LISTED = 20, MOST_NAMED_FAULTS = 12 };

void note_fault(Import *import, int line, const char *name)
{
    Arena *arena = import->call->arena;
    VEC_PUSH(arena, &import->faults,
             *name ? arena_printf(arena, "Line %d (%s): %s", line, text_excerpt(arena, name),
                                  import->fault.message)
                   : arena_printf(arena, "Line %d: %s", line, import->fault.message));
    import->fault.kind = ERROR_NONE;
}

bool take_block(Import *import, const StatBlock *block, int line, Monster *monster)
{
    *monster = block->monster;
    if (monster_is_blank(monster))
        error_set(&import->fault, ERROR_INPUT, NULL,
                  "Neither its Armor Class nor its Hit Dice can be read.");
    if (failed(&import->fault) || !retype_monster(&import->trial, monster) ||
        !require_sound_monster(&import->play, monster)) {
        note_fault(import, line + block->line - 1, monster->name);
        return false;
    }
    const Monster *namesake = built_in_monster(monster_key(import->call->arena, monster->name));
    if (namesake && namesake->undead && !monster->traits.turned_as) {
        monster->undead = true;
        monster->traits.turned_as = namesake->traits.turned_as;
    }
    return true;
}

const char *unused_name(Import *import, const char *name, KeyMaker key_of)
{
    Arena *arena = import->call->arena;
    const char *key = key_of(arena, name);
    json_t *uses = json_object_get(import->taken, key);
    const char *unused = name;
    while (json_object_get(import->taken, key)) {
        json_integer_set(uses, json_integer_value(uses) + 1);
        unused = arena_printf(arena, "%s (%d)", name, (int)json_integer_value(uses));
        key = key_of(arena, unused);
    }
    json_object_set_new(import->taken, key, json_integer(1));
    return unused;
}

const void *known_record(const Import *import, const char *key)
{
    const json_t *place = json_object_get(import->known, key);
    return place ? import->trial.state->entities.items[json_integer_value(place)].now : NULL;
}

bool replaces_known(Import *import, const char *name, bool same)
{
    bool confirmed = arg(import->call, "--yes") != NULL;
    import->unchanged += same;
    if (!same && !confirmed)
        VEC_PUSH(import->call->arena, &import->kept, name);
    return !same && confirmed;
}

/* From shortly before `place`, at the start of a word. */
static const char *excerpt_near(Arena *arena, const char *text, size_t place)
{
    enum { LONGEST_LEAD = 20 };
    if (!text || !*text)
        return "none";
    size_t start = place > LONGEST_LEAD ? place : 0;
    while (start > 0 && text[start - 1] != ' ')
        start--;
    return arena_printf(arena, "%s%s", start ? "..." : "", text_excerpt(arena, text + start));
}

void note_difference(Import *import, const char *name, const char *part, const char *old,
                     const char *new)
{
    if (text_equal(old ? old : "", new ? new : ""))
        return;
    Arena *arena = import->call->arena;
    size_t shared = 0;
    while (old && new &&old[shared] && old[shared + 1] && old[shared] == new[shared] &&
           new[shared + 1])
        shared++;
    VEC_PUSH(arena, &import->differences,
             arena_printf(arena, "%s, %s: %s → %s", name, part, excerpt_near(arena, old, shared),
                          excerpt_near(arena, new, shared)));
}

void plan_command(Import *import, const char *name, Words options, const char *const *arguments)
{
    Arena *arena = import->call->arena;
    Instruction instruction = call_instruction(import->call);
    instruction.continues = text_equal(import->last_planned, *arguments);
    import->last_planned = *arguments;
    instruction.words = words_cut(arena, name, ' ');
    for (int i = 0; i < options.count; i++)
        VEC_PUSH(arena, &instruction.words, options.items[i]);
    VEC_PUSH(arena, &instruction.words, "--yes");
    VEC_PUSH(arena, &instruction.words, "--");
    for (; *arguments; arguments++)
        VEC_PUSH(arena, &instruction.words, *arguments);
    VEC_PUSH(arena, &import->instructions, instruction);
}

const char *first_few(Arena *arena, Words all, int most, const char *separator)
{
    Words few = {.items = all.items, .count = min_int(all.count, most)};
    const char *listed = words_join(arena, few, separator);
    return few.count < all.count
               ? arena_printf(arena, "%s%sand %d more", listed, separator, all.count - few.count)
               : listed;
}

static void report(Import *import, const char *noun)
{
    Call *call = import->call;
    Arena *arena = call->arena;
    Words *remarks = &call->outcome.remarks;
    *remarks = (Words){0};
    for (int i = 0; i < min_int(import->differences.count, MOST_LISTED); i++)
        VEC_PUSH(arena, remarks, import->differences.items[i]);
    if (import->differences.count > MOST_LISTED)
        VEC_PUSH(arena, remarks,
                 arena_printf(arena, "And %d more differences.",
                              import->differences.count - MOST_LISTED));
    for (int i = 0; i < min_int(import->remarks.count, MOST_LISTED); i++)
        VEC_PUSH(arena, remarks, import->remarks.items[i]);
    if (import->remarks.count > MOST_LISTED)
        VEC_PUSH(arena, remarks,
                 arena_printf(arena, "And %d more; `monster show` tells what wasn't read of each.",
                              import->remarks.count - MOST_LISTED));
    if (import->kept.count > 0)
        VEC_PUSH(arena, remarks,
                 arena_printf(arena,
                              "The campaign's own differ, and are kept: %s. Add --yes to replace "
                              "them.",
                              first_few(arena, import->kept, MOST_LISTED, "; ")));
    VEC_PUSH(arena, remarks,
             arena_printf(arena, "%d %s%s imported%s.", import->added, noun, plural(import->added),
                          import->unchanged > 0
                              ? arena_printf(arena, ", and %d here already", import->unchanged)
                              : ""));
    if (call->outcome.entries.count > MOST_LISTED && call->intent == FOR_REAL &&
        call->output->style != OUTPUT_JSON)
        call->outcome.entries.count = 0;
}

static bool carry_out(Import *import, const char *noun)
{
    Call *call = import->call;
    if (failed(call->error))
        return false;
    if (import->faults.count > 0)
        return bad_input(call->error, "Nothing is imported until these are mended or taken out. %s",
                         first_few(call->arena, import->faults, MOST_NAMED_FAULTS, " "));
    if (import->added > LIMIT_IMPORTED_MONSTERS)
        return bad_input(call->error, "One import takes at most %d %ss. Split the file.",
                         LIMIT_IMPORTED_MONSTERS, noun);
    if (!book_act_together(call->book, import->instructions, call->intent, &(int){0},
                           &call->outcome, call->error))
        return false;
    report(import, noun);
    return true;
}

static void index_known(Import *import, const Shape *shape)
{
    const State *state = import->trial.state;
    const Field *field = shape_field(shape, "key");
    for (int i = 0; i < state->entities.count; i++) {
        const Entity *entity = &state->entities.items[i];
        if (entity->shape == shape && field_text(field, entity->now))
            json_object_set_new(import->known, field_text(field, entity->now), json_integer(i));
    }
}

bool import_as_planned(Call *call, FILE *file, const Shape *shape,
                       void (*plan)(Import *import, const char *text))
{
    const char *text = whole_text(call, file);
    State *state = text ? book_state(call->book, call->arena, call->error) : NULL;
    if (!state || !book_load_library(call->book, state, shape, NULL, call->error))
        return false;
    Import import = {.call = call, .taken = json_object(), .known = json_object()};
    import.play = play_begin(state, NULL, &import.fault);
    import.play.confirmed = true;
    import.trial =
        (Call){.arena = call->arena, .error = &import.fault, .state = state, .play = &import.play};
    index_known(&import, shape);
    plan(&import, text);
    json_decref(import.taken);
    json_decref(import.known);
    return carry_out(&import, shape->name);
}
