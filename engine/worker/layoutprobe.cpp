// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/layoutprobe.h"

#include <numeric>

namespace clwb {
namespace {

constexpr int fixedValues = 4;
constexpr int maxDepth = 8;
constexpr qsizetype maxValues = 6000; // within the 64 KB of constant memory that every device has

/// CLWB_KIND(expression) is lanes * 16 + scalar for a built-in type, and 0 for any other.
QString kindMacros()
{
    QString text = R"(
#define CLWB_IS(e, type, kind) (__builtin_types_compatible_p(__typeof__(e), type) ? (kind) : 0)
#define CLWB_VECTOR(e, t, scalar) (CLWB_IS(e, t##2, 32 + scalar) | CLWB_IS(e, t##3, 48 + scalar) | \
    CLWB_IS(e, t##4, 64 + scalar) | CLWB_IS(e, t##8, 128 + scalar) | CLWB_IS(e, t##16, 256 + scalar))
)";
    QStringList tests = {"CLWB_IS(e, signed char, 16)", "CLWB_IS(e, bool, 17)"};
    for (int index = 0; index < scalarCount; ++index) {
        const auto scalar = static_cast<Scalar>(index);
        const QString name = scalarName(scalar);
        const QString single = QString("CLWB_IS(e, %1, %2)").arg(name).arg(16 + index);
        const QString test = single + QString(" | CLWB_VECTOR(e, %1, %2)").arg(name).arg(index);
        if (scalar != Scalar::Half && scalar != Scalar::Double) {
            tests.append(test);
            continue;
        }
        text += QString("#ifdef cl_khr_fp%1\n#pragma OPENCL EXTENSION cl_khr_fp%1 : enable\n#define CLWB_%2(e) (%3)\n"
                        "#else\n#define CLWB_%2(e) %4\n#endif\n")
                    .arg(scalarSize(scalar) * 8)
                    .arg(name, test, scalar == Scalar::Half ? single : "0");
        tests.append("CLWB_" + name + "(e)");
    }
    return text + "#define CLWB_KIND(e) (" + tests.join(" | ") + ")\n";
}

/// No macro of the user's may turn this kernel into something else: building a file must never run its code.
QString probeKernel(qsizetype values)
{
    QString text;
    for (const char *word : {"__kernel", "void", LayoutProbe::kernelName, "__global", "ulong", "clwb_out", "for", "int",
                             "clwb_i", "clwb_layout"})
        text += QString("#undef %1\n").arg(QLatin1StringView(word));
    return text + QString("__kernel void %1(__global ulong *clwb_out)\n"
                          "{ for (int clwb_i = 0; clwb_i < %2; ++clwb_i) clwb_out[clwb_i] = clwb_layout[clwb_i]; }\n")
                      .arg(QLatin1StringView(LayoutProbe::kernelName))
                      .arg(values);
}

QString joined(const QString &outer, const QString &inner)
{
    return outer.isEmpty() || inner.isEmpty() || inner.startsWith(u'[') ? outer + inner : outer + u'.' + inner;
}

} // namespace

LayoutProbe::LayoutProbe(const ProgramSource &program, const QStringList &typeNames, Depth depth) : m_source(program)
{
    if (depth == Depth::Fields) {
        const StructScan scan(program);
        for (const QString &type : typeNames)
            m_types.append(ask(scan, type, {}, {type, type}, 0));
        m_source = scan.markedSource();
        m_source.text += u'\n' + kindMacros();
    } else {
        for (const QString &type : typeNames) {
            m_types.append({type, m_valueCount});
            m_table += QString("sizeof(%1), 0, 0, 1,\n").arg(type);
            m_valueCount += fixedValues;
        }
    }
    m_source.text += "\n\n__constant ulong clwb_layout[] = {\n" + m_table + "};\n" + probeKernel(m_valueCount);
    m_source.options += " -w";
}

LayoutProbe::Node LayoutProbe::ask(const StructScan &scan, const QString &type, const QString &path,
                                   const StructScan::Member &member, int depth)
{
    Node node{member.name, m_valueCount, member.dimensions};
    const auto expression = [&](const QString &to) { return joined(QString("(*(__typeof__(%1) *)0)").arg(type), to); };
    QString element = path;
    QStringList lengths;
    for (int dimension = 0; dimension < member.dimensions; ++dimension) {
        lengths.append(QString("sizeof(%1) / sizeof(%1[0])").arg(expression(element)));
        element += "[0]";
    }
    const QStringList values =
        QStringList{QString("sizeof(%1)").arg(expression(element)),
                    path.isEmpty() ? "0" : QString("__builtin_offsetof(%1, %2)").arg(type, element),
                    QString("CLWB_KIND(%1)").arg(expression(element)),
                    QString("__alignof__(%1)").arg(expression(element))} +
        lengths;
    QString condition = "1";
    for (const QString &marker : member.markers)
        condition += " && defined " + marker;
    m_table += QString("#if %1\n%2,\n#else\n%3\n#endif\n")
                   .arg(condition, values.join(", "), QString("0, ").repeated(values.size()));
    m_valueCount += values.size();

    for (StructScan::Member inner : scan.membersOf(member.typeName)) {
        if (depth >= maxDepth || m_valueCount >= maxValues)
            return {member.name, node.firstValue, member.dimensions};
        inner.markers += member.markers;
        node.members.append(ask(scan, type, joined(element, inner.name), inner, depth + 1));
    }
    return node;
}

QMap<QString, DataType> LayoutProbe::interpret(const QList<quint64> &values) const
{
    QMap<QString, DataType> types;
    for (const Node &node : m_types) {
        DataType type{node.name, static_cast<qint64>(values[node.firstValue])};
        flatten(node, values, {}, 0, type.components);
        const bool known = type.isValid() && !type.components[0].name.startsWith(u'[');
        types[node.name] = known && type.components.size() <= DataType::maxComponents
                               ? type
                               : DataType::rawBytes(node.name, type.size);
    }
    return types;
}

/// False if the members leave a gap that is too wide to be padding: the scan has missed one, such as a union without a
/// name or a member that a macro declares.
bool LayoutProbe::hasAllMembers(const Node &node, const QList<quint64> &values)
{
    quint64 end = values[node.firstValue + 1];
    for (const Node &member : node.members) {
        const quint64 *own = &values[member.firstValue];
        if (own[0] == 0) // left out by the preprocessor
            continue;
        if (own[1] - end >= own[3])
            return false;
        end = own[1] +
              std::accumulate(own + fixedValues, own + fixedValues + member.dimensions, own[0], std::multiplies<>());
    }
    const quint64 *own = &values[node.firstValue];
    return own[1] + own[0] - end < own[3];
}

/// `shift` is how far the enclosing arrays' elements lie from their first, whose place the table gives.
void LayoutProbe::flatten(const Node &node, const QList<quint64> &values, const QString &name, qint64 shift,
                          QList<Component> &components)
{
    const auto value = [&](int index) { return static_cast<qint64>(values[node.firstValue + index]); };
    const qint64 size = value(0);
    const qint64 kind = value(2);
    qint64 count = size > 0 ? 1 : 0;
    for (int dimension = 0; dimension < node.dimensions; ++dimension)
        count *= value(fixedValues + dimension);

    for (qint64 index = 0; index < count && components.size() <= DataType::maxComponents; ++index) {
        QString subscripts;
        qint64 rest = index;
        for (int dimension = node.dimensions - 1; dimension >= 0; --dimension) {
            subscripts.prepend(QString("[%1]").arg(rest % value(fixedValues + dimension)));
            rest /= value(fixedValues + dimension);
        }
        const qsizetype before = components.size();
        for (const Node &member : hasAllMembers(node, values) ? node.members : QList<Node>())
            flatten(member, values, joined(name + subscripts, member.name), shift + index * size, components);
        if (components.size() > before)
            continue;
        const DataType leaf = kind != 0 ? DataType::vector(static_cast<Scalar>(kind % 16), static_cast<int>(kind / 16))
                                        : DataType::rawBytes({}, size);
        for (const Component &lane : leaf.components) {
            components.append(
                {joined(name + subscripts, lane.name), lane.scalar, value(1) + shift + index * size + lane.offset});
        }
    }
}

} // namespace clwb
