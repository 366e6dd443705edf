// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/comparison.h"

#include "engine/model/fill.h"

#include <algorithm>
#include <cmath>

namespace clwb {
namespace {

struct LargestError {
    QString error, buffer;
    qint64 index = 0;
    CLWB_FINDING("wrong-result/largest", Error, error, buffer, index)
    CLWB_WORDING(Findings::tr("The largest error is {error}, at {buffer}[{index}]."))
};

/// Infinite where only one of the two is a finite number.
template <class T>
double errorOf(T actual, T expected)
{
    if constexpr (std::is_integral_v<T>) {
        return static_cast<double>(static_cast<quint64>(std::max(actual, expected)) -
                                   static_cast<quint64>(std::min(actual, expected)));
    } else {
        const auto a = static_cast<double>(actual);
        const auto e = static_cast<double>(expected);
        if (std::isfinite(a) && std::isfinite(e))
            return std::abs(a - e);
        return a == e || (std::isnan(a) && std::isnan(e)) ? 0 : qInf();
    }
}

/// With no variety in the inputs, a kernel that reads the wrong element computes the same.
QStringList inputsThatHideIndices(const RunRequest &request, const QMap<QString, QByteArray> &expected)
{
    QStringList readOnly;
    QStringList inPlace;
    bool inputsVary = false;
    bool resultsVary = false;
    for (const PlannedBuffer &buffer : request.plan.buffers) {
        const DataType &type = buffer.shape.type;
        const bool resultVaries = expected.contains(buffer.name) && !isUniform(type, expected[buffer.name]);
        resultsVary = resultsVary || resultVaries;
        if (!startsConstant(buffer, request.data))
            inputsVary = inputsVary || buffer.shape.count > 1;
        else if (!buffer.written)
            readOnly.append(buffer.name);
        else if (buffer.fill != Fill::Zero && !resultVaries &&
                 !hasNoFiniteNumber(type, buffer.element.isEmpty() ? request.data[buffer.dataKey] : buffer.element))
            inPlace.append(buffer.name);
    }
    if (inputsVary)
        return resultsVary ? QStringList() : readOnly;
    return readOnly.isEmpty() ? inPlace : readOnly;
}

bool hasFiniteNumbers(const DataType &type, QByteArrayView contents, qint64 enough)
{
    qint64 found = 0;
    for (qint64 at = 0; at < contents.size() && found < enough; at += type.size) {
        for (const Component &component : type.components)
            found += std::isfinite(toDouble(readScalar(component.scalar, contents.data() + at + component.offset)));
    }
    return found >= enough;
}

/// A kernel that is wrong nearly everywhere would still agree with these.
bool hasFewFiniteNumbers(const DataType &type, QByteArrayView contents)
{
    const qint64 numbers = contents.size() / type.size * type.components.size();
    return !hasFiniteNumbers(type, contents, (numbers + 9) / 10);
}

bool holdsOnlyFloats(const PlannedBuffer &buffer)
{
    const std::optional<Scalar> scalar = buffer.shape.type.uniformScalar();
    return scalar && isFloating(*scalar);
}

} // namespace

double typicalSize(const DataType &type, const Component &component, QByteArrayView contents)
{
    constexpr size_t mostSamples = 1 << 16;
    std::vector<double> samples;
    double largest = 0;
    visitScalar(component.scalar, [&]<class T>(T) {
        // An odd step does not stay in one column of a matrix whose width is a power of two.
        const size_t step = static_cast<size_t>(contents.size() / type.size) / mostSamples | 1;
        size_t toSkip = 0;
        for (qint64 at = component.offset; at < contents.size(); at += type.size) {
            const double size = std::abs(static_cast<double>(loadUnaligned<T>(contents.data() + at)));
            if (size == 0 || !std::isfinite(size))
                continue;
            largest = std::max(largest, size);
            if (toSkip-- == 0) {
                samples.push_back(size);
                toSkip = step - 1;
            }
        }
    });
    if (samples.empty())
        return 0;
    const auto quartile = samples.begin() + std::ssize(samples) / 4;
    std::ranges::nth_element(samples, quartile);
    return std::min(largest, 16 * *quartile);
}

std::optional<Finding> compareContents(const QString &buffer, const DataType &type, QByteArrayView actual,
                                       QByteArrayView expected, const Tolerance &tolerance, QBitArray *mask)
{
    if (haveSameBytes(actual, expected))
        return std::nullopt;

    const qint64 count = std::min(actual.size(), expected.size()) / type.size;
    QBitArray differs(count);
    qint64 first = count;
    const Component *firstComponent = nullptr;
    double largestError = 0;
    qint64 worst = 0;
    for (const Component &component : type.components) {
        const double relative = isFloating(component.scalar) ? tolerance.relative : 0;
        std::optional<double> absolute = relative > 0 ? tolerance.absolute : tolerance.absolute.value_or(0);
        visitScalar(component.scalar, [&]<class T>(T) {
            for (qint64 element = 0; element < count; ++element) {
                const qint64 at = element * type.size + component.offset;
                const T wanted = loadUnaligned<T>(expected.data() + at);
                const double error = errorOf(loadUnaligned<T>(actual.data() + at), wanted);
                const double ownShare = std::isinf(error) ? 0 : relative * std::abs(static_cast<double>(wanted));
                if (error == 0 || error <= ownShare)
                    continue;
                if (!absolute) // It takes a pass over the buffer, which most comparisons do not need.
                    absolute = relative * typicalSize(type, component, expected);
                if (error <= *absolute + ownShare)
                    continue;
                differs.setBit(element);
                if (element < first)
                    std::tie(first, firstComponent) = std::pair(element, &component);
                if (error > largestError)
                    std::tie(largestError, worst) = std::pair(error, element);
            }
        });
    }
    if (!firstComponent)
        return std::nullopt;
    if (mask)
        *mask = differs;

    const qint64 at = first * type.size + firstComponent->offset;
    const bool named = !firstComponent->name.isEmpty() && !firstComponent->name.startsWith(u'[');
    Finding mismatch = Mismatched{buffer,
                                  first,
                                  named ? u'.' + firstComponent->name : firstComponent->name,
                                  scalarText(firstComponent->scalar, actual.data() + at),
                                  scalarText(firstComponent->scalar, expected.data() + at),
                                  differs.count(true),
                                  count};
    mismatch.addSentence(LargestError{QString::number(largestError), buffer, worst});
    return mismatch;
}

bool hasNoFiniteNumber(const DataType &type, QByteArrayView contents)
{
    return !hasFiniteNumbers(type, contents, 1);
}

bool isUniform(const DataType &type, QByteArrayView contents)
{
    return contents.size() > type.size && contents.chopped(type.size) == contents.sliced(type.size);
}

bool startsConstant(const PlannedBuffer &buffer, const QMap<QString, QByteArray> &data)
{
    if (buffer.fill == Fill::Data)
        return isUniform(buffer.shape.type, data[buffer.dataKey]);
    return buffer.shape.count > 1 && (buffer.fill == Fill::Zero || buffer.fill == Fill::Element);
}

bool isConstantInput(const PlannedBuffer &buffer, const QMap<QString, QByteArray> &data)
{
    return !buffer.written && !buffer.isNull && startsConstant(buffer, data);
}

namespace {

bool isChanged(const DataType &type, QByteArrayView initial, QByteArrayView expected, const Tolerance &tolerance)
{
    // Most results differ at once, by more than the widest tolerance that the whole buffer could give.
    const qint64 head = std::min({initial.size(), expected.size(), 1024 * type.size});
    Tolerance widest = tolerance;
    for (const Component &component : tolerance.absolute ? QList<Component>() : type.components) {
        widest.absolute =
            std::max(widest.absolute.value_or(0), tolerance.relative * typicalSize(type, component, expected));
    }
    return compareContents({}, type, initial.first(head), expected.first(head), widest) ||
           compareContents({}, type, initial, expected, tolerance);
}

} // namespace

std::optional<Finding> findWeakness(const RunRequest &request, const QMap<QString, QByteArray> &expected,
                                    const Tolerance &tolerance)
{
    QStringList unchanged;
    QStringList unchangedOutputs;
    for (const PlannedBuffer &buffer : request.plan.buffers) {
        if (!expected.contains(buffer.name))
            continue;
        const DataType &type = buffer.shape.type;
        const QByteArray wanted = expected[buffer.name];
        if (hasFewFiniteNumbers(type, wanted))
            return ComparisonWeak{{buffer.name}}.asNan();
        if (isChanged(type, initialContents(buffer, request.data), wanted, tolerance))
            continue;
        unchanged.append(buffer.name);
        // One with other contents is more likely an input that was declared without const.
        if (buffer.fill == Fill::Zero)
            unchangedOutputs.append(buffer.name);
    }
    if (unchanged.size() == expected.size() || !unchangedOutputs.isEmpty())
        return ComparisonWeak{unchangedOutputs.isEmpty() ? unchanged : unchangedOutputs}.asUnchanged();
    QStringList constant = inputsThatHideIndices(request, expected);
    // Files hold the results for these inputs alone, and other integers might be bad indices.
    const bool hasFiles = request.plan.reference && !request.plan.reference->files.isEmpty();
    for (const PlannedBuffer &buffer : constant.isEmpty() ? request.plan.buffers : QList<PlannedBuffer>()) {
        const bool referenceTakesIt =
            request.plan.reference && request.plan.reference->pipeline.names.contains(buffer.name);
        if (isConstantInput(buffer, request.data) && (hasFiles || (referenceTakesIt && !holdsOnlyFloats(buffer))))
            constant.append(buffer.name);
    }
    return constant.isEmpty() ? std::nullopt : std::optional(ComparisonWeak{constant}.asConstant());
}

QStringList varyConstantInputs(RunRequest &request)
{
    QStringList names;
    for (PlannedBuffer &buffer : request.plan.buffers) {
        if (!holdsOnlyFloats(buffer) || !isConstantInput(buffer, request.data))
            continue;
        const double value =
            buffer.fill == Fill::Zero
                ? 0
                : toDouble(readScalar(
                      buffer.shape.type.components[0].scalar,
                      (buffer.fill == Fill::Data ? request.data[buffer.dataKey] : buffer.element).constData()));
        buffer.fill = Fill::Random;
        buffer.range = value == 0 ? QList<double>() : QList{value / 2, value};
        names.append(buffer.name);
    }
    return names;
}

} // namespace clwb
