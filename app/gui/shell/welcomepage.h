// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

namespace clwb {

/// What the first start shows: three ways in.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    WelcomePage();

signals:
    void learnChosen();
    void openChosen();
    void doctorChosen();
    void exampleChosen();
};

} // namespace clwb
