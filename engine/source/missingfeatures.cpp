// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/missingfeatures.h"

#include <QRegularExpression>

namespace clwb {
namespace {

struct BuildNeedsFeature {
    QString feature, other, remedy;
    CLWB_FINDING("build-feature-missing", Error, feature, other, remedy)
    CLWB_WORDING(Findings::tr("The kernel needs {feature}, which this device lacks."),
                 Findings::tr("Write the kernel without it, or use a device that has it. No other was found here."))
    CLWB_CASE(asElsewhere, "elsewhere", Findings::tr("The kernel needs {feature}, which this device lacks."),
              Findings::tr("Use the device {other}, which has it."))
    CLWB_CASE(asOff, "off", Findings::tr("The kernel needs {feature}. This device has it, but it is not switched on."),
              Findings::tr("Add {remedy}."))
    CLWB_CASE(asUnknown, "unknown",
              Findings::tr("The kernel needs {feature}, which the device lacks or which is not switched on."),
              Findings::tr("If the device has it, add {remedy}."))
};

struct OptionalFeature {
    const char *name;
    const char *errors;    ///< how compilers and linkers complain of it
    const char *providers; ///< any of these extensions and features of OpenCL C will do
    const char *remedy;    ///< switches it on
    bool isInOpenCl2 = false;
};

#define CLWB_UNKNOWN(function)                                                                                         \
    "(?:undeclared (?:identifier|function) '|declaration of function '|symbol:? (?:_Z\\d+)?(?:_cl_)?|extern function " \
    "'(?:_Z\\d+)?)" function
constexpr OptionalFeature optionalFeatures[] = {
    {"half (cl_khr_fp16)",
     "cl_khr_fp16|of type '(?:\\w+ )*half' is not allowed|type '(?:\\w+ )*half' requires|half precision constant "
     "requires|identifier 'half\\d+'|type name 'half\\d+'",
     "cl_khr_fp16", "#pragma OPENCL EXTENSION cl_khr_fp16 : enable"},
    {"sub-groups",
     CLWB_UNKNOWN("(?:get_(?:max_|num_)?)?sub_group(?:s|_(?:id|size|local_id|barrier|all|any|broadcast|reduce_(?:add|"
                  "min|max)|scan_))"),
     "cl_khr_subgroups cl_intel_subgroups __opencl_c_subgroups", "-cl-std=CL3.0"},
    {"work-group functions", CLWB_UNKNOWN("work_group_(?:all|any|broadcast|reduce_|scan_)"),
     "__opencl_c_work_group_collective_functions", "-cl-std=CL2.0", true},
    {"cl_khr_subgroup_shuffle", CLWB_UNKNOWN("sub_group_shuffle(?!_up|_down)"), "cl_khr_subgroup_shuffle",
     "-cl-std=CL3.0"},
    {"cl_khr_subgroup_ballot", CLWB_UNKNOWN("sub_group_ballot"), "cl_khr_subgroup_ballot", "-cl-std=CL3.0"},
    {"cl_intel_subgroups", CLWB_UNKNOWN("intel_sub_group_"), "cl_intel_subgroups",
     "#pragma OPENCL EXTENSION cl_intel_subgroups : enable"},
    {"enqueue_kernel",
     CLWB_UNKNOWN("(?:enqueue_kernel|get_default_queue|ndrange_\\dD)") "|identifier '(?:queue_t|ndrange_t)'",
     "__opencl_c_device_enqueue", "-cl-std=CL2.0", true},
    {"cl_khr_3d_image_writes", "cl_khr_3d_image_writes|__opencl_c_3d_image_writes",
     "cl_khr_3d_image_writes __opencl_c_3d_image_writes", "#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable"},
};
#undef CLWB_UNKNOWN

bool provides(const Device &device, const OptionalFeature &feature)
{
    const QString features = device.property("CL_DEVICE_OPENCL_C_FEATURES").toDiagnosticNotation();
    return (feature.isInOpenCl2 && device.property("CL_DEVICE_VERSION").toString().startsWith("OpenCL 2.")) ||
           std::ranges::any_of(QString::fromLatin1(feature.providers).split(u' '), [&](const QString &name) {
               return device.hasExtension(name) || features.contains(name);
           });
}

Finding lackOf(const OptionalFeature &feature, const BuildSetting &setting)
{
    BuildNeedsFeature need{.feature = QString::fromLatin1(feature.name), .remedy = QString::fromLatin1(feature.remedy)};
    if (setting.device.property("CL_DEVICE_EXTENSIONS").isUndefined())
        return need.asUnknown();
    if (provides(setting.device, feature))
        return need.asOff();
    const auto other = std::ranges::find_if(
        setting.otherDevices, [&](const Device &device) { return !device.isSimulator() && provides(device, feature); });
    if (other == setting.otherDevices.end())
        return need;
    need.other = other->id + u' ' + other->name;
    return need.asElsewhere();
}

} // namespace

std::optional<Finding> findMissingFeature(const Diagnostic &error, const BuildSetting &setting)
{
    for (const OptionalFeature &feature : optionalFeatures) {
        // With the feature there and switched on, the error is of another kind, such as a misspelt name.
        if (error.message.contains(QRegularExpression(QString::fromLatin1(feature.errors))) &&
            !(provides(setting.device, feature) && setting.options.contains(QLatin1StringView(feature.remedy))))
            return located(lackOf(feature, setting), error.file, error.line);
    }
    return std::nullopt;
}

} // namespace clwb
