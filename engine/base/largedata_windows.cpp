// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/largedata.h"

namespace clwb {

// Large pages need a privilege that users do not have.
void preferLargePages(void *, qint64) {}

QString nameForChild(const QFileDevice &)
{
    return {};
}

} // namespace clwb
