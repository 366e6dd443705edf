// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/checkupviews.h"

#include "engine/base/files.h"
#include "engine/tools/doctor/machine/chain.h"

#include <QJsonDocument>

#include <array>

namespace clwb {
namespace {

using Facts = QList<std::pair<QString, QString>>;

QString loaderOf(const Evidence &evidence)
{
    const QString kind = evidence.onWindows  ? QString("OpenCL.dll")
                         : evidence.isOclIcd ? QString("ocl-icd")
                                             : QString("Khronos");
    return evidence.hasLoader() ? QString(kind + u' ' + evidence.loader.loaderVersion).trimmed() : Tr::tr("none");
}

QStringList idsOf(const Checkup &checkup)
{
    QStringList ids;
    for (const Finding &finding : checkup.findings) {
        if (finding.severity != Severity::Note)
            ids.append(finding.id);
    }
    ids.removeDuplicates();
    return ids;
}

QString stateOf(const Checkup &checkup)
{
    return !checkup.works()           ? Tr::tr("does not work")
           : idsOf(checkup).isEmpty() ? Tr::tr("works")
                                      : Tr::tr("works, with faults");
}

void addLinuxFacts(Facts &facts, const LinuxFacts &system)
{
    QStringList cards;
    for (const GraphicsCard &card : system.cards)
        cards.append(QString(card.vendor + u' ' + card.kernelDriver).trimmed());
    facts << std::pair(Tr::tr("Kernel"), system.kernel)
          << std::pair(Tr::tr("Drivers are registered in"), system.vendors)
          << std::pair(Tr::tr("GPUs"), cards.join(", "))
          << std::pair(Tr::tr("NVIDIA's kernel module"), system.nvidiaModuleVersion);
    for (const DeviceNode &node : system.nodes)
        facts.append(
            {node.path, node.usable ? Tr::tr("usable") : Tr::tr("permission denied; group %1").arg(node.group)});
}

/// By names that are the same on any machine, so that two lists can be compared.
Facts allFacts(const Checkup &checkup)
{
    const Evidence &evidence = checkup.evidence;
    Facts facts = {{"OpenCL", stateOf(checkup)},
                   {Tr::tr("System"), evidence.system + ", " + evidence.architecture},
                   {Tr::tr("Loader"), loaderOf(evidence)},
                   {Tr::tr("Loader's file"), evidence.loader.file}};
    if (evidence.onLinux)
        addLinuxFacts(facts, *evidence.onLinux);
    for (const DisplayAdapter &adapter : evidence.onWindows.value_or(WindowsFacts()).adapters)
        facts.append({adapter.name, adapter.driver.isEmpty() ? Tr::tr("names no driver") : adapter.driver});
    for (const Registration &driver : evidence.drivers) {
        const QString name = (driver.source.isEmpty() ? driver.library : driver.source).section(u'/', -1);
        if (driver.origin == Registration::Origin::Read || !driver.probe.devices().isEmpty())
            facts.append({driver.origin == Registration::Origin::Read ? name : Tr::tr("%1 (not read)").arg(name),
                          driver.file.isEmpty() ? driver.library : driver.file});
    }
    for (const Device &device : checkup.evidence.workingDevices()) {
        facts.append({device.name, Tr::tr("works; %1, driver %2")
                                       .arg(device.property("CL_DEVICE_VERSION").toString().section(u' ', 0, 1),
                                            device.property("CL_DRIVER_VERSION").toString())});
    }
    for (auto variable = evidence.variables.begin(); variable != evidence.variables.end(); ++variable) {
        if (variable.key() != "HOME" && variable.key() != "PATH")
            facts.append({variable.key(), "“" + variable.value() + "”"});
    }
    facts.removeIf([](const auto &fact) { return fact.second.isEmpty(); });
    return facts;
}

QList<QStringList> chainTable(const Checkup &checkup)
{
    QList<QStringList> rows(1);
    for (int link = 0; link < linkCount; ++link)
        rows[0].append(describe(static_cast<Link>(link)));
    rows[0].append(Tr::tr("Driver and device"));
    for (const Chain &chain : chainsOf(checkup.evidence, checkup.findings)) {
        QStringList &row = rows.emplace_back();
        const QString ending = chain.harmless ? Tr::tr("none") : Tr::tr("BROKEN");
        const int broken = chain.broken ? static_cast<int>(*chain.broken) : linkCount;
        for (int link = 0; link < linkCount; ++link)
            row.append(link < broken ? Tr::tr("ok") : link == broken ? ending : QString("-"));
        row.append(chain.device.isEmpty() ? titleOf(chain) : Tr::tr("%1: %2").arg(chain.driver, chain.device));
    }
    return rows;
}

} // namespace

QString verdictOf(const Checkup &checkup)
{
    const qsizetype faults =
        checkup.findings.size() - std::ranges::count(checkup.findings, Severity::Note, &Finding::severity);
    if (!checkup.works())
        return Tr::tr("OpenCL does not work: no device can be used. Faults found: %1.").arg(faults);
    const qsizetype devices = checkup.evidence.workingDevices().size();
    if (faults == 0)
        return Tr::tr("OpenCL works, and nothing is wrong. Working devices: %1.").arg(devices);
    return Tr::tr("Something is wrong. Working devices: %1. Faults found: %2.").arg(devices).arg(faults);
}

Article findingsOf(const Checkup &checkup)
{
    Article article;
    for (const Finding &finding : checkup.findings)
        article.finding(finding);
    return article;
}

Article factsOf(const Checkup &checkup)
{
    QList<QStringList> rows = {{Tr::tr("What"), Tr::tr("Found")}};
    if (checkup.evidence.host != "HOST")
        rows.append({Tr::tr("User and host"), checkup.evidence.user + u'@' + checkup.evidence.host});
    for (const auto &[name, value] : allFacts(checkup))
        rows.append({name, value});
    return Article().heading(Tr::tr("The machine")).table(rows);
}

Article articleOf(const Checkup &checkup)
{
    Article article;
    article.title(checkup.label.isEmpty() ? Tr::tr("OpenCL report") : Tr::tr("OpenCL report: %1").arg(checkup.label));
    article.text(verdictOf(checkup)).labelled(Tr::tr("Made by CL Workbench"), checkup.created);
    article.heading(Tr::tr("Driver check steps")).table(chainTable(checkup));
    if (!checkup.findings.isEmpty())
        article.heading(Tr::tr("Findings")).append(findingsOf(checkup));
    return article.append(factsOf(checkup));
}

QList<QStringList> differencesOf(const Checkup &first, const Checkup &second)
{
    QStringList names;
    std::array<QMap<QString, QStringList>, 2> values;
    for (size_t side = 0; side < 2; ++side) {
        // Or every path under a home folder would differ.
        for (const auto &[name, value] : allFacts((side == 0 ? first : second).anonymous())) {
            names.append(name);
            values[side][name].append(value);
        }
    }
    names.removeDuplicates();
    QList<QStringList> rows;
    for (const QString &name : std::as_const(names)) {
        if (values[0].value(name) != values[1].value(name))
            rows.append({name, values[0].value(name, {"—"}).join(", "), values[1].value(name, {"—"}).join(", ")});
    }
    return rows;
}

Article comparisonOf(const Checkup &first, const Checkup &second)
{
    const std::array<const Checkup *, 2> sides = {&first, &second};
    const QStringList labels = {first.label.isEmpty() ? Tr::tr("This machine") : first.label, second.label};
    const QList<QStringList> rows =
        QList<QStringList>{{Tr::tr("What"), labels[0], labels[1]}} + differencesOf(first, second);
    Article article;
    article.title(Tr::tr("%1 and %2").arg(labels[0], labels[1]));
    article.labelled(labels[0], verdictOf(first)).labelled(labels[1], verdictOf(second));
    article.heading(Tr::tr("What differs"))
        .table(rows)
        .text(rows.size() == 1 ? Tr::tr("No differences in the system, the drivers or the environment variables.")
                               : QString());
    for (size_t side = 0; side < 2; ++side) {
        Checkup only = *sides[side];
        only.findings.removeIf([&](const Finding &finding) {
            return std::ranges::count(sides[1 - side]->findings, finding.id, &Finding::id) > 0;
        });
        if (!only.findings.isEmpty())
            article.heading(Tr::tr("Found only on %1").arg(labels[static_cast<qsizetype>(side)]))
                .append(findingsOf(only));
    }
    return article;
}

QList<QStringList> tableOf(const QList<Checkup> &checkups)
{
    QList<QStringList> rows = {{Tr::tr("Machine"), "OpenCL", Tr::tr("Faults"), Tr::tr("Working devices"),
                                Tr::tr("Drivers"), Tr::tr("Loader"), Tr::tr("System"), Tr::tr("Date")}};
    for (const Checkup &checkup : checkups) {
        QStringList devices;
        QStringList versions;
        for (const Device &device : checkup.evidence.workingDevices()) {
            devices.append(device.name);
            versions.append(device.property("CL_DRIVER_VERSION").toString());
        }
        versions.removeDuplicates();
        rows.append({checkup.label, stateOf(checkup), idsOf(checkup).join(", "), devices.join(", "),
                     versions.join(", "), loaderOf(checkup.evidence), checkup.evidence.system,
                     checkup.created.left(10)});
    }
    return rows;
}

Article articleOf(const CheckupFolder &folder)
{
    Article article;
    article.title(Tr::tr("OpenCL works on %1 of %2 machines")
                      .arg(std::ranges::count_if(folder.checkups, &Checkup::works))
                      .arg(folder.checkups.size()));
    article.table(tableOf(folder.checkups));
    for (const QString &message : folder.unreadable)
        article.labelled(Tr::tr("Left out"), message);
    return article;
}

void saveCheckup(const QString &path, const Checkup &checkup)
{
    if (path.endsWith(".json", Qt::CaseInsensitive))
        writeOutput(path, filesMatching(R"(\A\{\s*"created":\s*"[^"]*",\s*"evidence":)"),
                    QJsonDocument(checkup.toJson()).toJson());
    else
        saveArticle(path, articleOf(checkup));
}

} // namespace clwb
