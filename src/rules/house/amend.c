/* Applying amendments to a proposal of the tables. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "parts.h"

/* In bytes, so that "[lineage.NAME]" fits the section names that inih can read. */
enum { LONGEST_ROW_NAME = 36 };

static Proposal proposal_begin(Play *play)
{
    return (Proposal){.play = play, .arena = play->arena, .tables = *play->tables};
}

/* Gives the rows of a fresh copy of the list, so that the campaign's own stay as they are. */
static char *splice_rows(Proposal *proposal, const Field *list, int index, int removed,
                         const void *added)
{
    AnyList rows = field_list(list, &proposal->tables);
    char *items = list_spliced(proposal->arena, rows.items, &rows.count, list->shape->size, index,
                               removed, added);
    field_set_list(list, &proposal->tables, (AnyList){items, rows.count});
    return items;
}

static void *row_to_edit(Proposal *proposal, const Field *list, const char *name)
{
    size_t index = (size_t)row_index(list, &proposal->tables, name);
    bool shared =
        field_list(list, &proposal->tables).items == field_list(list, proposal->play->tables).items;
    char *items = shared ? splice_rows(proposal, list, 0, 0, NULL)
                         : list_unshared(field_list(list, &proposal->tables).items);
    return items + index * list->shape->size;
}

static bool no_such_row(Proposal *proposal, const Field *list, const char *name, Error *error)
{
    Arena *arena = proposal->arena;
    return bad_input(error, "This campaign has no %s called \"%s\".%s `rules show %s` lists them.",
                     list->name, text_excerpt(arena, name),
                     words_suggest(arena, row_names_of(arena, &proposal->tables, list->name), name),
                     list->name);
}

static bool add_row(Proposal *proposal, const Field *list, const char *name, const char *like,
                    Error *error)
{
    int count = field_list(list, &proposal->tables).count;
    if (!*name || *name == '-' || strlen(name) > LONGEST_ROW_NAME || text_has_controls(name) ||
        strpbrk(name, ".,:;/=[]#\"\\"))
        return bad_input(error,
                         "A %s's name is up to %d bytes of letters, digits and hyphens, which "
                         "\"%s\" is not.",
                         list->name, LONGEST_ROW_NAME, text_excerpt(proposal->arena, name));
    if (count >= LIMIT_LIST)
        return bad_input(error, "A campaign can have %d of the kind %s. Remove one first.",
                         LIMIT_LIST, list->name);
    void *row = arena_alloc(proposal->arena, list->shape->size);
    const void *model =
        like ? row_of(list, &proposal->tables, text_slug(proposal->arena, like)) : NULL;
    if (like && !model)
        return no_such_row(proposal, list, like, error);
    if (model)
        memcpy(row, model, list->shape->size);
    field_set_text(&list->shape->fields.items[0], row, name);
    if (list == list_named("class"))
        ((Class *)row)->aliases = ((Class *)row)->abbreviation = NULL;
    if (list == list_named("use") && !model)
        ((LuckUse *)row)->system = proposal->tables.luck.system;
    splice_rows(proposal, list, count, 0, row);
    return true;
}

static bool is_part(Place place, const char *part)
{
    return place.list && text_equal(place.part, part);
}

/* A row's `like` counts wherever it stands among the amendments. */
static const Amendment *like_of(Arena *arena, Amendments amendments, Place row)
{
    Arena scratch = {0};
    const Amendment *found = NULL;
    const char *key = place_key(arena, (Place){row.list, row.row, NULL, "like"});
    for (int i = 0; i < amendments.count && !found; i++) {
        Place place = {0};
        if (strcasestr(amendments.items[i].key, "like") &&
            place_of(&scratch, amendments.items[i].key, &place) &&
            text_equal(place_key(&scratch, place), key))
            found = &amendments.items[i];
    }
    arena_free(&scratch);
    return found;
}

