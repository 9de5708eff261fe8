#include "web/server.h"

#include "web/assets.h"
#include "web/http.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TEND_INTERVAL_MS = 50 };

struct Server {
    Site site;
    int port;
    struct MHD_Daemon *daemon;
};

static bool refuse_port(int port, int cause, Fault *fault) {
    if (cause != EADDRINUSE) {
        fault_set(fault, 0, "cannot listen on port %d: %s", port, strerror(cause));
        return fault_hint(fault, "choose another with --port, or any free one with --port 0");
    }
    fault_set(fault, 0, "port %d is already in use", port);
    return fault_hint(fault,
                      "if Ferz is running there, open http://127.0.0.1:%d/; or else choose "
                      "another with --port, or any free one with --port 0",
                      port);
}

// The socket is made here, since libmicrohttpd does not say why it could not bind. Returns -1 then.
static int listen_on(int *port, Fault *fault) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)*port),
                                  .sin_addr.s_addr = inet_addr("127.0.0.1")};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener >= 0 && fcntl(listener, F_SETFD, FD_CLOEXEC) == 0 &&
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(listener, (struct sockaddr *)&address, size) == 0 &&
        listen(listener, SOMAXCONN) == 0 &&
        getsockname(listener, (struct sockaddr *)&address, &size) == 0) {
        *port = ntohs(address.sin_port);
        return listener;
    }
    refuse_port(*port, errno, fault);
    if (listener >= 0)
        close(listener);
    return -1;
}

static bool equip(Server *server, const ServerOptions *options, Fault *fault) {
    Site *site = &server->site;
    site->start = options->game;
    site->editions = editions_new((Origin){.started = options->rules, .learnt = options->learnt});
    site->searches = searches_new();
    if (site->editions == NULL || site->searches == NULL)
        return fault_set(fault, 0, "out of memory");
    site->assets = assets_load(fault);
    if (site->assets == NULL)
        return false;
    server->port = options->port;
    int listener = listen_on(&server->port, fault);
    if (listener < 0)
        return false;
    server->daemon = http_start(listener, site);
    return server->daemon != NULL || fault_set(fault, 0, "cannot start the server's threads");
}

Server *server_start(const ServerOptions *options, Fault *fault) {
    Server *server = calloc(1, sizeof *server);
    if (server == NULL) {
        fault_set(fault, 0, "out of memory");
        return NULL;
    }
    // Before there are threads, which would race to seed it.
    json_object_seed(0);
    if (equip(server, options, fault))
        return server;
    server_stop(server);
    return NULL;
}

int server_port(const Server *server) {
    return server->port;
}

void server_tend(Server *server, const atomic_bool *stop) {
    while (!*stop) {
        poll(NULL, 0, TEND_INTERVAL_MS);
        searches_drop_abandoned(server->site.searches);
    }
}

void server_stop(Server *server) {
    if (server->daemon != NULL) {
        searches_close(server->site.searches);
        http_stop(server->daemon);
    }
    assets_free(server->site.assets);
    searches_free(server->site.searches);
    editions_free(server->site.editions);
    free(server);
}
