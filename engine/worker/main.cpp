// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/cxxruntime.h"
#include "engine/worker/server.h"

#include <cstdio>

int main(int argc, char **argv)
{
    const bool oneDriver = argc == 3 && qstrcmp(argv[1], "--driver") == 0;
    if (argc > 1 && !oneDriver) {
        std::printf("clwb-worker [--driver LIBRARY], protocol %d\n"
                    "Makes the OpenCL calls for clwb and clworkbench, which start it themselves.\n",
                    clwb::protocol::version);
        return 2;
    }
    clwb::adoptDriversCxxRuntime(argv, oneDriver ? argv[2] : nullptr);
    clwb::Server(oneDriver ? QString::fromLocal8Bit(argv[2]) : QString()).serveForever();
}
