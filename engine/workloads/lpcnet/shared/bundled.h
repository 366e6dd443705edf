// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/paths.h"

// The files with which the codec works out of the box.
namespace clwb::lpcnet {

inline QString bundledModel()
{
    return bundledPath("lpcnet/speech-model.f32.gz");
}

inline QString bundledCodebooks()
{
    return bundledPath("lpcnet/codebooks.f32");
}

inline QString bundledClip()
{
    return bundledPath("lpcnet/clip.wav");
}

} // namespace clwb::lpcnet
