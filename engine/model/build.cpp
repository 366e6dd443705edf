// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/build.h"

namespace clwb {

bool isSpirV(QByteArrayView bytes)
{
    return bytes.startsWith("\x03\x02#\x07");
}

std::optional<ArgumentKind> opaqueKindOf(const QString &typeName)
{
    using enum ArgumentKind;
    static const QMap<QString, ArgumentKind> opaque = {{"image1d_t", Image1d}, {"image1d_array_t", Image1dArray},
                                                       {"image2d_t", Image2d}, {"image2d_array_t", Image2dArray},
                                                       {"image3d_t", Image3d}, {"sampler_t", Sampler}};
    if (opaque.contains(typeName))
        return opaque[typeName];
    const bool isOpaque = typeName == "queue_t" || (typeName.startsWith("image") && typeName.endsWith("_t"));
    return isOpaque ? std::optional(Unsupported) : std::nullopt;
}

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
