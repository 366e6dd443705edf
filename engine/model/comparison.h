// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"
#include "engine/model/runplan.h"

#include <QBitArray>

#include <functional>

namespace clwb {

/// Nothing if `actual` is within the tolerance of `expected`; else a `wrong-result` finding with the first mismatch,
/// the largest error and the number of elements that differ. Padding is not compared, and NaN matches only NaN.
/// With a finding, `mask` gets a bit for each element.
std::optional<Finding> compareContents(const QString &buffer, const DataType &type, QByteArrayView actual,
                                       QByteArrayView expected, const Tolerance &tolerance, QBitArray *mask = nullptr);

/// A sum that cancels to almost zero keeps the rounding error of its terms, so the default tolerance follows this size
/// and not only the value's own. It is the largest magnitude of the component, but at most 16 times the lower quartile
/// of those that are not zero, so that a few huge values do not excuse all the others.
double typicalSize(const DataType &type, const Component &component, QByteArrayView contents);

bool hasNoFiniteNumber(const DataType &type, QByteArrayView contents);

/// Whether there are several elements, and all are the same.
bool isUniform(const DataType &type, QByteArrayView contents);

/// Whether the buffer begins with several elements that are all the same. `data` is that of its request.
bool startsConstant(const PlannedBuffer &buffer, const QMap<QString, QByteArray> &data);
/// Whether it also stays so, because the kernels only read it.
bool isConstantInput(const PlannedBuffer &buffer, const QMap<QString, QByteArray> &data);

/// A `comparison-weak` finding if agreeing with `expected` (contents by buffer) says nothing about the kernels.
std::optional<Finding> findWeakness(const RunRequest &request, const QMap<QString, QByteArray> &expected,
                                    const Tolerance &tolerance);

/// Read-only floats that are all the same get varied values of a like size. Integers stay, as they may be indices.
/// Returns their names.
QStringList varyConstantInputs(RunRequest &request);

struct Mismatched {
    QString buffer;
    qint64 index = 0;
    QString field, actual, expected;
    qint64 mismatches = 0, count = 0;
    CLWB_FINDING("wrong-result", Error, buffer, index, field, actual, expected, mismatches, count)
    CLWB_WORDING(Findings::tr("{buffer}[{index}]{field} is {actual}, and should be {expected}. Elements that differ: "
                              "{mismatches} of {count}."),
                 Findings::tr("Begin with that element. If the differences are only rounding, raise the tolerance: in "
                              "Launch, or with --absolute or --relative."))
    CLWB_CASE(asUnwritten, "unwritten",
              Findings::tr("The reference writes {buffer}, but no kernel of the experiment does: "
                           "{buffer}[{index}]{field} is {actual}, and should be {expected}."),
              Findings::tr("Have a kernel write it. If it is only scratch memory of the reference, list the real "
                           "results in “compare”."))
    CLWB_CASE(asVaries, "varies",
              Findings::tr("The results change from run to run: {buffer}[{index}]{field} was {expected} once and "
                           "{actual} another time. Elements that differ: {mismatches} of {count}."),
              Findings::tr("This usually means a data race. Check can find it."))
};

struct ComparisonWeak {
    QStringList buffers;
    CLWB_FINDING("comparison-weak", Warning, buffers)
    CLWB_CASE(
        asNan, "nan",
        Findings::tr(
            "The comparison proves little: over nine tenths of the expected values of {buffers} are NaN or infinite."),
        Findings::tr(
            "Choose inputs for which the results are numbers, and make an output no larger than what is written."))
    CLWB_CASE(asUnchanged, "unchanged",
              Findings::tr("The comparison proves nothing about {buffers}: the expected values equal its initial "
                           "values, so a kernel that never writes it would pass."),
              Findings::tr("Give the inputs varied values, such as random(-1, 1), and start the outputs with a value "
                           "that cannot be right."))
    CLWB_CASE(asConstant, "constant",
              Findings::tr("The comparison proves little: all elements of {buffers} are the same, so a kernel that "
                           "reads the wrong one would pass."),
              Findings::tr("Give the inputs varied values, such as random(-1, 1)."))
    CLWB_CASE(asHidden, "hidden",
              Findings::tr("The results agree only because all elements of {buffers} are the same. With varied values "
                           "there, the kernel and its reference differ."),
              Findings::tr("Give those inputs varied values, such as random(-1, 1), and check the indices."))
};

} // namespace clwb
