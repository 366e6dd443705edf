// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/sandbox.h"

#include "engine/base/tr.h"

#include <QCoreApplication>

namespace clwb::course {

Sandbox::Sandbox(const Limits &limits, const Device & /*device*/, const QStringList & /*secrets*/)
    : m_limits(limits), m_whyNot(Tr::tr("it exists only for Linux"))
{}

WorkerSpec Sandbox::around(WorkerSpec spec, const QString & /*folder*/) const
{
    if (m_limits) {
        const QString limiter = QCoreApplication::applicationDirPath() + "/clwb-limit.exe";
        spec.command = QStringList{limiter, QString::number(m_limits->memoryMiB)} + spec.command;
    }
    return spec;
}

} // namespace clwb::course
