// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/runtime/streams.h"

#include <array>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

namespace clwb::streams {
namespace {

int requests = -1;
int replies = -1;
int printed = -1;

template <class Bytes, class Transfer>
bool transferAll(int descriptor, Bytes *bytes, qint64 size, Transfer transfer)
{
    while (size > 0) {
        const ssize_t done = transfer(descriptor, bytes, size);
        if (done < 0 && errno == EINTR)
            continue;
        if (done <= 0)
            return false;
        bytes += done;
        size -= done;
    }
    return true;
}

} // namespace

void takeOver()
{
    // Close-on-exec: PoCL starts a linker, which must not hold the client's pipes open.
    requests = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3);
    replies = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3);
    std::array<int, 2> ends{};
    if (requests < 0 || replies < 0 || pipe2(ends.data(), O_CLOEXEC) != 0)
        qFatal("clwb-worker cannot set up its streams");
    // With the usual 64 KiB, the two processes would take turns thousands of times for a large buffer.
    for (const int descriptor : {requests, replies})
        fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
    printed = ends[0];
    fcntl(printed, F_SETFL, O_NONBLOCK);
    dup2(ends[1], STDOUT_FILENO);
    close(ends[1]);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);

    // Ctrl+C in a terminal reaches the worker too, but it is for the client to act on.
    std::signal(SIGINT, SIG_IGN);
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);
}

bool read(char *bytes, qint64 size)
{
    return transferAll(requests, bytes, size, ::read);
}

bool write(const QByteArray &bytes)
{
    return transferAll(replies, bytes.constData(), bytes.size(), ::write);
}

void waitForPrinted()
{
    pollfd watched{printed, POLLIN, 0};
    poll(&watched, 1, -1);
}

QByteArray takePrinted()
{
    std::array<char, 1 << 16> block;
    return {block.data(), std::max<ssize_t>(0, ::read(printed, block.data(), block.size()))};
}

} // namespace clwb::streams
