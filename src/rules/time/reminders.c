/* D6: the DM's reminders. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/sheet.h"
#include "steps.h"

bool set_reminder(Play *play, Minute wait, const char *text)
{
    Campaign *campaign = &play->state->campaign;
    if (!text || text_code_points(text) > LIMIT_LABEL)
        return bad_input(play->error,
                         "Say what to remind you of, in 1 to %d characters. Longer text fits in "
                         "--note.",
                         LIMIT_LABEL);
    if (wait <= 0)
        return bad_input(play->error,
                         "A reminder must be at least a minute ahead. For now, use note.");
    if (campaign->reminders.count == LIMIT_LIST)
        return bad_input(play->error,
                         "At most %d reminders can wait at once. Undo one, or let it come due.",
                         LIMIT_LIST);
    Reminder reminder = {now(play) + wait, text};
    LIST_APPEND(play->arena, &campaign->reminders, &reminder);
    record(play, ENTRY_REMIND, NULL, "D6", "A reminder is set for %s, in %s: %s",
           clock_text(play->arena, play->tables, reminder.due),
           span_spoken(play->arena, play->tables, wait, false), text)
        ->concealed = true;
    return true;
}

void find_reminders(TimerSearch *search, const Character *nobody)
{
    (void)nobody;
    const Campaign *campaign = &search->state->campaign;
    for (int i = 0; i < campaign->reminders.count; i++)
        timer_found(search, (Timer){.fires = campaign->reminders.items[i].due}, "Reminder: %s",
                    campaign->reminders.items[i].text);
}

void reminders_come_due(Play *play, Character *nobody)
{
    (void)nobody;
    Campaign *campaign = &play->state->campaign;
    for (int i = 0; i < campaign->reminders.count;) {
        Reminder reminder = campaign->reminders.items[i];
        if (reminder.due > now(play)) {
            i++;
            continue;
        }
        LIST_REMOVE(play->arena, &campaign->reminders, i);
        record(play, ENTRY_REMINDER, NULL, "D6", "Reminder: %s", reminder.text)->concealed = true;
    }
}
