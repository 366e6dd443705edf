// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/tr.h"

#include <stdexcept>

namespace clwb {

/// Something that the user gave cannot be used. The message is translated and names the cause. Ends as `bad-input`.
class InputError : public std::runtime_error
{
public:
    explicit InputError(const QString &message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// Runs `action`, and says where an InputError from it happened: "`place`: message".
template <class Action>
auto withPlace(const QString &place, Action action)
{
    try {
        return action();
    } catch (const InputError &error) {
        throw InputError(Tr::tr("%1: %2").arg(place, error.message()));
    }
}

} // namespace clwb
