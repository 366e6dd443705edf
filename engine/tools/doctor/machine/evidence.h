// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/probe.h"

// What the doctor has seen of a machine. Rules read nothing else, so they run on any system. Reports store all of it:
// add members and enumerators, but rename and reorder none.

namespace clwb {

/// One place that names a driver, and what that driver does alone.
struct Registration {
    enum class Origin {
        Read,         ///< the loader reads it
        Misnamed,     ///< a file that was meant as an .icd, with another ending or in another folder
        Hidden,       ///< in the system's folder, while the loader reads another
        Ignored,      ///< named by a variable or a registry value that this loader passes over
        Unregistered, ///< a driver's library that nothing names
    };

    QString source; ///< the .icd file, the variable or the registry key
    Origin origin = Origin::Read;
    QString asRead;       ///< the library's name, as this loader takes it from there
    QString library;      ///< the name that was meant, without stray bytes; this one is probed
    QString readError;    ///< why the file cannot be read
    QString linkTarget;   ///< of a link that leads nowhere
    QString file;         ///< the library on disk, links resolved; empty if it is not found
    QString architecture; ///< of that file, if it differs from ours
    Probe probe;
    CLWB_FIELDS(source, origin, asRead, library, readError, linkTarget, file, architecture, probe)

    /// Whether the loader gets as far as opening the library.
    bool isLoaded() const { return origin == Origin::Read && !library.isEmpty() && asRead == library; }
    /// Whether any of the names that it goes by contains `part`, in any case.
    bool mentions(const char *part) const;
};

/// A file in /dev.
struct DeviceNode {
    QString path;
    bool usable = false; ///< for reading and writing
    QString group;
    CLWB_FIELDS(path, usable, group)
};

struct GraphicsCard {
    QString vendor; ///< "amd", "intel", "nvidia", "arm" or "other"
    QString kernelDriver;
    CLWB_FIELDS(vendor, kernelDriver)
};

struct LinuxFacts {
    QStringList distribution; ///< ID and ID_LIKE of os-release
    QString kernel;
    QString vendors;       ///< what the loader reads in place of the system's folder, or that folder
    QString systemVendors; ///< that folder
    QStringList loaders;   ///< every libOpenCL.so.1 on the linker's path
    QList<GraphicsCard> cards;
    QList<DeviceNode> nodes;
    QStringList modules; ///< the loaded kernel modules that have to do with GPUs
    QString nvidiaModuleVersion;
    QStringList cpuFlags; ///< of sse4_1 and sse4_2, those that an x86 processor has
    bool hasMaliFirmware = false;
    bool hasSuspended = false; ///< since it was started
    QString linker;            ///< ld on the PATH
    QString linkerElsewhere;   ///< ld in a system folder, if the PATH has none
    QString poclCache;
    bool poclCacheExists = false;
    bool poclCacheWritable = false;
    QStringList poclWithoutPlugins; ///< PoCL libraries with no folder of device plug-ins beside them
    bool lacksLinkName = false;     ///< there is a compiler, and no libOpenCL.so for it
    QString condaLoader;            ///< that of the active environment, if its programs alone get it
    QString condaVendors;
    Probe withCondaLoader;
    Probe withCondaCure; ///< the same, told to read the system's folder
    CLWB_FIELDS(distribution, kernel, vendors, systemVendors, loaders, cards, nodes, modules, nvidiaModuleVersion,
                cpuFlags, hasMaliFirmware, hasSuspended, linker, linkerElsewhere, poclCache, poclCacheExists,
                poclCacheWritable, poclWithoutPlugins, lacksLinkName, condaLoader, condaVendors, withCondaLoader,
                withCondaCure)
};

/// A value of the registry's Vendors key. Its name is the DLL.
struct VendorValue {
    QString name;
    bool isDword = true;
    int bytes = 4;
    qint64 data = 0;
    CLWB_FIELDS(name, isDword, bytes, data)
};

struct DisplayAdapter {
    QString name;
    QString vendor;    ///< as a graphics card's
    QString driver;    ///< OpenCLDriverName, of the adapter or of one of its software components
    QString driverWow; ///< OpenCLDriverNameWow
    bool needsRestart = false;
    CLWB_FIELDS(name, vendor, driver, driverWow, needsRestart)
};

struct WindowsFacts {
    bool is32Bit = false; ///< this program, on a 64-bit system
    bool systemHasLoader = true;
    QString programFolder;
    QString loaderDate;         ///< of the OpenCL.dll that was loaded, as 2017-10-31
    QList<VendorValue> vendors; ///< in the registry's order
    QList<VendorValue> vendorsWow;
    QList<DisplayAdapter> adapters;
    bool hasMappingLayers = false;
    bool isRemote = false;
    bool isElevated = false;
    std::optional<int> tdrDelay;
    std::optional<int> tdrLevel;
    bool hasDesktop = true;
    CLWB_FIELDS(is32Bit, systemHasLoader, programFolder, loaderDate, vendors, vendorsWow, adapters, hasMappingLayers,
                isRemote, isElevated, tdrDelay, tdrLevel, hasDesktop)
};

/// A change of variables that was tried in a fresh probe.
struct Remedy {
    QString driver;                 ///< probed alone; the loader if empty
    QMap<QString, QString> changes; ///< an empty value unsets
    bool helped = false;
    CLWB_FIELDS(driver, changes, helped)
};

struct Evidence {
    QString system; ///< such as "Debian GNU/Linux 12 (bookworm)"
    QString architecture;
    QString host;
    QString user;
    QString home;
    QMap<QString, QString> variables; ///< those that bear on OpenCL
    Probe loader;                     ///< opened with no driver
    bool isOclIcd = false;            ///< and not Khronos' loader, or one made from it
    QList<Registration> drivers;
    Probe together; ///< the loader, without the drivers that would take it down
    QList<Remedy> remedies;
    std::optional<LinuxFacts> onLinux;
    std::optional<WindowsFacts> onWindows;
    CLWB_FIELDS(system, architecture, host, user, home, variables, loader, isOclIcd, drivers, together, remedies,
                onLinux, onWindows)

    bool hasLoader() const { return !loader.file.isEmpty(); }
    /// Whether the loader would crash or hang on it.
    bool breaksLoader(const Registration &driver) const;
    /// Whether programs can be given this driver's devices: by the loader, or alone where the loader is broken.
    bool offers(const Registration &driver) const;
    /// Whether the drivers must be loaded one by one.
    bool loaderIsBroken() const;
    /// Every platform that the product can reach, with the ids that `clwb devices` gives.
    QList<Platform> platforms() const;
    /// Those, with only the devices that passed their trial.
    QList<Platform> workingPlatforms() const;
    QList<Device> workingDevices() const { return DeviceList{.platforms = workingPlatforms()}.devices(); }
};

/// The fields that a finding about one driver has.
struct AboutDriver {
    QString source, library;
    CLWB_FIELDS(source, library)
};

} // namespace clwb
