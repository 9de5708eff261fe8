#include "web/http.h"

#include "base/ascii.h"
#include "base/os.h"
#include "service/bounds.h"
#include "service/routes.h"
#include "web/assets.h"
#include "web/blank_page.h"

#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>

static const char *const HEADERS[][2] = {
    {"Content-Security-Policy", "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
                                "form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
};

// A request's body, as it arrives.
typedef struct {
    Text bytes;
    size_t length; // sent, kept or not
} Upload;

static const char *header(struct MHD_Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

// Any port will do, since a tunnel may bring a request from another.
static bool is_loopback(const char *host) {
    static const char *const NAMES[] = {"127.0.0.1", "localhost", "[::1]"};
    for (size_t i = 0; host != NULL && i < sizeof NAMES / sizeof *NAMES; i++) {
        size_t length = strlen(NAMES[i]);
        if (ascii_compare_start(host, NAMES[i], length) != 0)
            continue;
        const char *port = host + length + (host[length] == ':');
        return host[length] == '\0' ||
               (host[length] == ':' && port[strspn(port, "0123456789")] == '\0');
    }
    return false;
}

// Another site's page can aim a browser at us, by our address or by a name of its own. It may link
// to the page, but no more.
static bool check_sender(Call *call, struct MHD_Connection *connection, const char *path) {
    static const char SCHEME[] = "http://";
    const char *host = header(connection, "Host");
    if (!is_loopback(host))
        return call_refuse(call, HTTP_FORBIDDEN, "the Host must be 127.0.0.1 or localhost");
    const char *origin = header(connection, "Origin");
    const char *site = header(connection, "Sec-Fetch-Site");
    bool is_foreign = origin != NULL && (strncmp(origin, SCHEME, strlen(SCHEME)) != 0 ||
                                         ascii_compare(origin + strlen(SCHEME), host) != 0);
    if (site != NULL && strcmp(path, "/") != 0)
        is_foreign |= strcmp(site, "same-origin") != 0 && strcmp(site, "none") != 0;
    return !is_foreign ||
           call_refuse(call, HTTP_FORBIDDEN, "requests from other sites' pages are refused");
}

static enum MHD_Result send_bytes(struct MHD_Connection *connection, const Call *call,
                                  const char *type, const char *bytes, size_t length) {
    struct MHD_Response *response =
        MHD_create_response_from_buffer(length, (void *)bytes, MHD_RESPMEM_MUST_COPY);
    if (response == NULL)
        return MHD_NO;
    bool ok = MHD_add_response_header(response, "Content-Type", type) == MHD_YES;
    for (size_t i = 0; i < sizeof HEADERS / sizeof *HEADERS; i++)
        ok &= MHD_add_response_header(response, HEADERS[i][0], HEADERS[i][1]) == MHD_YES;
    if (call->allowed_method != NULL)
        ok &= MHD_add_response_header(response, "Allow", call->allowed_method) == MHD_YES;
    enum MHD_Result result = ok ? MHD_queue_response(connection, call->status, response) : MHD_NO;
    MHD_destroy_response(response);
    return result;
}

// Takes `value`. If it is NULL, sends the call's refusal.
static enum MHD_Result send_json(struct MHD_Connection *connection, Call *call, json_t *value) {
    char *text = call_reply(call, value);
    const char *bytes = text != NULL ? text : NO_MEMORY_REPLY;
    enum MHD_Result result = send_bytes(connection, call, "application/json", bytes, strlen(bytes));
    free(text);
    return result;
}

static enum MHD_Result refuse_size(struct MHD_Connection *connection, Call *call) {
    call_refuse_size(call);
    return send_json(connection, call, NULL);
}

// The page only fetches it. As this type, no browser will show it or run it under our origin.
static enum MHD_Result send_blank_page(struct MHD_Connection *connection, Call *call,
                                       const char *method) {
    BlankPage blank = {0};
    Fault fault;
    bool ok = call_expect_method(call, method, "GET") &&
              (blank_page_read(&blank, &fault) || call_refuse_fault(call, HTTP_NOT_FOUND, &fault));
    enum MHD_Result result = ok ? send_bytes(connection, call, "application/octet-stream",
                                             text_string(&blank.text), blank.text.length)
                                : send_json(connection, call, NULL);
    blank_page_free(&blank);
    return result;
}

static enum MHD_Result answer(struct MHD_Connection *connection, Call *call, const char *method,
                              const char *path, const Upload *upload) {
    if (upload->length > MAX_BODY_BYTES)
        return refuse_size(connection, call);
    if (!check_sender(call, connection, path) || upload->bytes.failed)
        return send_json(connection, call, NULL);
    method = strcmp(method, "HEAD") == 0 ? "GET" : method;
    if (strcmp(path, "/share.html") == 0)
        return send_blank_page(connection, call, method);
    const Asset *asset = assets_find(call->site->assets, path);
    if (asset != NULL && call_expect_method(call, method, "GET"))
        return send_bytes(connection, call, asset->type, asset->bytes, asset->length);
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD);
    call->socket = info != NULL ? info->connect_fd : -1;
    return send_json(connection, call,
                     asset == NULL ? routes_answer(call, method, path, &upload->bytes) : NULL);
}

// A client that is still sending may miss an answer, so a body that is too large is read and
// dropped, up to this size. One that says that it is larger is refused unread.
static bool is_past_reading(unsigned long long length) {
    return length > 16ULL * MAX_BODY_BYTES;
}

// Called once for the headers, once for each part of the body, and once more to answer.
static enum MHD_Result handle(void *site, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *part,
                              size_t *part_size, void **state) {
    (void)version;
    Call call = {.site = site, .status = HTTP_OK};
    Upload *upload = *state;
    if (upload == NULL) {
        const char *length = header(connection, "Content-Length");
        if (length != NULL && is_past_reading(strtoull(length, NULL, 10)))
            return refuse_size(connection, &call);
        *state = calloc(1, sizeof *upload);
        return *state != NULL ? MHD_YES : MHD_NO;
    }
    if (*part_size == 0)
        return answer(connection, &call, method, path, upload);
    upload->length += *part_size;
    if (upload->length <= MAX_BODY_BYTES)
        text_add_bytes(&upload->bytes, part, *part_size);
    *part_size = 0;
    return is_past_reading(upload->length) ? MHD_NO : MHD_YES;
}

static void finish(void *unused, struct MHD_Connection *connection, void **state,
                   enum MHD_RequestTerminationCode why) {
    (void)unused, (void)connection, (void)why;
    Upload *upload = *state;
    if (upload != NULL)
        text_free(&upload->bytes);
    free(upload);
    *state = NULL;
}

struct MHD_Daemon *http_start(int listener, Site *site) {
    // With a thread for each connection, a search holds up nobody else.
    unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC;
    return MHD_start_daemon(flags, 0, NULL, NULL, handle, site,                     //
                            MHD_OPTION_LISTEN_SOCKET, listener,                     //
                            MHD_OPTION_NOTIFY_COMPLETED, finish, NULL,              //
                            MHD_OPTION_CONNECTION_LIMIT, (unsigned)MAX_CONNECTIONS, //
                            MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,  //
                            MHD_OPTION_THREAD_STACK_SIZE, (size_t)THREAD_STACK_BYTES,
                            MHD_OPTION_END);
}

void http_stop(struct MHD_Daemon *daemon) {
    MHD_stop_daemon(daemon);
}
