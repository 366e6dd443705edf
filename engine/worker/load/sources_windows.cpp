// SPDX-License-Identifier: GPL-3.0-or-later
// The performance counters that the Task Manager shows.
#include "engine/worker/load/loadsource.h"

#include <span>

#include <qt_windows.h>

#include <pdh.h>

namespace clwb {
namespace {

QMap<QString, double> instancesOf(PDH_HCOUNTER counter)
{
    DWORD bytes = 0;
    DWORD count = 0;
    PdhGetFormattedCounterArrayW(counter, PDH_FMT_DOUBLE, &bytes, &count, nullptr);
    // The names lie behind the items.
    std::vector<PDH_FMT_COUNTERVALUE_ITEM_W> items(bytes / sizeof(PDH_FMT_COUNTERVALUE_ITEM_W) + 1);
    QMap<QString, double> values;
    if (PdhGetFormattedCounterArrayW(counter, PDH_FMT_DOUBLE, &bytes, &count, items.data()) == ERROR_SUCCESS) {
        for (const PDH_FMT_COUNTERVALUE_ITEM_W &item : std::span(items).first(count))
            values[QString::fromWCharArray(item.szName)] = item.FmtValue.doubleValue;
    }
    return values;
}

class CounterSource : public LoadSource
{
public:
    CounterSource() = default;
    ~CounterSource() override { PdhCloseQuery(m_query); }
    Q_DISABLE_COPY_MOVE(CounterSource)

    bool open()
    {
        return PdhOpenQueryW(nullptr, 0, &m_query) == ERROR_SUCCESS &&
               add(LR"(\GPU Engine(*)\Utilization Percentage)", m_engines) &&
               add(LR"(\GPU Process Memory(*)\Dedicated Usage)", m_memories);
    }

    QString name() const override { return "PDH"; }

    void read(LoadSample &sample) override
    {
        if (PdhCollectQueryData(m_query) == ERROR_SUCCESS)
            readGpuCounters(instancesOf(m_engines), instancesOf(m_memories), GetCurrentProcessId(), sample);
    }

private:
    bool add(const wchar_t *path, PDH_HCOUNTER &counter)
    {
        return PdhAddEnglishCounterW(m_query, path, 0, &counter) == ERROR_SUCCESS;
    }

    PDH_HQUERY m_query = nullptr;
    PDH_HCOUNTER m_engines = nullptr;
    PDH_HCOUNTER m_memories = nullptr;
};

} // namespace

std::vector<std::unique_ptr<LoadSource>> openLoadSources(const GpuAddress &address, const QString & /*root*/)
{
    std::vector<std::unique_ptr<LoadSource>> sources;
    if (auto counters = std::make_unique<CounterSource>(); counters->open())
        sources.push_back(std::move(counters));
    sources.push_back(openNvml(address, "nvml.dll"));
    return sources;
}

} // namespace clwb
