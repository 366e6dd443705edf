// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/app/gui/windowfixture.h"

#include <QMutex>

using namespace clwb;
using namespace clwb::test;

namespace {

using Lookup = std::pair<QString, QString>; // context and English

/// Translates nothing, and notes what the program asks for.
class ListeningTranslator : public QTranslator
{
public:
    bool isEmpty() const override { return false; }

    QString translate(const char *context, const char *english, const char *, int) const override
    {
        const QMutexLocker lock(&m_mutex);
        m_lookups.insert({QString::fromUtf8(context), QString::fromUtf8(english)});
        return {};
    }

    QSet<Lookup> lookups() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_lookups;
    }

private:
    mutable QMutex m_mutex;
    mutable QSet<Lookup> m_lookups;
};

QSet<Lookup> stringsThatLupdateFinds(const QString &catalogue)
{
    QProcess lupdate;
    lupdate.setWorkingDirectory(fixture("../.."));
    lupdate.start(qEnvironmentVariable("CLWB_LUPDATE"), {"-I", ".", "app", "engine", "-ts", catalogue});
    lupdate.waitForFinished(-1);
    QSet<Lookup> strings;
    QString context;
    for (QXmlStreamReader xml(readFile(catalogue)); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"source")
            strings.insert({context, xml.readElementText()});
    }
    return strings;
}

} // namespace

class WindowStringsTest : public WindowFixture
{
    Q_OBJECT

private slots:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void allThatTheWindowLooksUpIsInTheCatalogues()
    {
        ListeningTranslator listener;
        QCoreApplication::installTranslator(&listener);
        start();
        runAndWait();
        m_window->workspace().showWelcome();
        for (const View &view : m_window->workspace().views()) {
            m_window->workspace().show(view.ids[0]);
            QCoreApplication::processEvents();
        }
        m_window.reset();

        const QSet<Lookup> known = stringsThatLupdateFinds(m_folder->path("sources.ts"));
        QStringList lost;
        for (const auto &[context, english] : listener.lookups() - known) {
            // The libraries have their own catalogues.
            const bool foreign = context.contains(QRegularExpression("^(Q[A-Z]|KSyntax|Language|Theme|CloseButton)"));
            if (!foreign && !english.isEmpty())
                lost.append(context + ": " + english);
        }
        QVERIFY((listener.lookups() & known).size() > 300);
        QVERIFY2(lost.isEmpty(), qPrintable(lost.join(u'\n')));
    }
};

QTEST_MAIN(WindowStringsTest)
#include "tst_windowstrings.moc"
