// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/threadstack.h"

#include <pthread.h>

qint64 clwb::threadStackBytes()
{
    pthread_attr_t defaults;
    size_t bytes = 0;
    pthread_attr_init(&defaults);
    pthread_attr_getstacksize(&defaults, &bytes);
    pthread_attr_destroy(&defaults);
    return static_cast<qint64>(bytes);
}
