// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/data/bufferfile.h"
#include "engine/model/inputerror.h"

// The formats behind loadBuffer() and saveBuffer().
namespace clwb {

BufferData readNpy(const QByteArray &file, const DataType &type);
DataType npyPixelType(const QByteArray &file);
QByteArray writeNpy(const BufferData &data);

/// `headings` gets the last row of text before the numbers, which may be a comment.
BufferData readCsv(const QString &text, const DataType &type, QStringList *headings = nullptr);
QByteArray writeCsv(const BufferData &data, char separator);

BufferData readPng(const QByteArray &file, const DataType &type);
QByteArray writePng(const BufferData &data);

} // namespace clwb
