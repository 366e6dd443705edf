// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <stop_token>

namespace clwb {

/// What can be read in a program's binary.
struct Assembly {
    QString language; ///< "PTX", or the object format that the disassembler names
    QString text;
    QString whyNone; ///< a sentence, if there is no text
};

/// NVIDIA's binary is text. Others hold ELF objects, which go through objdump or llvm-objdump.
Assembly assemblyOf(const QByteArray &binary, const std::stop_token &stop = {});

} // namespace clwb
