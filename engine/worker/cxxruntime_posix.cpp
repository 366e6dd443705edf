// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/cxxruntime.h"

#include "engine/worker/libraries.h"

#include <QDir>
#include <QVersionNumber>

#include <unistd.h>

namespace clwb {

namespace {

/// Holds the LD_PRELOAD that the user had.
constexpr auto restartedVariable = "CLWB_PRELOAD_BEFORE";

QStringList registeredDrivers()
{
    QStringList drivers = qEnvironmentVariable("OCL_ICD_FILENAMES").split(u':');
    const QFileInfo vendors(
        qEnvironmentVariable("OCL_ICD_VENDORS", qEnvironmentVariable("OPENCL_VENDOR_PATH", "/etc/OpenCL/vendors")));
    for (const QFileInfo &entry :
         vendors.isDir() ? QDir(vendors.filePath()).entryInfoList({"*.icd"}, QDir::Files) : QFileInfoList{vendors}) {
        QFile file(entry.filePath());
        const bool isEntry = entry.suffix() == "icd" && file.open(QIODevice::ReadOnly);
        drivers.append(isEntry ? QFile::decodeName(file.readLine(4096).trimmed()) : entry.filePath());
    }
    return drivers;
}

/// From the name behind the links, such as libstdc++.so.6.0.30.
QVersionNumber versionOf(const QString &library)
{
    return QVersionNumber::fromString(QFileInfo(library).canonicalFilePath().section(".so.", -1));
}

} // namespace

void adoptDriversCxxRuntime(char **argv, const char *driver)
{
    if (qEnvironmentVariableIsSet(restartedVariable)) {
        // The driver's linker is to run as it always does.
        qputenv("LD_PRELOAD", qgetenv(restartedVariable));
        return;
    }
    const QString loaded = libraries::loadedWith("libstdc++");
    QString newest = loaded;
    for (const QString &library : driver ? QStringList{QFile::decodeName(driver)} : registeredDrivers()) {
        for (const char *place : {"/libstdc++.so.6", "/../libstdc++.so.6"}) {
            const QString beside = QFileInfo(library).path() + QLatin1StringView(place);
            if (QDir::isAbsolutePath(library) && versionOf(beside) > versionOf(newest))
                newest = beside;
        }
    }
    if (loaded.isEmpty() || newest == loaded)
        return;
    const QString support = QFileInfo(newest).path() + "/libgcc_s.so.1";
    qputenv(restartedVariable, qgetenv("LD_PRELOAD"));
    qputenv("LD_PRELOAD",
            qgetenv("LD_PRELOAD") + ':' + QFile::encodeName(QFile::exists(support) ? newest + u':' + support : newest));
    execv(QFile::encodeName(QFileInfo("/proc/self/exe").symLinkTarget()).constData(), argv);
}

} // namespace clwb
