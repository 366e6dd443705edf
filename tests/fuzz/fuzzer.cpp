// SPDX-License-Identifier: GPL-3.0-or-later
// libFuzzer's entry points; scripts/fuzz runs them. CLWB_PARSER names the parser. Without it, each parser's samples
// are written into a folder of its name.
#include "engine/base/files.h"
#include "tests/fuzz/parsers.h"

#include <QCoreApplication>
#include <QDir>

namespace {

const clwb::fuzz::Parser *chosen = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    using namespace clwb;
    static const auto *const application = new QCoreApplication(*argc, *argv);
    Q_UNUSED(application)
    for (const fuzz::Parser &parser : fuzz::parsers()) {
        if (qgetenv("CLWB_PARSER") == parser.name) {
            chosen = &parser;
            return 0;
        }
    }
    for (const fuzz::Parser &parser : fuzz::parsers()) {
        const QString folder = QString::fromLatin1(parser.name);
        const QByteArrayList samples = parser.samples();
        QDir().mkpath(folder);
        for (qsizetype index = 0; index < samples.size(); ++index)
            writeFile(QString("%1/sample-%2").arg(folder).arg(index), samples[index]);
    }
    std::exit(0);
}

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, size_t size)
{
    chosen->accepts(QByteArray(bytes, static_cast<qsizetype>(size)));
    return 0;
}
