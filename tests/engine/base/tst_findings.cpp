// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/findingtext.h"
#include "engine/base/language.h"
#include "engine/model/errors/errorcodes.h"
#include "engine/model/workerfindings.h"

#include <QTest>
#include <QTranslator>

using namespace clwb;

namespace {

/// With a value in every field.
Finding sampleOf(const Wording &wording)
{
    QCborMap fields;
    for (const QString &name : QString::fromStdString(std::string(wording.fieldNames)).split(", ", Qt::SkipEmptyParts))
        fields[name] = 2;
    return {wording, Severity::Error, fields};
}

} // namespace

class TestFindings : public QObject
{
    Q_OBJECT

private slots:
    void everyFindingIsWordedInEveryLanguage_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString &language : bundledLanguages())
            QTest::newRow(qPrintable(language)) << language;
    }
    void everyFindingIsWordedInEveryLanguage()
    {
        QFETCH(QString, language);
        QTranslator translator;
        if (language != "en")
            QVERIFY(translator.load(cataloguePath(language)) && QCoreApplication::installTranslator(&translator));

        static const QRegularExpression field(R"(\{\w+(?::(\w+))?\})");
        QStringList forms = {""};
        for (const auto *form = Listed<FieldForm>::first; form; form = form->next)
            forms.append(QLatin1StringView(form->name));
        QStringList keys;
        for (const auto *wording = Listed<Wording>::first; wording; wording = wording->next) {
            const Finding finding = sampleOf(*wording);
            const QString key = finding.id + u'/' + finding.wordingCase();
            QVERIFY2(!keys.contains(key), qPrintable(key + " is defined twice"));
            keys.append(key);
            const FindingText text = describe(finding);
            QVERIFY2(!text.message.isEmpty() && !(text.message + text.fix + text.meaning).contains(field),
                     qPrintable(key));
            for (const char *english : {wording->message, wording->fix, wording->meaning}) {
                const QString words = QString::fromUtf8(english);
                for (const QRegularExpressionMatch &match : field.globalMatch(words))
                    QVERIFY2(forms.contains(match.captured(1)), qPrintable(key + u' ' + match.captured()));
                const bool hasWords = QString(words).remove(field).contains(QRegularExpression(R"(\w)"));
                QVERIFY2(language == "en" || !hasWords || !translator.translate("Findings", english).isEmpty(),
                         english);
            }
        }
        QCOMPARE_GT(keys.size(), 400);
    }

    void aFindingKeepsItsTypeOnItsWay()
    {
        const auto arrived = fromCbor<Finding>(toCbor(SplitImpossible{"out"}.asWritten()));
        QVERIFY(arrived.is<SplitImpossible>() && !arrived.is<ResultsGone>());
        QVERIFY(arrived.isWordedAs(SplitImpossible{}.asWritten()) && !arrived.isWordedAs(SplitImpossible{}.asGroups()));
        QCOMPARE(arrived.as<SplitImpossible>().name, "out");
    }

    void anErrorCodeIsWordedByItsUsualCause()
    {
        const Finding finding = classifyError(OpenClError{"clEnqueueNDRangeKernel", -52});
        QCOMPARE(finding.id, "arg-not-set");
        QVERIFY(describe(finding).message.contains("CL_INVALID_KERNEL_ARGS"));
        QVERIFY(describe(finding).message.contains("The usual cause: An index was skipped"));
        QVERIFY(describe(finding).fix.startsWith("Set every index"));
    }
};

QTEST_GUILESS_MAIN(TestFindings)
#include "tst_findings.moc"
