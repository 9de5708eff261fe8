#include "service/site.h"

#include "base/files/file.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool enter(const char *folder, Fault *fault) {
    if (mkdir(folder, S_IRWXU) != 0 && errno != EEXIST)
        return file_refuse(fault, "make the folder", folder, errno);
    return chdir(folder) == 0 || file_refuse(fault, "enter", folder, errno);
}

bool site_open_parcel(Site *site, const char *json, const char *folder, Fault *fault) {
    Parcel *parcel = parcel_read(json, strlen(json), fault);
    if (parcel == NULL || !enter(folder, fault) || !parcel_unpack(parcel, ".", fault)) {
        parcel_free(parcel);
        return false;
    }
    site->editions = editions_new((Origin){.parcel = parcel});
    return site->editions != NULL || fault_set(fault, 0, "out of memory");
}
