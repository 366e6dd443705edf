// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/device.h"

#include <vector>

namespace clwb {

/// How the bytes of a driver's answer are to be read.
enum class Form { Text, Integer, Truth, Version, Choice, Flags, Identifier, Sizes, Integers, Choices, NamedVersions };

struct Constant {
    qint64 value = 0;
    const char *name = nullptr;
};

struct PropertySpec {
    unsigned code = 0;
    const char *name = nullptr;
    Form form = Form::Integer;
    Unit unit = Unit::None;
    std::vector<Constant> constants;
};

/// Properties that exist from one version of OpenCL on (12 is 1.2), or with one extension.
struct PropertyGroup {
    int since = 0;
    const char *extension = nullptr;
    std::vector<PropertySpec> properties;
};

const std::vector<PropertyGroup> &platformProperties();
const std::vector<PropertyGroup> &deviceProperties();

} // namespace clwb
