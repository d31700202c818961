#include "form_fields.h"

const FormArea ADEPT_FORMS = {"The consciousness field", {NULL, 0}};
