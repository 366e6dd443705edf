// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/calls.h"
#include "engine/tools/programs/journalfile.h"

#include <QMap>
#include <functional>

namespace clwb {

using layer::CallId;
using layer::Role;

/// One call of the program. Its parameters go by the names in engine/layer/calls.h.
struct Call {
    CallId id{};
    quint32 number = 0;
    Word thread = 0;
    qint64 start = 0;
    QVarLengthArray<Word, 14> arguments;
    QMap<int, QList<Word>> arrays; ///< what pointers point to, by the parameter's index
    QMap<int, QByteArray> texts;
    bool captured = false;
    Word quickFingerprint = 0; ///< of what it uploads
    Word thoroughFingerprint = 0;

    // Once it has returned.
    bool returned = false;
    qint64 ns = 0;
    int error = 0;
    Word made = 0;
    Word event = 0;

    const layer::CallType &type() const { return layer::typeOf(id); }
    QString name() const { return QString::fromLatin1(type().name.data(), type().name.size()); }
    bool has(std::string_view parameter) const { return type().indexOf(parameter) >= 0; }
    /// 0 or empty where it has no such parameter.
    Word operator[](std::string_view parameter) const { return arguments.value(type().indexOf(parameter)); }
    QList<Word> array(std::string_view parameter) const { return arrays.value(type().indexOf(parameter)); }
    QList<qint64> sizes(std::string_view parameter) const;
    QByteArray bytes(std::string_view parameter) const { return texts.value(type().indexOf(parameter)); }
    QString text(std::string_view parameter) const { return QString::fromUtf8(bytes(parameter)); }

    bool isLaunch() const { return id == CallId::clEnqueueNDRangeKernel || id == CallId::clEnqueueTask; }
    bool isBuild() const;
    /// Whether the host waits in it for the device.
    bool waits() const { return id == CallId::clFinish || id == CallId::clWaitForEvents || (*this)["blocking"] != 0; }

    /// Such as "queue=queue#1, size=4096". `nameOf` gives a handle's name, or nothing if it is none.
    QString argumentsText(const std::function<QString(Word)> &nameOf) const;
};

} // namespace clwb
