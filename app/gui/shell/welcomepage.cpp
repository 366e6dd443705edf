// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/welcomepage.h"

#include "app/gui/core/icons.h"
#include "app/gui/core/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace clwb {

namespace {

QWidget *wayIn(const QString &iconName, const QString &title, const QString &text, QPushButton *button)
{
    auto *card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    card->setBackgroundRole(QPalette::Base);
    card->setAutoFillBackground(true);
    card->setFixedWidth(18 * card->fontMetrics().height());
    button->setIcon(icon(iconName));
    button->setIconSize({22, 22});
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(Space::large, Space::large, Space::large, Space::large);
    layout->setSpacing(Space::medium);
    layout->addWidget(plainLabel(title, TextSize::Heading));
    layout->addWidget(quietLabel(text), 1, Qt::AlignTop);
    layout->addWidget(button);
    return card;
}

} // namespace

WelcomePage::WelcomePage()
{
    const auto button = [this](const QString &text, void (WelcomePage::*signal)()) {
        auto *made = new QPushButton(text);
        connect(made, &QPushButton::clicked, this, signal);
        return made;
    };
    QHBoxLayout *ways = rowOf(
        {wayIn("games-hint", tr("Learn OpenCL"),
               tr("Short lessons, from a first kernel to a tuned one. Each checks your answer. No GPU is needed."),
               button(tr("Start the Course"), &WelcomePage::learnChosen)),
         wayIn("document-open-folder", tr("Open a kernel"),
               tr("Run any .cl file with no host code. See whether it is right, and where its time goes."),
               button(tr("Open a File…"), &WelcomePage::openChosen)),
         wayIn("computer", tr("Fix OpenCL"),
               tr("No platform, or a program that fails? The doctor tries each driver and names the cause."),
               button(tr("Examine This Machine"), &WelcomePage::doctorChosen))});
    ways->setSpacing(Space::large);
    QPushButton *example = primary(button(tr("Run an Example (F5)"), &WelcomePage::exampleChosen));
    example->setIcon(icon("media-playback-start", Tint::OnPrimary));
    QHBoxLayout *last = rowOf({example});
    last->setSpacing(Space::medium);
    last->addWidget(quietLabel(tr("It adds two vectors, and charts the times.")), 1);

    auto *layout = new QGridLayout(this);
    layout->setVerticalSpacing(Space::large);
    layout->addWidget(plainLabel("CL Workbench", TextSize::Headline), 1, 1);
    layout->addLayout(ways, 2, 1);
    layout->addLayout(last, 3, 1);
    layout->setRowStretch(0, 2);
    layout->setRowStretch(4, 3);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(2, 1);
    setFocusProxy(example);
}

} // namespace clwb
