// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace clwb {

class Workbench;

/// Explains a code, a name or pasted output as it is typed.
class ExplainView : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::ExplainView)

public:
    explicit ExplainView(Workbench &workbench);
};

} // namespace clwb
