// Text comes here in JSON, so the page has decoded it already. musl's iconv would bring its tables
// of Chinese, Japanese and Korean, which are an eighth of what a shared page must carry.
#include <errno.h>
#include <iconv.h>

iconv_t iconv_open(const char *to, const char *from) {
    (void)to, (void)from;
    errno = EINVAL;
    return (iconv_t)-1;
}

size_t iconv(iconv_t converter, char **in, size_t *in_left, char **out, size_t *out_left) {
    (void)converter, (void)in, (void)in_left, (void)out, (void)out_left;
    errno = EBADF;
    return (size_t)-1;
}
