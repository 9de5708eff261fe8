// The local server behind `ferz serve`. It keeps no games: every request brings its own.
#ifndef FERZ_WEB_SERVER_H
#define FERZ_WEB_SERVER_H

#include "engine/learn/choice.h"

#include <stdatomic.h>

// What these point to must outlive the server.
typedef struct {
    int port;             // on 127.0.0.1; 0 for any free one
    const Request *rules; // the game that the page opens with, or NULL
    const Game *game;     // of those rules: where the page starts; or NULL to leave that to it
    LearntChoice learnt;  // a path is for the game of `rules` alone
} ServerOptions;

typedef struct Server Server;

// It answers from now on, on threads of its own. Returns NULL if it cannot.
Server *server_start(const ServerOptions *options, Fault *fault);
int server_port(const Server *server);
// Until `stop` is set, ends the searches whose clients have gone.
void server_tend(Server *server, const atomic_bool *stop);
void server_stop(Server *server);

#endif
