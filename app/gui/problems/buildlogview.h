// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/build.h"

#include <QCoreApplication>
#include <QPlainTextEdit>

namespace clwb {

/// The compiler's log, exactly as the driver gave it.
class BuildLogView : public QPlainTextEdit
{
    Q_DECLARE_TR_FUNCTIONS(clwb::BuildLogView)

public:
    BuildLogView();

    void showBuild(const BuildResult &build);
};

} // namespace clwb
