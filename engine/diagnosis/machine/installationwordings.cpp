// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/wordings.h"

#include <QtGlobal>

namespace clwb {

std::span<const Wording> installationWordings()
{
    static const Wording table[] = {
        {"loader-missing/doctor",
         QT_TRANSLATE_NOOP("Findings", "The OpenCL loader, libOpenCL.so.1, cannot be opened: {reason}"),
         QT_TRANSLATE_NOOP("Findings", "Install your distribution's loader."),
         QT_TRANSLATE_NOOP("Findings",
                           "Every OpenCL program goes through the loader, and none will start without it.")},
        {"loader-shadowed",
         QT_TRANSLATE_NOOP("Findings", "Programs get the loader {loader}, not the system's {system}."),
         QT_TRANSLATE_NOOP("Findings", "Nothing, unless two programs list different devices."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "A toolkit has brought its own loader. It works, but may read other variables than the system's.")},
        {"loader-shadowed/old",
         QT_TRANSLATE_NOOP("Findings",
                           "Programs get the loader {loader}, which lacks OpenCL 2.0, and not the system's {system}."),
         QT_TRANSLATE_NOOP("Findings", "Put the system's loader first."),
         QT_TRANSLATE_NOOP("Findings",
                           "Programs built against a newer loader stop with “version OPENCL_2.0 not found”.")},
        {"loader-conda",
         QT_TRANSLATE_NOOP("Findings",
                           "The loader {loader} reads {vendors}, and so misses the drivers in {system}: {devices}."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "Point it at the system's folder. In a conda environment, installing ocl-icd-system does that for good."),
         QT_TRANSLATE_NOOP("Findings", "A loader from conda, or from another private installation, has a folder of its "
                                       "own. Programs that use it lack devices that clinfo shows.")},
        {"env-vendors-override",
         QT_TRANSLATE_NOOP(
             "Findings",
             "{variable} makes the loader read “{vendors}”, which hides the drivers in {system}: {devices}."),
         QT_TRANSLATE_NOOP("Findings", "Unset it, or link the system's .icd files into that folder."),
         QT_TRANSLATE_NOOP("Findings", "The variable replaces the system's folder; it does not add to it.")},
        {"env-filenames-ignored",
         QT_TRANSLATE_NOOP(
             "Findings",
             "OCL_ICD_FILENAMES names {library}, but this loader is ocl-icd, which does not read that variable."),
         QT_TRANSLATE_NOOP("Findings", "Register the driver with an .icd file, which both loaders read."),
         QT_TRANSLATE_NOOP("Findings", "Only programs that use Khronos' loader see this driver.")},
        {"env-default-platform",
         QT_TRANSLATE_NOOP("Findings", "OCL_ICD_DEFAULT_PLATFORM is “{value}”, which is no platform's number. "
                                       "Platforms: {count}, counted from 0."),
         QT_TRANSLATE_NOOP("Findings", "Unset it."),
         QT_TRANSLATE_NOOP("Findings",
                           "The loader has no default platform. Programs that pass a null platform get -32 or crash.")},
        {"icd-none/doctor",
         QT_TRANSLATE_NOOP("Findings", "No driver is registered: there is no .icd file in “{vendors}”."),
         QT_TRANSLATE_NOOP("Findings", "Install or register your GPU's OpenCL driver, or PoCL to run on the CPU."),
         QT_TRANSLATE_NOOP("Findings",
                           "The loader and the headers are no driver. Without one, clGetPlatformIDs returns -1001.")},
        {"icd-none/installed",
         QT_TRANSLATE_NOOP("Findings", "No driver is registered: there is no .icd file in “{vendors}”."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "A working driver is installed, so install nothing. Another finding says why the loader misses it."),
         QT_TRANSLATE_NOOP("Findings",
                           "The loader and the headers are no driver. Without one, clGetPlatformIDs returns -1001.")},
        {"icd-unregistered",
         QT_TRANSLATE_NOOP("Findings", "{library} is installed and offers {device}, but no .icd file names it."),
         QT_TRANSLATE_NOOP("Findings", "Register it. In a container, a newer container toolkit may do that by itself."),
         QT_TRANSLATE_NOOP("Findings",
                           "The loader finds drivers only through .icd files, so programs do not see this one.")},
        {"icd-wrong-name",
         QT_TRANSLATE_NOOP("Findings", "{source} names the driver {library}, but the loader does not read it."),
         QT_TRANSLATE_NOOP("Findings", "Register the driver under a name and in a place that the loader reads."),
         QT_TRANSLATE_NOOP("Findings", "Only files in {vendors} whose names end in .icd, in small letters, count.")},
        {"icd-unreadable", QT_TRANSLATE_NOOP("Findings", "{source} cannot be read: {reason}."),
         QT_TRANSLATE_NOOP("Findings", "Let everyone read it."),
         QT_TRANSLATE_NOOP("Findings", "The loader skips it in silence, so the driver may work for root alone.")},
        {"icd-unreadable/link", QT_TRANSLATE_NOOP("Findings", "{source} is a link to {target}, which does not exist."),
         QT_TRANSLATE_NOOP("Findings", "Install that driver again, or remove the link."),
         QT_TRANSLATE_NOOP("Findings", "The loader skips it in silence. The driver was probably removed.")},
        {"icd-empty", QT_TRANSLATE_NOOP("Findings", "{source} names no library."),
         QT_TRANSLATE_NOOP("Findings", "Remove it, or write the driver's library into it."),
         QT_TRANSLATE_NOOP("Findings", "This loader skips it. Programs that use Khronos' loader hang on it.")},
        {"icd-empty/khronos", QT_TRANSLATE_NOOP("Findings", "{source} names no library."),
         QT_TRANSLATE_NOOP("Findings", "Remove it, or write the driver's library into it."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "Khronos' loader takes the empty name for the program itself, and programs hang at their first call.")},
        {"icd-stray-bytes",
         QT_TRANSLATE_NOOP("Findings", "The loader reads {source} as “{read}”, where {library} was meant."),
         QT_TRANSLATE_NOOP("Findings", "Write the file again, as the name and one line feed."),
         QT_TRANSLATE_NOOP("Findings", "Loaders trim nothing. A carriage return, a space, a byte order mark or a "
                                       "comment becomes part of the name.")},
        {"icd-duplicate", QT_TRANSLATE_NOOP("Findings", "{source} and {other} name the same driver, {library}."),
         QT_TRANSLATE_NOOP("Findings", "Keep one of the two."),
         QT_TRANSLATE_NOOP("Findings", "This loader lists its platform and devices twice.")},
        {"icd-library-missing/doctor",
         QT_TRANSLATE_NOOP("Findings", "{source} names {library}, which does not exist on the linker's path."),
         QT_TRANSLATE_NOOP("Findings", "Install the driver again, or correct the name and run ldconfig. If the driver "
                                       "is gone for good, set the file aside."),
         QT_TRANSLATE_NOOP("Findings", "The loader skips it in silence. The driver was removed or moved.")},
        {"icd-dependency-missing",
         QT_TRANSLATE_NOOP("Findings", "The driver {library} needs {dependency}, which cannot be found."),
         QT_TRANSLATE_NOOP("Findings", "Find the package that has this file, and install it."),
         QT_TRANSLATE_NOOP("Findings", "The driver is only partly installed, and the loader skips it in silence.")},
        {"icd-symbol-missing",
         QT_TRANSLATE_NOOP("Findings", "The driver {library} needs {symbol}, which none of its libraries has."),
         QT_TRANSLATE_NOOP("Findings", "Install the driver and its libraries again, as one set."),
         QT_TRANSLATE_NOOP("Findings", "They are from different releases. Khronos' loader skips such a driver. With "
                                       "ocl-icd a program ends with “symbol lookup error” once the driver calls it.")},
        {"icd-wrong-arch",
         QT_TRANSLATE_NOOP("Findings",
                           "{source} names {library}, which is built for {theirs}. This program is for {ours}."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "Install the driver for this architecture. If no program needs the other, set its file aside."),
         QT_TRANSLATE_NOOP("Findings",
                           "A program can load only drivers of its own architecture, and skips the others.")},
        {"icd-not-a-driver",
         QT_TRANSLATE_NOOP("Findings", "{source} names {library}, which loads but is not an OpenCL driver."),
         QT_TRANSLATE_NOOP("Findings", "Name the vendor's ICD library there, or set the entry aside."),
         QT_TRANSLATE_NOOP("Findings", "It has no clIcdGetPlatformIDsKHR, so the loader skips it.")},
        {"icd-not-a-driver/khronos",
         QT_TRANSLATE_NOOP("Findings", "{source} names {library}, which is the loader itself."),
         QT_TRANSLATE_NOOP("Findings", "Name the vendor's ICD library there, or set the entry aside."),
         QT_TRANSLATE_NOOP("Findings",
                           "Khronos' loader then waits for itself, and programs hang at their first call.")},
        {"icd-not-a-driver/damaged",
         QT_TRANSLATE_NOOP("Findings", "{source} names {library}, which cannot be loaded: {reason}"),
         QT_TRANSLATE_NOOP("Findings", "Install the driver again."),
         QT_TRANSLATE_NOOP("Findings",
                           "The file is damaged, unreadable or no library, and the loader skips it in silence.")},
        {"icd-not-a-driver/refused",
         QT_TRANSLATE_NOOP("Findings",
                           "{library} answers when it is loaded alone, but the loader does not list its platform."),
         QT_TRANSLATE_NOOP("Findings", "Update the driver, or name the vendor's ICD library in {source}."),
         QT_TRANSLATE_NOOP("Findings", "A loader takes only drivers with an ICD suffix, and ocl-icd also wants "
                                       "cl_khr_icd among their extensions.")},
    };
    return table;
}

} // namespace clwb
