#include "form_fields.h"

const FormArea SKIRMISH_FORMS = {"The skirmish", {NULL, 0}};
