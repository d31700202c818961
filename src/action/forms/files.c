/* The forms that read or write a file. */
#include "fields.h"

#define PAGE(name) \
    "File", "-o", "open it in a browser, and print from there", .needed = true, .initial = (name)

#define KEEP                                                                           \
    "Keep old file", "--keep", "one of that name is not replaced", .asks = ASK_SWITCH, \
                                                                   .initial = "yes"

static const Form FORMS[] = {
    {"sheet", "Print sheets", "Writes them as a page for a browser", "sheet", .takes_no_note = true,
     .is_the_dms = true,
     ASKS({"Who", .asks = ASK_MARKED, .needed = true, .initial = "party",
           .hint = "names with commas, or party"},
          {PAGE("sheets.html")}, {KEEP})},
    {"report", "Print a recap", "With its ledger, and without your secrets", "report",
     .takes_no_note = true, .is_the_dms = true,
     ASKS({"Session", "--session", .hint = "its number; empty for the whole campaign"},
          {PAGE("recap.html")}, {KEEP})},
    {"import", "Import a party", "From a spreadsheet, saved as CSV", "import",
     ASKS({"File", .needed = true, .hint = "the path of the spreadsheet"})},
    {"backup", "Make a backup", "A checked copy of the whole campaign", "backup",
     .takes_no_note = true, ASKS({"File", .needed = true, .hint = "a path that is not yet taken"})},
    {"verify", "Verify the campaign", "Checks that the ledger is whole", "verify",
     .takes_no_note = true, .is_the_dms = true,
     ASKS({"Repair", "--repair", "rebuilds the state from the ledger, if only that is wrong",
           .asks = ASK_SWITCH})},
};

const FormArea FILE_FORMS = {"Files and printing", LIST_OF(FORMS)};
