// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/parallel.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace clwb {

void forEachInParallel(qsizetype count, const std::function<void(qsizetype)> &work)
{
    std::atomic<qsizetype> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    qsizetype failedIndex = count;
    const auto takeTurns = [&] {
        for (qsizetype index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                next = count;
                const std::scoped_lock lock(mutex);
                if (index < failedIndex)
                    std::tie(failedIndex, failure) = std::pair(index, std::current_exception());
            }
        }
    };

    // Only idle threads help, so a call from within the pool cannot wait for itself.
    QThreadPool &pool = *QThreadPool::globalInstance();
    QSemaphore finished;
    const auto help = [&] {
        takeTurns();
        finished.release();
    };
    int helpers = 0;
    while (helpers + 1 < std::min<qsizetype>(count, pool.maxThreadCount()) && pool.tryStart(help))
        ++helpers;
    takeTurns();
    finished.acquire(helpers);
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace clwb
