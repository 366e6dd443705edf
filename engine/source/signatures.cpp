// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/signatures.h"

namespace clwb {
namespace {

DataType dataTypeOf(const Type &type)
{
    if (type.is(Type::Kind::Number))
        return DataType::vector(type.scalar, type.lanes);
    return type.is(Type::Kind::Void) ? DataType::vector(Scalar::UChar) : type.layout("struct");
}

KernelArgument argumentOf(const Node &parameter)
{
    const Type &type = *parameter.type;
    if (const std::optional<ArgumentKind> kind = opaqueKindOf(type.name))
        return {parameter.name, *kind, type.name, {}, type.isReadOnly, type.isWriteOnly};
    if (type.is(Type::Kind::Other))
        return {parameter.name, ArgumentKind::Unsupported, type.name};
    if (!type.is(Type::Kind::Pointer))
        return {parameter.name, ArgumentKind::Value, dataTypeOf(type).name, dataTypeOf(type)};
    const AddressSpace space = type.element->space;
    const ArgumentKind kind = space == AddressSpace::Local      ? ArgumentKind::Local
                              : space == AddressSpace::Constant ? ArgumentKind::Constant
                                                                : ArgumentKind::Global;
    const DataType element = dataTypeOf(*type.element);
    return {parameter.name, kind, element.name + u'*', element,
            type.element->isConst || kind == ArgumentKind::Constant};
}

} // namespace

QList<KernelInfo> kernelsDeclaredIn(const SyntaxTree &tree)
{
    QList<KernelInfo> kernels;
    for (const Node *function : tree.declarations()) {
        if (!function->isKernel)
            continue;
        kernels.removeIf([&](const KernelInfo &earlier) { return earlier.name == function->name; });
        KernelInfo &kernel = kernels.emplace_back(KernelInfo{function->name});
        for (const Node *parameter : function->parameters()) {
            KernelArgument &argument = kernel.arguments.emplace_back(argumentOf(*parameter));
            if (argument.name.isEmpty())
                argument.name = QString("arg%1").arg(kernel.arguments.size() - 1);
        }
    }
    return kernels;
}

QString declarationsOf(const QList<KernelInfo> &kernels)
{
    QString text;
    for (const KernelInfo &kernel : kernels) {
        QStringList arguments;
        for (const KernelArgument &argument : kernel.arguments)
            arguments.append(argument.declaration() + u' ' + argument.name);
        text += QString("__kernel void %1(%2);\n").arg(kernel.name, arguments.join(", "));
    }
    return text;
}

} // namespace clwb
