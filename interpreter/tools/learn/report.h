// What learning came to, for people and for programs.
#ifndef FERZ_TOOLS_LEARN_REPORT_H
#define FERZ_TOOLS_LEARN_REPORT_H

#include "tools/learn/learn.h"

// Adds how far it has come, with no line's end.
void learn_write_progress(const LearnPlan *plan, const LearnReport *report, Text *out);

// `kept` is the path that the net was written to, or NULL. The text is safe for a terminal.
void learn_report_text(const LearnPlan *plan, const LearnReport *report, const char *kept,
                       Text *out);
json_t *learn_report_json(const LearnPlan *plan, const LearnReport *report, const char *kept);

#endif
