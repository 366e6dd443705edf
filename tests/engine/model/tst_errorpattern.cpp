// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/errorpattern.h"
#include "engine/model/fill.h"

#include <QTest>

using namespace clwb;

class TestErrorPattern : public QObject
{
    Q_OBJECT

    /// Of a buffer with these sides, in a launch with a work-item for each element.
    static QString patternOf(const QList<qint64> &sides, const QList<qint64> &group,
                             const std::function<bool(qint64, qint64)> &isWrong)
    {
        QBitArray wrong(sides[0] * sides.value(1, 1));
        for (qint64 index = 0; index < wrong.size(); ++index)
            wrong.setBit(index, isWrong(index % sides[0], index / sides[0]));
        const RunPlan plan{{PlannedBuffer()}, {{{"k", sides, group, {}, {{ArgumentKind::Global}}}}}};
        return findErrorPattern(wrong, plan, 0).value_or(Finding()).wordingCase();
    }

private slots:
    void inARow()
    {
        const auto in = [](const std::function<bool(qint64)> &isWrong) {
            return patternOf({1000}, {64}, [&](qint64 x, qint64) { return isWrong(x); });
        };
        QCOMPARE(in([](qint64 x) { return x >= 960; }), "last-group");
        QCOMPARE(in([](qint64 x) { return x >= 959; }), "range");
        QCOMPARE(in([](qint64 x) { return x >= 64; }), "later-groups");
        QCOMPARE(in([](qint64 x) { return x % 64 == 63; }), "group-edges");
        QCOMPARE(in([](qint64 x) { return x % 4 == 3; }), "periodic");
        QCOMPARE(in([](qint64 x) { return x * x % 17 == 2; }), "");
        QCOMPARE(in([](qint64) { return true; }), "");
    }

    void inAPlane()
    {
        const auto in = [](const std::function<bool(qint64, qint64)> &isWrong) {
            return patternOf({64, 64}, {16, 16}, isWrong);
        };
        QCOMPARE(in([](qint64, qint64 y) { return y == 7; }), "row");
        QCOMPARE(in([](qint64 x, qint64) { return x == 63; }), "column");
        QCOMPARE(in([](qint64, qint64 y) { return y >= 48; }), "rows");
        QCOMPARE(in([](qint64 x, qint64 y) { return std::min(x, y) < 2 || std::max(x, y) > 61; }), "every-edge");
        QCOMPARE(in([](qint64 x, qint64 y) { return std::min(x, y) == 0; }), "some-edges");
        QCOMPARE(in([](qint64 x, qint64) { return x % 16 == 15; }), "group-edges");
        QCOMPARE(in([](qint64 x, qint64 y) { return x != y; }), "off-diagonal");
        QCOMPARE(in([](qint64 x, qint64 y) { return (x * x + y) % 7 == 0; }), "");
    }

    void awkwardValuesStayInTheirRange()
    {
        for (const QList<double> &range : QList<QList<double>>{{0, 1}, {-5, 3}, {2, 9}, {-9, -2}}) {
            for (const Scalar scalar : {Scalar::Float, Scalar::Int}) {
                for (int seed = firstAwkwardSeed; seed < firstAwkwardSeed + 10; ++seed) {
                    const QByteArray bytes = generateContents(
                        {.shape = {DataType::vector(scalar), 500}, .fill = Fill::Random, .range = range, .seed = seed});
                    for (qint64 at = 0; at < bytes.size(); at += 4) {
                        const double value = toDouble(readScalar(scalar, bytes.constData() + at));
                        QVERIFY2(range[0] <= value && value < range[1],
                                 qPrintable(QString("%1: %2").arg(seed).arg(value)));
                    }
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestErrorPattern)
#include "tst_errorpattern.moc"
