// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/terminal.h"

#include <cstdio>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

namespace clwb::cli {
namespace {

// The console outlives this program, and gets its settings back.
UINT formerCodePage = 0;
DWORD formerMode = 0;
bool takesEscapes = false;

} // namespace

Terminal::Terminal()
{
    for (std::FILE *stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    // Unbuffered, a letter's bytes would reach the console one by one, and show as several wrong letters.
    std::setvbuf(stdout, nullptr, _IOFBF, 1 << 16);
    std::setvbuf(stderr, nullptr, _IOFBF, 1 << 16);
    formerCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    takesEscapes =
        GetConsoleMode(errors, &formerMode) && SetConsoleMode(errors, formerMode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

Terminal::~Terminal()
{
    std::fflush(nullptr);
    SetConsoleOutputCP(formerCodePage);
    if (takesEscapes)
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), formerMode);
}

bool Terminal::showsProgress()
{
    return takesEscapes;
}

} // namespace clwb::cli
