// SPDX-License-Identifier: GPL-3.0-or-later
// What Linux's graphics drivers tell in /sys, and in /proc by the rules of the kernel's gpu/drm-usage-stats.rst.
#include "engine/worker/load/loadsource.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace clwb {
namespace {

QString textIn(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.read(1 << 16)).trimmed() : QString();
}

void readNumber(const QString &path, double &number, double scale = 1)
{
    bool known = false;
    if (const qulonglong value = textIn(path).toULongLong(&known); known)
        number = static_cast<double>(value) * scale;
}

QString pciAddressOf(const QString &card)
{
    return QFileInfo(QFileInfo(card + "/device").canonicalFilePath()).fileName();
}

/// The card's folder. Without a PCI address the vendor must do, unless it has made two of the cards.
QString findCard(const GpuAddress &address, const QString &root)
{
    static const QRegularExpression cardName(R"(^card\d+$)");
    const QDir folder(root + "/sys/class/drm");
    QStringList found;
    for (const QString &name : folder.entryList(QDir::Dirs).filter(cardName)) {
        const QString card = folder.filePath(name);
        if (address.pci.isEmpty() ? textIn(card + "/device/vendor").toUInt(nullptr, 16) == address.vendor
                                  : pciAddressOf(card) == address.pci)
            found.append(card);
    }
    return found.size() == 1 ? found[0] : QString();
}

class SysfsSource : public LoadSource
{
public:
    explicit SysfsSource(QString card) : m_card(std::move(card)) {}

    QString name() const override { return "sysfs"; }
    void restart() override { m_power = {}; }

    void read(LoadSample &sample) override
    {
        // amdgpu
        readNumber(m_card + "/device/gpu_busy_percent", sample.computing);
        readNumber(m_card + "/device/mem_info_vram_used", sample.memoryBytes);
        for (const QFileInfo &sensors : QDir(m_card + "/device/hwmon").entryInfoList({"hwmon*"}, QDir::Dirs)) {
            readNumber(sensors.filePath() + "/freq1_input", sample.clockMhz, 1e-6);
            readNumber(sensors.filePath() + "/power1_average", sample.watts, 1e-6);
            readNumber(sensors.filePath() + "/power1_input", sample.watts, 1e-6);
            // From here on: i915, and xe
            double joules = -1;
            readNumber(sensors.filePath() + "/energy1_input", joules, 1e-6);
            m_power.read(joules, sample);
        }
        readNumber(m_card + "/gt_act_freq_mhz", sample.clockMhz);
        readNumber(m_card + "/device/tile0/gt0/freq0/act_freq", sample.clockMhz);
    }

private:
    QString m_card;
    PowerMeter m_power;
};

class FdinfoSource : public LoadSource
{
public:
    using Counters = QMap<QString, double>;

    FdinfoSource(QString folder, QString pci) : m_folder(std::move(folder)), m_pci(std::move(pci)) {}

    QString name() const override { return "fdinfo"; }
    void restart() override { m_beforeNs = -1; }

    /// The sums over this process's clients of the card, by their keys without "drm-".
    Counters counters() const
    {
        static const QRegularExpression line(R"(^drm-([\w-]+):\s*(\S+) ?(\w*))", QRegularExpression::MultilineOption);
        Counters sums;
        QSet<QString> clients;
        for (const QFileInfo &file : QDir(m_folder).entryInfoList(QDir::Files)) {
            QMap<QString, QRegularExpressionMatch> entries;
            for (const QRegularExpressionMatch &match : line.globalMatch(textIn(file.filePath())))
                entries[match.captured(1)] = match;
            // Two descriptors may be of one client.
            const QString client = entries.value("client-id").captured(2);
            if (entries.value("pdev").captured(2) != m_pci || clients.contains(client))
                continue;
            clients.insert(client);
            for (const auto &[key, match] : entries.asKeyValueRange()) {
                const QString unit = match.captured(3);
                const double value = match.captured(2).toDouble() * (unit == "MiB"   ? 1 << 20
                                                                     : unit == "KiB" ? 1 << 10
                                                                                     : 1);
                const bool ofCard = key.startsWith("engine-capacity-") || key.startsWith("total-cycles-");
                sums[key] = ofCard ? value : sums.value(key) + value;
            }
        }
        return sums;
    }

    void read(LoadSample &sample) override
    {
        Counters now = counters();
        if (m_beforeNs >= 0 && sample.ns > m_beforeNs) {
            const auto ns = static_cast<double>(sample.ns - m_beforeNs);
            sample.computing = busiest({"compute", "render", "gfx", "ccs", "rcs"}, now, ns);
            sample.copying = busiest({"copy", "dma", "bcs"}, now, ns);
        }
        // "memory-" is the older name for "resident-", and amdgpu gives both.
        for (const QString &prefix : QStringList{"memory-", "resident-"}) {
            std::optional<double> bytes;
            for (const auto &[key, value] : now.asKeyValueRange()) {
                if (key.startsWith(prefix))
                    bytes = bytes.value_or(0) + value;
            }
            sample.memoryBytes = bytes.value_or(sample.memoryBytes);
        }
        m_before = now;
        m_beforeNs = sample.ns;
    }

private:
    double busiest(const QStringList &engines, Counters &now, double ns) const
    {
        // A counter may fall back for a while, and the higher value then stands.
        const auto growth = [&](const QString &key) {
            now[key] = std::max(now[key], m_before[key]);
            return now[key] - m_before[key];
        };
        double most = -1;
        for (const QString &engine : engines) {
            const double capacity = std::max(now.value("engine-capacity-" + engine), 1.0);
            if (now.contains("engine-" + engine))
                most = std::max(most, 100 * growth("engine-" + engine) / ns / capacity);
            else if (now.contains("total-cycles-" + engine) && growth("total-cycles-" + engine) > 0)
                most = std::max(most, 100 * growth("cycles-" + engine) / growth("total-cycles-" + engine) / capacity);
        }
        return std::min(most, 100.0);
    }

    QString m_folder;
    QString m_pci;
    Counters m_before;
    qint64 m_beforeNs = -1;
};

} // namespace

std::unique_ptr<LoadSource> openSysfs(const GpuAddress &address, const QString &root)
{
    const QString card = findCard(address, root);
    if (card.isEmpty())
        return nullptr;
    auto source = std::make_unique<SysfsSource>(card);
    LoadSample trial;
    source->read(trial);
    if (std::max({trial.computing, trial.clockMhz, trial.memoryBytes}) < 0)
        return nullptr;
    return source;
}

std::unique_ptr<LoadSource> openFdinfo(const GpuAddress &address, const QString &root)
{
    const QString card = findCard(address, root);
    const QString pci = card.isEmpty() ? address.pci : pciAddressOf(card);
    auto source = std::make_unique<FdinfoSource>(root + "/proc/self/fdinfo", pci);
    if (pci.isEmpty() || source->counters().isEmpty())
        return nullptr;
    return source;
}

} // namespace clwb
