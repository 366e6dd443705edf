// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/spirv.h"

#include "engine/base/inputerror.h"

#include <QHash>
#include <QSet>

#include <spirv/unified1/spirv.hpp>

namespace clwb {
namespace {

/// The words of an instruction after its first.
using Operands = QList<quint32>;

QString stringIn(const Operands &operands, qsizetype first)
{
    const Operands words = operands.mid(first);
    const auto *bytes = reinterpret_cast<const char *>(words.constData());
    return QString::fromUtf8(bytes, static_cast<qsizetype>(qstrnlen(bytes, words.size() * sizeof(quint32))));
}

class SpirVReader
{
public:
    /// A module declares each thing before its use, but for the names and the kernels, which come first.
    void read(spv::Op operation, const Operands &operands)
    {
        const quint32 id = operands.value(0);
        switch (operation) {
        case spv::OpEntryPoint:
            if (id == spv::ExecutionModelKernel)
                m_entryPoints[operands.value(1)] = stringIn(operands, 2);
            break;
        case spv::OpString: // The translator from LLVM writes "kernel_arg_type.KERNEL.TYPE,TYPE,".
            if (const QString text = stringIn(operands, 1); text.startsWith("kernel_arg_type."))
                m_typeNames[text.section(u'.', 1, 1)] = text.section(u'.', 2).split(u',');
            break;
        case spv::OpName:
            m_names[id] = stringIn(operands, 1);
            break;
        case spv::OpDecorate:
            if (operands.value(1) == spv::DecorationFuncParamAttr &&
                operands.value(2) == spv::FunctionParameterAttributeNoWrite)
                m_readOnly.insert(id);
            if (operands.value(1) == spv::DecorationCPacked)
                m_packed.insert(id);
            break;
        case spv::OpConstant:
            m_constants[operands.value(1)] = operands.value(2);
            break;
        case spv::OpFunction:
            m_function = operands.value(1);
            if (m_entryPoints.contains(m_function))
                kernels.append({m_entryPoints[m_function]});
            break;
        case spv::OpFunctionParameter:
            if (m_entryPoints.contains(m_function) && !kernels.isEmpty())
                addArgument(kernels.last(), operands.value(1), m_types.value(id).argument);
            break;
        case spv::OpFunctionCall: // A kernel may only hand its arguments to the function that has their names.
            if (m_entryPoints.contains(m_function) && m_names.value(operands.value(2)) == m_entryPoints[m_function])
                takeNamesFrom(operands.value(2));
            break;
        default:
            if (operation >= spv::OpTypeInt && operation <= spv::OpTypePointer)
                m_types.insert(id, typeOf(operation, operands));
        }
        if (operation == spv::OpFunctionParameter)
            m_parameters[m_function].append(operands.value(1));
    }

    QList<KernelInfo> kernels;

private:
    struct Known {
        KernelArgument argument{.kind = ArgumentKind::Unsupported, .typeName = "?"};
        qint64 alignment = 1;
    };

    static Known valueOf(const DataType &type, qint64 alignment)
    {
        constexpr qint64 mostBytes = 1 << 20;
        return type.size > 0 && type.size <= mostBytes ? Known{{.typeName = type.name, .type = type}, alignment}
                                                       : Known();
    }

    static Known numberOf(const QString &name)
    {
        const DataType type = DataType::builtIn(name).value_or(DataType());
        return valueOf(type, type.size);
    }

    Known structOf(const Operands &operands) const
    {
        qint64 size = 0;
        qint64 alignment = 1;
        const auto roundUp = [&](qint64 multiple) { size = (size + multiple - 1) / multiple * multiple; };
        for (const quint32 member : operands.mid(1)) {
            const Known field = m_types.value(member);
            if (field.argument.kind != ArgumentKind::Value)
                return {};
            const qint64 own = m_packed.contains(operands[0]) ? 1 : field.alignment;
            roundUp(own);
            size += field.argument.type.size;
            alignment = std::max(alignment, own);
        }
        roundUp(alignment);
        return valueOf(DataType::rawBytes(m_names.value(operands.value(0), "struct").section(u'.', -1), size),
                       alignment);
    }

