// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/libraries.h"

#include <QFile>

#include <cstring>
#include <dlfcn.h>
#include <link.h>

namespace clwb::libraries {

const char *const loaderName = "libOpenCL.so.1";

void *open(const QString &name, Probe &probe)
{
    const QByteArray path = QFile::encodeName(name);
    void *library = dlopen(path.constData(), RTLD_NOW);
    if (!library) {
        probe.loadError = QString::fromLocal8Bit(dlerror());
        // ocl-icd binds lazily, and so goes on with a library that lacks a function.
        library = dlopen(path.constData(), RTLD_LAZY);
    }
    if (link_map *map = nullptr; library && dlinfo(library, RTLD_DI_LINKMAP, static_cast<void *>(&map)) == 0)
        probe.file = QFile::decodeName(map->l_name);
    return library;
}

void *symbol(void *library, const char *name)
{
    return dlsym(library, name);
}

QString loadedWith(const char *part)
{
    link_map *map = nullptr;
    dlinfo(dlopen(nullptr, RTLD_LAZY), RTLD_DI_LINKMAP, static_cast<void *>(&map));
    while (map && !std::strstr(map->l_name, part))
        map = map->l_next;
    return map ? QFile::decodeName(map->l_name) : QString();
}

QString currentFolderForDrivers()
{
    return ".";
}

} // namespace clwb::libraries
