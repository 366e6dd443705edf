// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>

// A journal: what the layer writes for one process. It is a JournalHeader, and from `firstEntry` on a row of entries.
// Each is an EntryHeader, its 64-bit words and its text. All numbers are in the machine's byte order, and times are
// nanoseconds of the monotonic clock, which all processes share.
namespace clwb::layer {

using Word = std::uint64_t;

/// Names the folder for the journals. Without it the layer stays out of the way.
constexpr char folderVariable[] = "CLWB_RECORDING";
/// The launches to capture, such as "blur:1 sum:20", each counted from 1 among its kernel's.
constexpr char captureVariable[] = "CLWB_CAPTURE";
/// The id of a process that checks each launch before it is made; see handOverForCheck().
constexpr char checkerVariable[] = "CLWB_CHECKER";
/// Names a folder of kernels to run in place of the program's; see replacement.h. What the host reads is then saved.
constexpr char replacementsVariable[] = "CLWB_REPLACEMENTS";
constexpr char journalEnding[] = ".calls";

// The files by which the layer and the checker speak. The first is in the recording, for as long as the checker
// answers. The others are in the folder of a launch.
constexpr char checkerFile[] = "checking";
constexpr char heldFolderPrefix[] = "check-";
constexpr char heldFile[] = "held";     ///< names the build, and is removed when the launch may go on
constexpr char numberFile[] = "number"; ///< among the launches of its kernel
constexpr char flagsFile[] = "flags";   ///< those of its buffers
constexpr char skipFile[] = "skip";     ///< if the launch is not to be made
/// While a program is checked, a buffer that it makes without contents begins as these words. As a float it is a NaN
/// that no arithmetic gives.
constexpr std::uint32_t unwrittenMark = 0x7FA5C3D1;

struct JournalHeader {
    static constexpr Word expectedMagic = 0x4c4c4143'42574c43; // "CLWBCALL"
    static constexpr Word formatVersion = 1;
    /// A multiple of every page size.
    static constexpr Word firstEntry = 64 << 10;
    static constexpr Word maxBytes = Word{2} << 30;

    Word magic;
    Word version;
    Word end;    ///< of the last whole entry, so that one cut off by a crash is never read
    Word calls;  ///< so far
    Word full;   ///< not 0 once the limit is reached or the disk is full
    Word exited; ///< not 0 if the process ended by exit()
};

/// Each comment gives the words, and then the text. Several texts are separated by NULs.
enum class EntryKind : std::uint8_t {
    Begin,    ///< time, thread, a word for each argument. It is written first, in case the call never returns.
    End,      ///< time, error code, the handle that was made, the event that the program was given
    Array,    ///< what the parameter `index` points to
    Text,     ///< none; what the parameter `index` points to
    Process,  ///< process id, that of a parent that forked after its first call; executable, loader, the variables that
              ///< steer the loader
    Platform, ///< none; name, version, the driver's library
    Device,   ///< handle, type, units, group size, three sides, local memory, largest buffer, uneven groups; name,
              ///< driver's version, version
    Queue,    ///< handle, device, context, the properties that the program asked for
    Memory,   ///< handle, bytes, flags, bytes of a pixel or else 1, the buffer that it is part of
    Source,   ///< program, whether it is a binary, its fingerprint; the source, or for a capture the binary
    Build,    ///< program, device, status; the working folder, the log
    Kernel,   ///< handle, program, number of arguments; name
    Limits,   ///< group size, three required sides, local memory with that of the arguments, preferred multiple
    Upload,   ///< a quick fingerprint of the data, and a thorough one or 0
    Ran,      ///< none. The command of `call` has ended; its times may follow.
    Times,    ///< status, queued, submitted, start and end of the command of `call`, by the device's clock
    Capture,  ///< the number of the launch; the folder's name. `index` is a CaptureState.
    Unwritten, ///< how many words of what the host reads nothing has written, the offset of the first
    ReadBack,  ///< none; the file that holds what the host reads, or nothing if it was not seen or saved
    Replaced,  ///< 0 if the replacement was launched, and else an error code, or `sizesDoNotFit`; the time
               ///< that its build took now
};

/// OpenCL's own error codes are negative.
constexpr int sizesDoNotFit = 1;

enum class CaptureState : std::uint16_t { Saved, WouldBlock, Unreadable, Unwritable };

struct EntryHeader {
    EntryKind kind;
    std::uint8_t words;
    std::uint16_t index; ///< for Begin, the CallId
    std::uint32_t call;  ///< the number of the call that it belongs to, from 1
    std::uint32_t textBytes;
};

} // namespace clwb::layer
