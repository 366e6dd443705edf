// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace clwb {

/// A file that ships with the product, such as "kernels/rc5/rc5.clwb" or "lpcnet/speech-model.f32.gz".
QString bundledPath(const QString &name);

/// Bundled files are never overwritten; saving one asks for a new place.
bool isBundled(const QString &path);

/// Where the user's history and unsaved text are kept. The folder exists on return.
QString userDataFolder();

} // namespace clwb
