// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/mainwindow.h"
#include "engine/base/language.h"
#include "engine/base/paths.h"
#include "engine/base/tr.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char **argv)
{
    using clwb::Tr;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("clworkbench");
    QApplication::setApplicationName("clworkbench");
    QApplication::setApplicationVersion(CLWB_VERSION);
    QApplication::setWindowIcon(QIcon(clwb::bundledPath("icons/clworkbench.png")));
    clwb::installLanguage(clwb::languageOption(QApplication::arguments()));

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(
        {"language", Tr::tr("The language of the window: en, system, or the model-translated ja or ru"), "code"});
    parser.addPositionalArgument("files", Tr::tr("Kernels (.cl) and experiments (.clwb) to open"), "[files...]");
    parser.process(application);

    clwb::MainWindow window(parser.positionalArguments());
    window.show();
    return QApplication::exec();
}
