// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/article.h"
#include "engine/tools/profiler/advice.h"

namespace clwb {

/// A run for others to read: its times, breakdown, advice, settings and sources. `pictures` are PNG files by title.
Article articleOf(const Profile &profile, const QList<Advice> &advice,
                  const QList<std::pair<QString, QByteArray>> &pictures = {});

/// A row for each command, with its timestamps on the run's clock. Throws InputError.
void saveEvents(const QString &path, const RunRecord &record);

FileKind eventTables();

} // namespace clwb
