// What a command is. To add one, define `NAME_command` in commands/ and list it here.
#ifndef FERZ_CLI_COMMAND_H
#define FERZ_CLI_COMMAND_H

#include "base/words.h"

#include "base/fault.h"
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// In the order in which `ferz help` gives them.
#define COMMAND_TABLE(ROW)                                                                         \
    ROW(play)                                                                                      \
    ROW(serve)                                                                                     \
    ROW(share)                                                                                     \
    ROW(list)                                                                                      \
    ROW(rules)                                                                                     \
    ROW(show)                                                                                      \
    ROW(moves)                                                                                     \
    ROW(best)                                                                                      \
    ROW(solve)                                                                                     \
    ROW(perft)                                                                                     \
    ROW(match)                                                                                     \
    ROW(endgame)                                                                                   \
    ROW(new)                                                                                       \
    ROW(import)                                                                                    \
    ROW(check)                                                                                     \
    ROW(test)                                                                                      \
    ROW(diff)                                                                                      \
    ROW(playtest)                                                                                  \
    ROW(learn)                                                                                     \
    ROW(bench)                                                                                     \
    ROW(uci)                                                                                       \
    ROW(xboard)                                                                                    \
    ROW(help)

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE } Status;

// Whether a flag's value names a file to write, and whether `-` may stand for standard output.
typedef enum { WRITES_NOTHING, WRITES_FILE, WRITES_FILE_OR_OUTPUT } Writes;

// Flags are told apart by address, so a command may define its own beside the shared ones.
typedef struct Flag {
    const char *name;  // with its dashes
    const char *value; // what help calls its value; NULL if it takes none
    const char *help;
    uint64_t least, most;               // if `most` is not 0, the value is a number in this range
    const char *const *choices;         // if not NULL, the value is one of these
    const struct Flag *const *excludes; // flags that may not go with it, or NULL
    Writes writes;
    bool repeats;           // it may be given more than once
    bool value_is_optional; // it takes the next word unless that is a flag or a needed operand
} Flag;

#define NUMBER_FLAG(name_, value_, least_, most_, help_)                                           \
    { .name = (name_), .value = (value_), .least = (least_), .most = (most_), .help = (help_) }

// NULL-terminated lists, for the definitions of flags and commands.
#define FLAG_LIST(...) ((const Flag *const[]){__VA_ARGS__, NULL})

typedef struct Arguments Arguments;

typedef struct {
    const char *name;
    const char *operands; // as help shows them: "VARIANT DEPTH"
    int least_operands, most_operands;
    const char *summary;         // a few words for the list of commands
    const char *about;           // whole lines for its own help
    const char *const *examples; // each goes after "ferz NAME "
    const Flag *const *flags;
    Status (*run)(const Arguments *arguments);
} Command;

#define DECLARE_COMMAND(name) extern const Command name##_command;
COMMAND_TABLE(DECLARE_COMMAND)

// NULL-terminated.
extern const Command *const all_commands[];

// Returns NULL after reporting that there is no such command.
const Command *command_find(const char *name);

// The flag of this name among a command's own, or NULL.
const Flag *command_flag(const Command *command, const char *name);

// The words after a command's name, checked against what the command takes.
struct Arguments {
    const Command *command;
    const char **operands;
    int operand_count;
    const Flag **flags;  // as given, with the repeats of a flag next to each other
    const char **values; // by flag given; NULL for one that takes none
    int flag_count;
};

// Reports what is wrong, if anything is. Call arguments_free either way.
Status arguments_parse(Arguments *arguments, const Command *command, int count, char **words);
void arguments_free(Arguments *arguments);

// Reports a usage error, with the command's synopsis.
Status arguments_refuse(const Arguments *arguments, const Fault *fault);

bool arguments_have(const Arguments *arguments, const Flag *flag);
// NULL if the flag was not given.
const char *arguments_text(const Arguments *arguments, const Flag *flag);
// The number, or the index among the flag's choices; `otherwise` if the flag was not given.
uint64_t arguments_number(const Arguments *arguments, const Flag *flag, uint64_t otherwise);
// Every value of a flag that repeats, in order.
const char *const *arguments_all(const Arguments *arguments, const Flag *flag, int *count);

// Reads `text` as the flag's number or choice. The fault calls the value `subject`.
bool flag_read(const Flag *flag, const char *subject, const char *text, uint64_t *number,
               Fault *fault);

// What --help prints, made from the table of commands.
void help_overview(FILE *stream);
void help_for_command(const Command *command);

// For no command: lets the first line of input choose an engine protocol. Returns STATUS_USAGE,
// saying nothing, if none comes.
Status engine_run_any(void);

#endif
