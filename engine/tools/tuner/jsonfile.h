// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/outputguard.h"

#include <QJsonObject>

// The JSON files of other tuners. A name that ends in .gz is compressed. These throw InputError.
namespace clwb {

QJsonObject readTunerFile(const QString &path);
void writeTunerFile(const QString &path, const QJsonObject &object);

/// A parameter's value as we hold it, and as JSON has it: a number wherever it is one.
QString valueFromJson(const QJsonValue &value);
QJsonObject valuesToJson(const QMap<QString, QString> &values);

/// T4 files of our own.
FileKind resultFiles();

} // namespace clwb
