/* An export that has been through a chat or an editor. */
#include <string.h>

#include "support/campaign.h"

FIXTURE(campaign_start, campaign_finish)

TEST(a_markdown_fence_is_skipped_or_named)
{
    const char *fenced = FORMAT("```json\n%s```\n", printed("export"));
    assert_contains(rejected("import %s", campaign_file("pasted.md", fenced)), "Markdown fence");
    run("import %s", campaign_file("pasted.jsonl", fenced));
    answer("imported.entries=1");
}

TEST(a_null_text_is_named)
{
    const char *lines = printed("export");
    const char *text = strstr(lines, "\"text\":\"");
    const char *rest = strchr(text + strlen("\"text\":\""), '"') + 1;
    const char *spoilt = FORMAT("%.*s\"text\":null%s", (int)(text - lines), lines, rest);
    assert_contains(rejected("import %s", campaign_file("null.jsonl", spoilt)), "\"text\" is null");
}