/* A built-in row may be gone already, so that a file can be imported twice. */
static bool apply_removal(Proposal *proposal, Place place, const char *value, Error *error)
{
    bool wanted = false;
    if (!switch_read(proposal->arena, value, &wanted, error))
        return false;
    int index = row_index(place.list, &proposal->tables, place.row);
    if (wanted && index >= 0)
        splice_rows(proposal, place.list, index, 1, NULL);
    return index >= 0 || row_of(place.list, &DEFAULT_TABLES, place.row) ||
           no_such_row(proposal, place.list, place.row, error);
}

static const Amendment *applied_already(const Proposal *proposal, const char *key)
{
    for (int i = 0; i < proposal->applied.count; i++)
        if (text_equal(proposal->applied.items[i].key, key))
            return &proposal->applied.items[i];
    return NULL;
}

static bool require_row(Proposal *proposal, Amendments all, Place place, Error *error)
{
    if (row_of(place.list, &proposal->tables, place.row))
        return true;
    if (row_of(place.list, proposal->play->tables, place.row))
        return bad_input(error, "That %s has just been removed. Leave out one or the other.",
                         place.list->name);
    const Amendment *like = like_of(proposal->arena, all, place);
    return add_row(proposal, place.list, place.row, like ? like->value : NULL, error);
}

/* Only a new row is copied. A built-in model may be gone, so that a file can be imported twice. */
static bool pass_over_like(Proposal *proposal, Place place, const char *like, Error *error)
{
    const char *model = text_slug(proposal->arena, like);
    if (!row_of(place.list, proposal->play->tables, model) &&
        !row_of(place.list, &proposal->tables, model) &&
        !row_of(place.list, &DEFAULT_TABLES, model))
        return no_such_row(proposal, place.list, like, error);
    remark(proposal->play, "%s exists already, so it was not copied from %s.",
           row_key(proposal->arena, place.list, place.row), model);
    return true;
}

/* A new row whose `like` names nothing: that is one fault, and not one for each of its keys. */
static bool lacks_model(Proposal *proposal, Amendments all, Place place)
{
    if (row_of(place.list, &proposal->tables, place.row))
        return false;
    const Amendment *like = like_of(proposal->arena, all, place);
    return like && !row_of(place.list, &proposal->tables, text_slug(proposal->arena, like->value));
}

static bool apply(Proposal *proposal, Amendments all, Amendment amendment, Error *error)
{
    Place place = {0};
    if (!place_of(proposal->arena, amendment.key, &place) ||
        !(place.field || is_part(place, "like") || is_part(place, "remove")))
        return unknown_setting(proposal->arena, &proposal->tables, amendment.key, error);
    amendment.key = place_key(proposal->arena, place);
    const Amendment *first = applied_already(proposal, amendment.key);
    if (first && first->line > 0)
        return bad_input(error, "It is given twice, first on line %d. Keep one.", first->line);
    if (first)
        return bad_input(error, "It is given twice. Keep one.");
    VEC_PUSH(proposal->arena, &proposal->applied, amendment);

    if (is_part(place, "remove"))
        return apply_removal(proposal, place, amendment.value, error);
    if (is_part(place, "like") && row_of(place.list, proposal->play->tables, place.row) &&
        !pass_over_like(proposal, place, amendment.value, error))
        return false;
    if (place.list && place.field && lacks_model(proposal, all, place))
        return value_read(proposal->arena, place.field, amendment.value,
                          arena_alloc(proposal->arena, place.list->shape->size), error);
    if (place.list && !require_row(proposal, all, place, error))
        return false;
    return !place.field ||
           value_read(proposal->arena, place.field, amendment.value,
                      place.list ? row_to_edit(proposal, place.list, place.row) : &proposal->tables,
                      error);
}

