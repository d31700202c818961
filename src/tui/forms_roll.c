#include "form_fields.h"

const FormArea ROLL_FORMS = {"Rolls, effects and shields", {NULL, 0}};
