// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/wordings.h"

#include <QtGlobal>

namespace clwb {

std::span<const Wording> windowsWordings()
{
    static const Wording table[] = {
        {"win-loader-missing", QT_TRANSLATE_NOOP("Findings", "Windows has no OpenCL.dll."),
         QT_TRANSLATE_NOOP("Findings", "Install your GPU's driver from its vendor, or Intel's CPU Runtime for OpenCL. "
                                       "Never take the DLL from a download site."),
         QT_TRANSLATE_NOOP("Findings", "The loader arrives with a driver, and no OpenCL program starts without it.")},
        {"win-no-driver",
         QT_TRANSLATE_NOOP("Findings", "Neither a display adapter nor the registry names an OpenCL driver."),
         QT_TRANSLATE_NOOP("Findings", "Install your GPU's driver from its vendor, or Intel's CPU Runtime for OpenCL."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "Windows' basic display driver and most virtual machines have no OpenCL, so programs get -1001.")},
        {"win-vendor-disabled",
         QT_TRANSLATE_NOOP("Findings", "The registry's Vendors key has {value}, but its data is not the DWORD 0."),
         QT_TRANSLATE_NOOP("Findings", "Make it the DWORD 0, in a terminal that runs as administrator."),
         QT_TRANSLATE_NOOP("Findings", "The loader skips every other value, so this driver is switched off.")},
        {"win-vendor-bad-type",
         QT_TRANSLATE_NOOP("Findings", "The value “{value}” in the registry's Vendors key holds more than four bytes. "
                                       "Values after it: {hidden}."),
         QT_TRANSLATE_NOOP("Findings", "Delete it, in a terminal that runs as administrator. A driver's entry has the "
                                       "DLL as its name and the DWORD 0 as its data."),
         QT_TRANSLATE_NOOP("Findings", "The loader stops reading at this value, and misses all later drivers.")},
        {"win-driver-dll-missing",
         QT_TRANSLATE_NOOP("Findings", "{library}, named by {source}, cannot be loaded (error {code})."),
         QT_TRANSLATE_NOOP("Findings", "Remove the entry, and install the driver again."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "The DLL or one that it needs is missing, as when an update has replaced the driver's folder.")},
        {"win-driver-dll-missing/bitness",
         QT_TRANSLATE_NOOP("Findings",
                           "{library}, named by {source}, has another bitness than this program (error {code})."),
         QT_TRANSLATE_NOOP("Findings", "Remove the entry, and install the driver again."),
         QT_TRANSLATE_NOOP("Findings", "32-bit drivers belong under WOW6432Node, and 64-bit ones outside it.")},
        {"win-adapter-key-missing", QT_TRANSLATE_NOOP("Findings", "{adapter} names no OpenCL driver."),
         QT_TRANSLATE_NOOP("Findings", "Install the vendor's full driver package. Do not add a Vendors entry by hand: "
                                       "the next update would leave it stale."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "The GPU draws, but its driver came without OpenCL, as those from Windows Update sometimes do.")},
        {"win-wow64-mismatch",
         QT_TRANSLATE_NOOP("Findings",
                           "{driver} is registered for {theirs}-bit programs only, and this one is {ours}-bit."),
         QT_TRANSLATE_NOOP("Findings", "Use a {theirs}-bit build of the program, or install the driver for both."),
         QT_TRANSLATE_NOOP("Findings", "Each bitness has registrations of its own.")},
        {"win-reboot-pending", QT_TRANSLATE_NOOP("Findings", "{adapter} is waiting for a restart."),
         QT_TRANSLATE_NOOP("Findings", "Restart the computer."),
         QT_TRANSLATE_NOOP("Findings", "Until then the loader passes over its driver.")},
        {"win-elevated-env",
         QT_TRANSLATE_NOOP("Findings", "This program runs as administrator, and OCL_ICD_FILENAMES is “{value}”."),
         QT_TRANSLATE_NOOP("Findings", "Run programs as an ordinary user, or register that driver."),
         QT_TRANSLATE_NOOP("Findings", "With raised rights the loader ignores the variable, and the driver vanishes.")},
        {"win-stale-loader",
         QT_TRANSLATE_NOOP("Findings", "The loader in use is {loader}, beside the program, and not Windows' own."),
         QT_TRANSLATE_NOOP("Findings", "Remove that copy."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "The program's folder comes first. An old loader lacks calls, and misses current GPU drivers.")},
        {"win-stale-loader/old", QT_TRANSLATE_NOOP("Findings", "The loader {loader} dates from {date}."),
         QT_TRANSLATE_NOOP("Findings", "Update the GPU's driver, which brings a new loader."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "Loaders from before October 2017 read only the Vendors key, which current drivers do not use.")},
        {"win-duplicate-driver",
         QT_TRANSLATE_NOOP("Findings",
                           "{adapter} names the driver {current}, and the Vendors key names another copy, {value}."),
         QT_TRANSLATE_NOOP("Findings", "Delete the Vendors entry, in a terminal that runs as administrator."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "An old entry has survived an update. The GPU appears twice, and the two copies can crash together.")},
        {"win-openclon12", QT_TRANSLATE_NOOP("Findings", "Microsoft's OpenCL compatibility pack is installed."),
         QT_TRANSLATE_NOOP("Findings",
                           "Prefer the vendor's own platform. If programs crash, update or remove the pack."),
         QT_TRANSLATE_NOOP("Findings", "It adds devices that run OpenCL over Direct3D 12, one of them in software.")},
        {"win-remote-desktop", QT_TRANSLATE_NOOP("Findings", "This is a remote desktop, and no GPU offers OpenCL."),
         QT_TRANSLATE_NOOP("Findings", "Update Windows and the GPU's driver, or try at the console or over VNC."),
         QT_TRANSLATE_NOOP("Findings", "Older systems give a remote desktop a virtual adapter in place of the GPU.")},
        {"win-no-desktop",
         QT_TRANSLATE_NOOP("Findings", "This program runs without a desktop, and no GPU offers OpenCL."),
         QT_TRANSLATE_NOOP("Findings", "Try from a logon at the console. If it works there, start programs from one."),
         QT_TRANSLATE_NOOP("Findings", "Some drivers hide the GPU from services and from logons over SSH.")},
        {"win-tdr", QT_TRANSLATE_NOOP("Findings", "Windows resets a GPU whose kernel runs for more than {seconds} s."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "Keep each launch well below that. Microsoft reserves the TdrDelay and TdrLevel keys for testing."),
         QT_TRANSLATE_NOOP("Findings", "The screen blinks, and the program gets -5 or -36.")},
        {"win-hybrid-graphics", QT_TRANSLATE_NOOP("Findings", "GPUs are on several platforms: {platforms}."),
         QT_TRANSLATE_NOOP("Findings", "In your own programs, search every platform for a device."),
         QT_TRANSLATE_NOOP("Findings",
                           "A program that takes the first platform gets {first}, which may be the slower GPU.")},
        {"win-pocl-profile-path",
         QT_TRANSLATE_NOOP("Findings", "PoCL offers no device, and the path of its cache has letters outside ASCII."),
         QT_TRANSLATE_NOOP("Findings", "Give it a folder with a plain name."),
         QT_TRANSLATE_NOOP("Findings", "PoCL cannot make its cache under such a user's name.")},
    };
    return table;
}

} // namespace clwb
