// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/build.h"

namespace clwb {

int KernelArgument::imageSides() const
{
    using enum ArgumentKind;
    return kind == Image1d                           ? 1
           : kind == Image2d || kind == Image1dArray ? 2
           : kind == Image3d || kind == Image2dArray ? 3
                                                     : 0;
}

QString KernelArgument::declaration() const
{
    if (kind == ArgumentKind::Global)
        return (readOnly ? QString("__global const ") : QString("__global ")) + typeName;
    if (kind == ArgumentKind::Constant)
        return "__constant " + typeName;
    if (kind == ArgumentKind::Local)
        return "__local " + typeName;
    if (isImage())
        return QString::fromLatin1(readOnly ? "read_only " : writeOnly ? "write_only " : "read_write ") + typeName;
    return typeName;
}

const KernelArgument *KernelInfo::argument(const QString &argumentName) const
{
    const auto found = std::ranges::find(arguments, argumentName, &KernelArgument::name);
    return found == arguments.end() ? nullptr : &*found;
}

QStringList BuildResult::kernelNames() const
{
    QStringList names;
    for (const KernelInfo &info : kernels)
        names.append(info.name);
    return names;
}

const KernelInfo *BuildResult::kernel(const QString &name) const
{
    const auto found = std::ranges::find(kernels, name, &KernelInfo::name);
    return found == kernels.end() ? nullptr : &*found;
}

} // namespace clwb
