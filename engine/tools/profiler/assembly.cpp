// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/profiler/assembly.h"

#include "engine/base/childprocess.h"
#include "engine/base/finding.h"
#include "engine/base/tr.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <QtEndian>

namespace clwb {
namespace {

constexpr int disassemblerMs = 30'000;

/// PoCL's binary is an archive of its own, with a shared library for each kernel.
QList<QByteArray> elfObjectsIn(const QByteArray &binary)
{
    constexpr qsizetype headerBytes = 64;
    const QByteArray magic = "\177ELF";
    QList<QByteArray> objects;
    for (qsizetype at = binary.indexOf(magic); at >= 0 && at + headerBytes <= binary.size();
         at = binary.indexOf(magic, at + 1)) {
        // An object ends with its table of sections.
        const char *header = binary.constData() + at;
        const bool wide = header[4] == 2;
        const quint64 table = wide ? qFromLittleEndian<quint64>(header + 40) : qFromLittleEndian<quint32>(header + 32);
        const char *entries = header + (wide ? 58 : 46);
        const quint64 tableBytes =
            quint64{qFromLittleEndian<quint16>(entries)} * qFromLittleEndian<quint16>(entries + 2);
        const auto room = static_cast<quint64>(binary.size() - at);
        if (table < headerBytes || table > room || tableBytes > room - table)
            continue;
        objects.append(binary.mid(at, static_cast<qsizetype>(table + tableBytes)));
        at += objects.last().size() - 1;
    }
    return objects;
}

/// Empty if the program does not know the object's processor.
Assembly disassemble(const QString &program, const QByteArray &object, const std::stop_token &stop)
{
    QTemporaryFile file;
    if (!file.open() || file.write(object) != object.size() || !file.flush())
        return {};
    Child disassembler{{program, "--disassemble", "--line-numbers", "--no-show-raw-insn", file.fileName()},
                       disassemblerMs / 1000.0};
    disassembler.environment.insert("LC_ALL", "C");
    const ChildResult ended = runChild(disassembler, stop);
    static const QRegularExpression heading(R"(file format (\S+)\s+(?=Disassembly))");
    const QString text = QString::fromUtf8(ended.output);
    const QRegularExpressionMatch match = heading.match(text);
    if (!ended.ok() || !match.hasMatch())
        return {};
    return {match.captured(1), text.mid(match.capturedEnd())};
}

} // namespace

Assembly assemblyOf(const QByteArray &binary, const std::stop_token &stop)
{
    if (binary.isEmpty())
        return {.whyNone = Tr::tr("The driver gives no binary for this program.")};
    if (const QByteArray text(binary.constData()); text.contains("\n.version ") && text.contains("\n.target "))
        return {"PTX", QString::fromUtf8(text)};

    const QList<QByteArray> objects = elfObjectsIn(binary);
    if (objects.isEmpty())
        return {.whyNone = Tr::tr("The driver's binary holds neither PTX nor an ELF object, so it cannot be shown.")};
    QStringList programs = {QStandardPaths::findExecutable("objdump"), QStandardPaths::findExecutable("llvm-objdump")};
    programs.removeAll(QString());
    for (const QString &program : std::as_const(programs)) {
        Assembly all;
        for (const QByteArray &object : objects) {
            if (const Assembly part = disassemble(program, object, stop); !part.text.isEmpty())
                all = {part.language, all.text + part.text + u'\n'};
        }
        if (!all.text.isEmpty())
            return all;
    }
    return {.whyNone = programs.isEmpty()
                           ? Tr::tr("Install objdump (the package binutils) or llvm-objdump to see the machine code.")
                           : Tr::tr("No installed disassembler can read this machine code. llvm-objdump reads AMD's; "
                                    "for others, save the binary and use the vendor's tools.")};
}

} // namespace clwb
