// Nets for tests, which cost no training.
#ifndef FERZ_TESTS_NETS_H
#define FERZ_TESTS_NETS_H

#include "engine/learn/net.h"

// With weights of at most `most`, which may be more than any training gives; and with aspects, if
// the seed is odd. Release it with free.
Net *random_net(const Variant *variant, uint64_t seed, int most);

// What the net makes of a position, worked out from nothing and a lane at a time.
int slow_inference(const Net *net, const Position *position, const Reading *reading);

#endif
