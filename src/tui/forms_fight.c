#include "form_fields.h"

const FormArea FIGHT_FORMS = {"The fight", {NULL, 0}};
