// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/course/lessoncommands.h"
#include "engine/base/tr.h"

#include <QRandomGenerator>

namespace clwb::cli {

Command::Option courseOption(QString *folder)
{
    return {"--course", "FOLDER", Tr::tr("A folder of lessons; by default the bundled course"), folder};
}

quint32 seedOption(const QString &text)
{
    return text.isEmpty() ? QRandomGenerator::system()->generate()
                          : static_cast<quint32>(integerOption("--seed", text, 0, std::numeric_limits<quint32>::max()));
}

QList<Command> courseCommands()
{
    return studentCommands() + teacherCommands();
}

} // namespace clwb::cli
