// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/processes.h"

#include <QDir>

#include <array>
#include <bit>

#include <qt_windows.h>

#include <tlhelp32.h>

namespace clwb {

QList<qint64> familyOf(qint64 process)
{
    QMultiHash<qint64, qint64> children;
    HANDLE all = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    PROCESSENTRY32W entry{sizeof entry};
    for (BOOL more = Process32FirstW(all, &entry); more; more = Process32NextW(all, &entry))
        children.insert(entry.th32ParentProcessID, entry.th32ProcessID);
    CloseHandle(all);

    const auto birthOf = [](qint64 id) {
        std::array<FILETIME, 4> times{};
        HANDLE handle = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(id));
        GetProcessTimes(handle, times.data(), &times[1], &times[2], &times[3]);
        CloseHandle(handle);
        return std::bit_cast<quint64>(times[0]);
    };
    QList<qint64> family = {process};
    for (qsizetype index = 0; process > 0 && index < family.size(); ++index) {
        // An orphan keeps its parent's number, which a younger process may have been given since.
        const quint64 parentsBirth = birthOf(family[index]);
        for (const qint64 child : children.values(family[index])) {
            if (parentsBirth != 0 && birthOf(child) >= parentsBirth && !family.contains(child))
                family.append(child);
        }
    }
    return family;
}

QString loaderInUse(qint64 process)
{
    HANDLE modules = CreateToolhelp32Snapshot(TH32CS_SNAPMODULE, static_cast<DWORD>(process));
    MODULEENTRY32W entry{sizeof entry};
    BOOL more = Module32FirstW(modules, &entry);
    while (more && lstrcmpiW(entry.szModule, L"OpenCL.dll") != 0)
        more = Module32NextW(modules, &entry);
    CloseHandle(modules);
    return more ? QDir::fromNativeSeparators(QString::fromWCharArray(entry.szExePath)) : QString();
}

/// Windows has no tool that tells, so a loader is only known if it is seen in the running program.
QString loaderLinkedTo(const QString & /*executable*/)
{
    return {};
}

/// There is no way to ask a console program that is not ours, so it is ended either way.
void endProcess(qint64 process, bool /*force*/)
{
    HANDLE handle = OpenProcess(PROCESS_TERMINATE, FALSE, static_cast<DWORD>(process));
    TerminateProcess(handle, STATUS_CONTROL_C_EXIT);
    CloseHandle(handle);
}

/// A new process inherits the folder of SetDllDirectory(), and searches it before the system's.
QString preload(const QString &library, QProcess &process, const QString &spare)
{
    QString standIn = QDir::toNativeSeparators(spare + "/OpenCL.dll");
    if (!QFile::copy(library, standIn))
        return library;
    process.setCreateProcessArgumentsModifier(
        [folder = QDir::toNativeSeparators(spare).toStdWString()](auto *) { SetDllDirectoryW(folder.c_str()); });
    // Our workers must find the system's again.
    QObject::connect(&process, &QProcess::stateChanged, [](QProcess::ProcessState state) {
        if (state != QProcess::Starting)
            SetDllDirectoryW(nullptr);
    });
    return standIn;
}

} // namespace clwb