/* A game is taken up first, wherever it stands, so that the other amendments go on from it. */
static void take_up_game(Proposal *proposal, Amendments amendments)
{
    for (int i = 0; i < amendments.count; i++) {
        Place place = {0};
        Tables named = {0};
        if (strcasestr(amendments.items[i].key, "game") &&
            place_of(proposal->arena, amendments.items[i].key, &place) &&
            place.field == shape_field(&TABLES_SHAPE, "game.name") &&
            value_read(proposal->arena, place.field, amendments.items[i].value, &named,
                       &(Error){0}))
            propose_game(proposal, named.game);
    }
}

bool amend_rules(Play *play, Amendments amendments, Faults faults)
{
    Proposal proposal = proposal_begin(play);
    proposal.faults = faults;
    take_up_game(&proposal, amendments);
    for (int i = 0; i < amendments.count && proposal.faults.count < MOST_FAULTS; i++) {
        Amendment amendment = amendments.items[i];
        Error error = {0};
        if (!apply(&proposal, amendments, amendment, &error))
            VEC_PUSH(play->arena, &proposal.faults,
                     (Fault){error.kind, amendment.line, text_excerpt(play->arena, amendment.key),
                             arena_text(play->arena, error.message)});
    }
    return adopt_proposal(&proposal);
}

bool set_rule(Play *play, const char *key, const char *value)
{
    Place place = {0};
    if (!place_of(play->arena, key, &place) || !place.field ||
        (place.list && !row_of(place.list, play->tables, place.row)))
        return unknown_setting(play->arena, play->tables, key, play->error);
    Amendment amendment = {place_key(play->arena, place), value, 0};
    return amend_rules(play, (Amendments){&amendment, 1, 1}, (Faults){0});
}

bool change_game(Play *play, Game game)
{
    return set_rule(play, "game.name", GAME_WORDS[game]);
}

static const Field *choose_list(Play *play, const char *kind)
{
    Words kinds = row_kinds(play->arena);
    int index = 0;
    return words_choose(play->arena, kinds, "kind", kind, &index, play->error)
               ? list_named(kinds.items[index])
               : NULL;
}

/* What the first of its kind can't give to a new row. */
static void fill_in(Proposal *proposal, const Field *list, void *row)
{
    if (list == list_named("use")) {
        LuckUse *use = row;
        *use = (LuckUse){use->name, proposal->tables.luck.system, .cost = use->cost,
                         .effect = "as the table has agreed"};
    } else if (list == list_named("lineage")) {
        Text profile = {.arena = proposal->arena};
        for (Score score = 0; score < SCORE_COUNT; score++)
            text_join(&profile, ", ", "%s %d", SCORE_LABELS[score],
                      proposal->tables.ability.kept_dice);
        Lineage *lineage = row;
        *lineage = (Lineage){lineage->name, .profile = text_string(&profile)};
    }
}

bool add_rule_row(Play *play, const char *kind, const char *name, const char *like)
{
    Proposal proposal = proposal_begin(play);
    const Field *list = choose_list(play, kind);
    if (!list)
        return false;
    name = text_slug(play->arena, name);
    const char *key = row_key(play->arena, list, name);
    if (row_of(list, play->tables, name))
        return bad_input(play->error, "This campaign has %s already. Change it with rules set.",
                         key);
    Words others = row_names_of(play->arena, play->tables, list->name);
    if (!add_row(&proposal, list, name, like || others.count == 0 ? like : others.items[0],
                 play->error))
        return false;
    if (!like)
        fill_in(&proposal, list, row_to_edit(&proposal, list, name));
    remark(play, "`rules show %s` lists its settings, and rules set changes them.", key);
    return adopt_proposal(&proposal);
}

bool remove_rule_row(Play *play, const char *kind, const char *name)
{
    Proposal proposal = proposal_begin(play);
    const Field *list = choose_list(play, kind);
    if (!list)
        return false;
    int index = row_index(list, play->tables, text_slug(play->arena, name));
    if (index < 0)
        return no_such_row(&proposal, list, name, play->error);
    splice_rows(&proposal, list, index, 1, NULL);
    return adopt_proposal(&proposal);
}
