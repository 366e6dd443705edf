// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/runtime/streams.h"

#include <array>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

namespace clwb::streams {
namespace {

// Handles rather than descriptors, since the C library would translate line ends.
HANDLE requests = nullptr;
HANDLE replies = nullptr;
HANDLE printed = nullptr;

bool copyPrivately(DWORD stream, HANDLE &copy)
{
    return DuplicateHandle(GetCurrentProcess(), GetStdHandle(stream), GetCurrentProcess(), &copy, 0, FALSE,
                           DUPLICATE_SAME_ACCESS) != 0;
}

/// For our C library, and for that of any driver which is loaded later.
void redirect(DWORD stream, int descriptor, int replacement)
{
    _dup2(replacement, descriptor);
    _close(replacement);
    SetStdHandle(stream, reinterpret_cast<HANDLE>(_get_osfhandle(descriptor))); // NOLINT(performance-no-int-to-ptr)
}

template <class Bytes, class Transfer>
bool transferAll(HANDLE handle, Bytes *bytes, qint64 size, Transfer transfer)
{
    for (DWORD done = 0; size > 0; bytes += done, size -= done) {
        if (!transfer(handle, bytes, static_cast<DWORD>(std::min<qint64>(size, 1 << 20)), &done, nullptr))
            return false;
    }
    return true;
}

DWORD printedBytes()
{
    DWORD bytes = 0;
    PeekNamedPipe(printed, nullptr, 0, nullptr, &bytes, nullptr);
    return bytes;
}

LONG WINAPI endAtOnce(EXCEPTION_POINTERS *crash)
{
    TerminateProcess(GetCurrentProcess(), crash->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
}

} // namespace

void takeOver()
{
    HANDLE printing = nullptr;
    if (!copyPrivately(STD_INPUT_HANDLE, requests) || !copyPrivately(STD_OUTPUT_HANDLE, replies) ||
        !CreatePipe(&printed, &printing, nullptr, 1 << 20))
        qFatal("clwb-worker cannot set up its streams");
    redirect(STD_OUTPUT_HANDLE, 1, _open_osfhandle(reinterpret_cast<intptr_t>(printing), _O_WRONLY | _O_BINARY));
    redirect(STD_INPUT_HANDLE, 0, _open("NUL", _O_RDONLY));

    // Ctrl+C in a terminal reaches the worker too, but it is for the client to act on.
    SetConsoleCtrlHandler(nullptr, TRUE);
    // Neither a crash nor a damaged DLL may raise a dialog, which would look like a hang.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    SetUnhandledExceptionFilter(endAtOnce);
    _set_error_mode(_OUT_TO_STDERR);
}

bool read(char *bytes, qint64 size)
{
    return transferAll(requests, bytes, size, ReadFile);
}

bool write(const QByteArray &bytes)
{
    return transferAll(replies, bytes.constData(), bytes.size(), WriteFile);
}

void waitForPrinted()
{
    // A blocked read would also block takePrinted() on the other thread.
    while (printedBytes() == 0)
        Sleep(20);
}

QByteArray takePrinted()
{
    QByteArray block(std::min<DWORD>(printedBytes(), 1 << 16), Qt::Uninitialized);
    return transferAll(printed, block.data(), block.size(), ReadFile) ? block : QByteArray();
}

} // namespace clwb::streams
