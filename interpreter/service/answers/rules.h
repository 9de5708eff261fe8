// Parts of the rule book as the page takes them.
#ifndef FERZ_SERVICE_ANSWERS_RULES_H
#define FERZ_SERVICE_ANSWERS_RULES_H

#include "words/book.h"

#include <jansson.h>

json_t *json_from_section(const Variant *variant, const Section *section);
// What the marks of its diagrams mean.
json_t *json_from_marks(void);

#endif
