// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/command.h"

namespace clwb::cli {

QList<Command> studentCommands();
QList<Command> teacherCommands();

Command::Option courseOption(QString *folder);
/// That of --seed, or else a new one. Throws InputError.
quint32 seedOption(const QString &text);

} // namespace clwb::cli