    Known typeOf(spv::Op operation, const Operands &operands) const
    {
        static const QMap<quint32, QString> integers = {{8, "char"}, {16, "short"}, {32, "int"}, {64, "long"}};
        static const QMap<quint32, QString> floats = {{16, "half"}, {32, "float"}, {64, "double"}};
        static const QMap<quint32, ArgumentKind> spaces = {{spv::StorageClassCrossWorkgroup, ArgumentKind::Global},
                                                           {spv::StorageClassUniformConstant, ArgumentKind::Constant},
                                                           {spv::StorageClassWorkgroup, ArgumentKind::Local}};
        Known part = m_types.value(operands.value(operation == spv::OpTypePointer ? 2 : 1));
        switch (operation) {
        case spv::OpTypeInt:
            return numberOf(integers.value(operands.value(1)));
        case spv::OpTypeFloat:
            return numberOf(floats.value(operands.value(1)));
        case spv::OpTypeVector:
            return numberOf(part.argument.typeName + QString::number(operands.value(2)));
        case spv::OpTypeArray:
            return valueOf(DataType::rawBytes("array", part.argument.type.size * m_constants.value(operands.value(2))),
                           part.alignment);
        case spv::OpTypeStruct:
            return structOf(operands);
        case spv::OpTypeSampler:
            return {{.kind = ArgumentKind::Sampler, .typeName = "sampler_t"}};
        case spv::OpTypeImage: {
            const QString name = QString("image%1d%2_t")
                                     .arg(qint64{operands.value(2)} + 1)
                                     .arg(operands.value(4) != 0 ? QString("_array") : QString());
            return {{.kind = opaqueKindOf(name).value_or(ArgumentKind::Unsupported),
                     .typeName = name,
                     .readOnly = operands.value(8) == spv::AccessQualifierReadOnly,
                     .writeOnly = operands.value(8) == spv::AccessQualifierWriteOnly}};
        }
        case spv::OpTypePointer: {
            if (!spaces.contains(operands.value(1))) // A struct that is passed by value has a private pointer.
                return part;
            const ArgumentKind kind = spaces[operands.value(1)];
            const DataType element =
                part.argument.kind == ArgumentKind::Value ? part.argument.type : DataType::vector(Scalar::UChar);
            return {{.kind = kind,
                     .typeName = element.name + u'*',
                     .type = element,
                     .readOnly = kind == ArgumentKind::Constant}};
        }
        default:
            return {};
        }
    }

    void addArgument(KernelInfo &kernel, quint32 id, KernelArgument argument) const
    {
        const QString declared = m_typeNames.value(kernel.name).value(kernel.arguments.size());
        if (const auto type = DataType::builtIn(QString(declared).remove(u'*')))
            std::tie(argument.typeName, argument.type) = std::pair(declared, *type);
        argument.name = m_names.value(id, QString("arg%1").arg(kernel.arguments.size()));
        argument.readOnly = argument.readOnly || m_readOnly.contains(id);
        kernel.arguments.append(argument);
    }

    void takeNamesFrom(quint32 function)
    {
        const QList<quint32> parameters = m_parameters.value(function);
        QList<KernelArgument> &arguments = kernels.last().arguments;
        for (qsizetype index = 0; parameters.size() == arguments.size() && index < arguments.size(); ++index)
            arguments[index].name = m_names.value(parameters[index], arguments[index].name);
    }

    quint32 m_function = 0;
    QHash<quint32, QString> m_entryPoints;
    QHash<quint32, QString> m_names;
    QHash<QString, QStringList> m_typeNames; ///< by kernel
    QHash<quint32, quint32> m_constants;
    QHash<quint32, Known> m_types;
    QHash<quint32, QList<quint32>> m_parameters;
    QSet<quint32> m_readOnly;
    QSet<quint32> m_packed;
};

} // namespace

QList<KernelInfo> kernelsInSpirV(const QByteArray &module)
{
    constexpr qsizetype headerWords = 5;
    QList<quint32> words(module.size() / qsizetype{sizeof(quint32)});
    std::copy_n(module.constData(), words.size() * sizeof(quint32), reinterpret_cast<char *>(words.data()));
    SpirVReader reader;
    for (qsizetype at = headerWords, length = 0; at < words.size(); at += length) {
        length = words[at] >> spv::WordCountShift;
        if (length == 0 || at + length > words.size())
            throw InputError(Tr::tr("It is SPIR-V, but damaged or cut short."));
        // An unknown operation is no value of the enumeration.
        if (const quint32 operation = words[at] & spv::OpCodeMask; operation <= spv::OpDecorate)
            reader.read(static_cast<spv::Op>(operation), words.mid(at + 1, length - 1));
    }
    if (reader.kernels.isEmpty())
        throw InputError(Tr::tr("It is SPIR-V, but has no OpenCL kernel."));
    return reader.kernels;
}

} // namespace clwb
