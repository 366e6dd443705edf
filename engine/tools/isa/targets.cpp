// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/isa/targets.h"

#include "engine/base/inputerror.h"
#include "engine/base/tr.h"

namespace clwb::isa {

const QList<Target> &allTargets()
{
    using enum Maker;
    // From the makers' guides: AMD's ISA documents and LLVM's AMDGPU guide, NVIDIA's table of compute capabilities, and
    // Intel's GPU optimization guide.
    constexpr Unit gcn{4, 10, 256, 4, 64, 16, 512, 0, 800};
    constexpr Unit cdna2{4, 8, 512, 8, 64, 16, 512, 0, 800};
    constexpr Unit rdna1{4, 20, 1024, 8, 128, 32, 512};
    constexpr Unit rdna2{4, 16, 1024, 16, 128, 32, 512};
    constexpr Unit rdna3{4, 16, 1536, 24, 128, 32, 512};
    static const QList<Target> targets = {
        {"gfx803", "GCN 4, Radeon RX 580", Amd, gcn},
        {"gfx900", "GCN 5, Radeon RX Vega", Amd, gcn},
        {"gfx906", "GCN 5, Radeon VII", Amd, gcn},
        {"gfx908", "CDNA, Instinct MI100", Amd, gcn},
        {"gfx90a", "CDNA 2, Instinct MI250", Amd, cdna2},
        {"gfx942", "CDNA 3, Instinct MI300", Amd, cdna2},
        {"gfx1010", "RDNA, Radeon RX 5700", Amd, rdna1},
        {"gfx1030", "RDNA 2, Radeon RX 6800", Amd, rdna2},
        {"gfx1031", "RDNA 2, Radeon RX 6700", Amd, rdna2},
        {"gfx1032", "RDNA 2, Radeon RX 6600", Amd, rdna2},
        {"gfx1100", "RDNA 3, Radeon RX 7900", Amd, rdna3},
        {"gfx1101", "RDNA 3, Radeon RX 7800", Amd, rdna3},
        {"gfx1102", "RDNA 3, Radeon RX 7600", Amd, rdna2},
        {"gfx1103", "RDNA 3, Radeon 780M", Amd, rdna2},
        {"gfx1200", "RDNA 4, Radeon RX 9060", Amd, rdna3},
        {"gfx1201", "RDNA 4, Radeon RX 9070", Amd, rdna3},
        {"sm_61", "Pascal, GeForce GTX 1080", Nvidia, {4, 16, 512, 8, 96, 32}},
        {"sm_70", "Volta, V100", Nvidia, {4, 16, 512, 8, 96, 32}},
        {"sm_75", "Turing, GeForce RTX 2080", Nvidia, {4, 8, 512, 8, 64, 16}},
        {"sm_80", "Ampere, A100", Nvidia, {4, 16, 512, 8, 164, 32, 128, 1024}},
        {"sm_86", "Ampere, GeForce RTX 3080", Nvidia, {4, 12, 512, 8, 100, 16, 128, 1024}},
        {"sm_89", "Ada, GeForce RTX 4080", Nvidia, {4, 12, 512, 8, 100, 24, 128, 1024}},
        {"sm_90", "Hopper, H100", Nvidia, {4, 16, 512, 8, 228, 32, 128, 1024}},
        {"sm_100", "Blackwell, B200", Nvidia, {4, 16, 512, 8, 228, 32, 128, 1024}},
        {"sm_120", "Blackwell, GeForce RTX 5080", Nvidia, {4, 12, 512, 8, 100, 24, 128, 1024}},
        {"skl", "Gen9, HD Graphics 530", Intel, {8, 7, 0, 1, 64, 16, 0}},
        {"kbl", "Gen9, UHD Graphics 620", Intel, {8, 7, 0, 1, 64, 16, 0}},
        {"icllp", "Gen11, Iris Plus", Intel, {8, 7, 0, 1, 64, 16, 0}},
        {"tgllp", "Xe-LP, Iris Xe", Intel, {16, 7, 0, 1, 128, 16, 0}},
        {"acm-g10", "Xe-HPG, Arc A770", Intel, {16, 8, 0, 1, 128, 16, 0}},
        {"acm-g11", "Xe-HPG, Arc A380", Intel, {16, 8, 0, 1, 128, 16, 0}},
    };
    return targets;
}

const Target &targetNamed(const QString &name)
{
    QStringList names;
    for (const Target &target : allTargets()) {
        if (target.name.compare(name, Qt::CaseInsensitive) == 0)
            return target;
        names.append(target.name);
    }
    throw InputError(Tr::tr("There is no target “%1”. There are: %2.").arg(name, names.join(", ")));
}

QStringList usualTargets()
{
    return {"gfx906", "gfx1030", "gfx1201", "gfx942", "sm_90", "acm-g10"};
}

} // namespace clwb::isa
