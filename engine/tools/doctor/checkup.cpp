// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/checkup.h"

#include "engine/base/files.h"
#include "engine/base/formatversion.h"
#include "engine/base/jsontext.h"
#include "engine/tools/doctor/machine/rules.h"

#include <QCollator>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace clwb {
namespace {

constexpr QLatin1StringView formatName("clwb-doctor-report");

class Anonymiser
{
public:
    explicit Anonymiser(const Evidence &evidence)
    {
        const auto addName = [this](const QString &name, const QString &standIn) {
            if (!name.isEmpty())
                m_rules.append(
                    {QRegularExpression(R"((?<![\p{L}\d]))" + QRegularExpression::escape(name) + R"((?![\p{L}\d]))"),
                     standIn});
        };
        if (evidence.home.size() > 1)
            m_rules.append({QRegularExpression(QRegularExpression::escape(evidence.home) + R"((?![\p{L}\d]))"),
                            QString::fromLatin1(evidence.onWindows ? R"(C:\Users\USER)" : "/home/USER")});
        m_rules.append({QRegularExpression(R"((?<=/home/)[^/\s:']+|(?<=:\\Users\\)(?!Public\b)[^\\;"]+)"), "USER"});
        addName(evidence.host, "HOST");
        addName(evidence.host.section(u'.', 0, 0), "HOST");
        // Where the account has a name that the report needs, such as a vendor's, only its folders are renamed.
        static const QStringList common = {"root",   "nvidia", "intel", "amd",    "arm",    "mali",   "pocl", "cuda",
                                           "opencl", "render", "video", "ubuntu", "debian", "fedora", "arch"};
        if (!common.contains(evidence.user, Qt::CaseInsensitive))
            addName(evidence.user, "USER");
        m_rules.removeIf([&](const auto &rule) {
            return rule.second == "HOST" && common.contains(evidence.host, Qt::CaseInsensitive);
        });
    }

    QCborValue operator()(const QCborValue &value) const
    {
        // Our own words, and what drivers say of their hardware, hold no such name.
        static const QStringList kept = {"id",           "case",  "certainty",   "platforms",
                                         "distribution", "cards", "architecture"};
        if (value.isMap()) {
            QCborMap map = value.toMap();
            for (auto entry = map.begin(); entry != map.end(); ++entry) {
                if (!kept.contains(entry.key().toString()))
                    entry.value() = (*this)(entry.value());
            }
            return map;
        }
        if (value.isArray()) {
            QCborArray items;
            for (const auto &item : value.toArray())
                items.append((*this)(item));
            return items;
        }
        QString text = value.toString();
        for (const auto &[pattern, standIn] : m_rules)
            text.replace(pattern, standIn);
        return value.isString() ? text : value;
    }

private:
    QList<std::pair<QRegularExpression, QString>> m_rules;
};

void dropSerialNumbers(Probe &probe)
{
    for (Platform &platform : probe.platforms) {
        for (Device &device : platform.devices)
            device.properties.removeIf([](const Property &property) { return property.name.contains("UID"); });
    }
}

} // namespace

Checkup Checkup::of(const Evidence &evidence)
{
    return {{}, QDateTime::currentDateTimeUtc().toString(Qt::ISODate), evidence, diagnose(evidence)};
}

Checkup Checkup::anonymous() const
{
    auto result = fromCbor<Checkup>(Anonymiser(evidence)(toCbor(*this)));
    result.label = label;
    result.created = created;
    result.evidence.user = "USER";
    result.evidence.host = "HOST";
    dropSerialNumbers(result.evidence.together);
    for (Registration &driver : result.evidence.drivers)
        dropSerialNumbers(driver.probe);
    return result;
}

QJsonObject Checkup::toJson() const
{
    QJsonObject object = toCbor(*this).toMap().toJsonObject();
    object["format"] = formatName;
    object["version"] = formatVersion;
    return object;
}

Checkup Checkup::load(const QString &path)
{
    const QByteArray bytes = readFile(path, maxFileBytes);
    return withPlace(path, [&] {
        if (!decodeText(bytes).trimmed().startsWith(u'{'))
            throw InputError(Tr::tr("It is not JSON. Only reports saved as .json can be opened."));
        QJsonObject object = parseJsonObject(bytes);
        if (object.contains("report"))
            object = object.value("report").toObject();
        const int version = object.value("version").toInt();
        if (object.value("format") != formatName || version < 1)
            throw InputError(Tr::tr("It is not a report from clwb doctor."));
        refuseNewerFormat(version, formatVersion);
        if (!object.value("evidence").isObject())
            throw InputError(Tr::tr("It is not a report from clwb doctor."));
        auto checkup = fromCbor<Checkup>(QCborMap::fromJsonObject(object));
        if (checkup.label.isEmpty())
            checkup.label = QFileInfo(path).completeBaseName();
        return checkup;
    });
}

CheckupFolder CheckupFolder::load(const QString &path, const std::function<void(double, double)> &onProgress)
{
    QStringList names = QDir(path).entryList({"*.json"}, QDir::Files);
    if (names.isEmpty() || names.size() > maxFiles)
        throw InputError(Tr::tr("%1 holds %2 .json files. A table takes from 1 to %3 reports.")
                             .arg(path, QLocale().toString(names.size()), QLocale().toString(maxFiles)));
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true); // pc2 before pc10
    std::sort(names.begin(), names.end(), order);
    CheckupFolder folder;
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (onProgress)
            onProgress(static_cast<double>(index), static_cast<double>(names.size()));
        try {
            folder.checkups.append(Checkup::load(QDir(path).filePath(names[index])));
        } catch (const InputError &error) {
            folder.unreadable.append(error.message());
        }
    }
    return folder;
}

} // namespace clwb
