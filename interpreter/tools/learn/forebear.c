#include "tools/learn/forebear.h"

#include "notation/open.h"

#include <sys/stat.h>

// Whatever rules it was for.
static Learnt *load_home(const Variant *other, const Variant *variant) {
    Text home = {0};
    Fault unwanted;
    Learnt *learnt = learnt_home(other, &home, &unwanted)
                         ? learnt_load(home.data, variant, LEARNT_ADAPTED, &unwanted)
                         : NULL;
    text_free(&home);
    return learnt;
}

Learnt *forebear_of(const Variant *other, const Variant *variant, Fault *fault) {
    Learnt *found = learnt_find(other, fault);
    Learnt *learnt = found != NULL ? learnt_load(found->path, variant, LEARNT_ADAPTED, fault)
                                   : load_home(other, variant);
    if (found == NULL && fault->message[0] == '\0')
        fault_set(fault, 0, "there is no learnt file for %s", other->document.id);
    learnt_free(found);
    return learnt;
}

static Learnt *forebear_at(const char *path, const Variant *variant) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    Variant *other = variant_open(&(Request){.name = path}, NULL);
    Fault unwanted;
    Learnt *learnt = other != NULL ? forebear_of(other, variant, &unwanted) : NULL;
    variant_free(other);
    return learnt;
}

Learnt *forebear_find(const Variant *variant) {
    const Document *document = &variant->document;
    Learnt *learnt = document->is_text ? NULL : forebear_at(document->paths[0], variant);
    for (int i = 0; learnt == NULL && i < document->parentage_count; i++)
        learnt = forebear_at(document->parentages[i].found, variant);
    return learnt;
}
