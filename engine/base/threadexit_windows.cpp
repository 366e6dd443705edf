// SPDX-License-Identifier: GPL-3.0-or-later
// Every program that MinGW builds has this file. When a thread ends, MinGW frees its thread_local variables and runs
// their destructors, in the order in which the program first needed each of the two. Usually the freeing comes first.
// A destructor, such as one of Qt's, may then fault while a lock is held, and the program hangs at its exit.
#include <cxxabi.h>

namespace {

[[gnu::constructor(101)]] void destroyThreadLocalsBeforeFreeingThem()
{
    abi::__cxa_thread_atexit([](void *) {}, nullptr, nullptr);
}

} // namespace
