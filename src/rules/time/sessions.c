/* The campaign's start, its sessions and its notes. */
#include "luckbook/model/games.h"
#include "luckbook/rules/time.h"
#include "rules/luck/steps.h"

bool begin_campaign(Play *play, const char *name, Game game, Maybe luck)
{
    play->state->campaign.name = name;
    play->state->tables = game_tables(game);
    if (luck.given)
        use_luck_system(&play->state->tables, (LuckSystem)luck.value);
    record(play, ENTRY_INIT, NULL, NULL, "The campaign begins: %s", name);
    return true;
}

static const char *after_colon(Play *play, const char *text)
{
    return text ? arena_printf(play->arena, ": %s", text) : "";
}

bool start_session(Play *play, const char *title)
{
    Campaign *campaign = &play->state->campaign;
    if (campaign->session)
        return refuse(play->error, NULL,
                      "Session %d is still open. End it first, with session end.",
                      campaign->session);
    campaign->session = ++campaign->sessions_started;
    campaign->session_title = play->secret ? NULL : title;
    record(play, ENTRY_SESSION_START, NULL, NULL, "Session %d begins%s", campaign->session,
           after_colon(play, title))
        ->topic = title;
    luck_at_session_start(play);
    return true;
}

bool end_session(Play *play, const char *summary)
{
    Campaign *campaign = &play->state->campaign;
    int number = campaign->session;
    if (!number)
        return refuse(play->error, NULL, "No session is open. Begin one with session start.");
    luck_at_session_end(play);
    campaign->session = 0;
    campaign->session_title = NULL;
    Entry *entry = record(play, ENTRY_SESSION_END, NULL, NULL, "Session %d ends%s", number,
                          after_colon(play, summary));
    entry->session = number;
    entry->topic = summary;
    return true;
}

bool write_note(Play *play, const char *text)
{
    record(play, ENTRY_NOTE, NULL, NULL, "%s", text);
    return true;
}
