// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/load/loadmonitor.h"
#include "engine/worker/planrunner.h"
#include "engine/worker/programs.h"

namespace clwb {

/// Answers the client's requests, one at a time.
class Server
{
public:
    explicit Server(QString driver) : m_driver(std::move(driver)) {}

    [[noreturn]] void serveForever();

private:
    /// What is kept warm for one device.
    struct Bench {
        explicit Bench(const QString &id) : device(id), programs(device), plans(device, programs) {}

        OpenDevice device;
        Programs programs;
        PlanRunner plans;
        std::optional<LoadMonitor> load; ///< of a GPU, from its first run on
    };

    QCborValue answer(const protocol::Message &request);
    Bench &bench(const QString &id);
    void tryDevice(const QString &id);
    RunRecord run(RunRequest request);

    QString m_driver;
    Channel m_channel;
    std::map<QString, Bench> m_benches;
    Bench *m_lastRun = nullptr;
    QMap<QString, QByteArray> m_data;
};

} // namespace clwb
