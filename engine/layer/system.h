// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

// What the layer asks of the operating system. All text is UTF-8.
namespace clwb::layer {

inline std::filesystem::path pathOf(const std::string &text)
{
    return std::u8string(text.begin(), text.end());
}

inline std::string utf8Of(const std::filesystem::path &path)
{
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

/// The file, with links resolved, of the library that holds `address`; empty if that is not known.
std::string libraryAt(const void *address);
std::string executablePath();
long processId();
bool isRunning(long process);
/// Empty if it is not set.
std::string variable(const char *name);
/// Where processes fork: `before` runs first, and then one of the others on each side.
void aroundFork(void (*before)(), void (*inParent)(), void (*inChild)());
void atExit(void (*action)());

/// The path of a new, empty file for this process; empty if none can be made.
std::string makeJournalFile(const std::string &folder);
/// Makes the file long enough, and shares that part of it. Null if the space cannot be had.
void *mapFile(const std::string &path, std::uint64_t offset, std::uint64_t bytes);
void unmapFile(void *memory, std::uint64_t bytes);

} // namespace clwb::layer
